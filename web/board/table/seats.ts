// A position laid out by seat, and the way between a game's players and a round's seats.
import type { Discards, Game, Inspection, Position, RoundRecord, Tile, Wind } from "haisai";
import { attempt, haisai } from "../../client/module.ts";
import { windLabel } from "../../i18n/tiles.ts";
import { type LaidCall, withSources } from "../Call.tsx";
import { callsOf, tilesOf } from "../tile-text.ts";
import { type OtherSide, otherSeats, otherSides, seatsOf, WINDS } from "../winds.ts";
import { t } from "./messages.ts";

export type Side = "self" | OtherSide;
export type BySeat<Value> = Partial<Record<Wind, Value | undefined>>;

export interface SeatView {
  seat: Wind;
  side: Side;
  river: Tile[];
  discards: Pick<Discards, "riichi" | "called" | "tsumogiri">;
  calls: LaidCall[];
  /** Pulled, with three players. */
  norths: number;
}

export function seatViews(position: Position, { seat: own, calls: ownCalls }: Inspection, players: number): SeatView[] {
  const sides: Side[] = ["self", ...otherSides(players)];
  return [own, ...otherSeats(own, players)].map((seat, place) => {
    const opponent = position.opponents?.find((each) => each.seat === seat);
    const {
      river,
      claims,
      riichi,
      called,
      tsumogiri,
      norths = 0,
    }: Discards = seat === own ? position : (opponent ?? {});
    const discards = { riichi, called, tsumogiri };
    const calls = withSources(seat === own ? ownCalls : callsOf(opponent?.calls), seat, claims, players);
    return { seat, side: sides[place] as Side, river: tilesOf(river), discards, calls, norths };
  });
}

export interface Concealed {
  tiles: Tile[];
  /** Stands apart, after `tiles`. */
  drawn: Tile | null;
}

/** Nothing was drawn before the discard that follows a chi or pon. */
export function concealedIn(position: Position, { tiles, drawn } = haisai.inspect(position)): Concealed {
  return position.justCalled ? { tiles: tilesOf(position.hand), drawn: null } : { tiles, drawn };
}

export const seatOf = (player: number, { dealer }: Pick<RoundRecord, "dealer">, players = WINDS.length): Wind =>
  WINDS[(player - dealer + players) % players] as Wind;

/** A list by player, such as the names, for a round's table. */
export const bySeat = <Value>(byPlayer: readonly Value[], round: Pick<RoundRecord, "dealer">): BySeat<Value> =>
  Object.fromEntries(byPlayer.map((value, player) => [seatOf(player, round, byPlayer.length), value]));

/** By player, after the game's last event; undefined for one whose tiles the log hides. */
export const positionsOf = (game: Game): (Position | undefined)[] =>
  seatsOf((typeof game.rules === "object" && game.rules.players) || WINDS.length).map(
    (_, player) => attempt(() => haisai.positionAt(game, player)).value,
  );

/** "East 2", "東2局". */
export const roundName = ({ round, roundNumber }: Pick<RoundRecord, "round" | "roundNumber">): string =>
  t.round(windLabel(round), roundNumber);

/** "East 2 · 1 honba". */
export const roundTitle = (round: Pick<RoundRecord, "round" | "roundNumber" | "honba">): string =>
  round.honba > 0 ? `${roundName(round)} · ${t.honba(round.honba)}` : roundName(round);

export const windMark = (wind: Wind): string => t.marks[wind];
