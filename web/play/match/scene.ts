// What the table shows after some events of a round.
import type { Event, Game, Position, RoundRecord, Rules, StartKyoku, Wind } from "haisai";
import { type BySeat, positionsOf, seatOf } from "../../board/table/seats.ts";
import { haisai } from "../../client/module.ts";

export const PLAYERS = [0, 1, 2, 3];

/** The referee needs no more than the last round, and is quicker for it. */
export const lastRound = (events: readonly Event[]): Event[] =>
  events.slice(
    Math.max(
      0,
      events.findLastIndex(({ type }) => type === "start_kyoku"),
    ),
  );

export interface Scene {
  dealer: number;
  position: Position;
  turn: Wind | undefined;
  latest: Wind | undefined;
  revealed: BySeat<Position>;
  /** From the end of the round until the player goes on. */
  end?: { round: RoundRecord; positions: (Position | undefined)[] };
}

const isEnding = ({ type }: Event): boolean => type === "hora" || type === "ryukyoku";

/** `mover` made the round's last move. */
function showsHand(event: Event, player: number, mover: number | undefined): boolean {
  if (event.type !== "ryukyoku") return event.type === "hora" && event.actor === player;
  if (event.reason === "kyushukyuhai") return player === mover;
  if (event.reason === "sanchaho") return player !== mover;
  return event.reason === "suchareach" || Boolean(event.tenpais?.[player]);
}

export function sceneOf(shown: readonly Event[], rules: Rules, player: number): Scene | undefined {
  const events = lastRound(shown);
  if (events[0]?.type !== "start_kyoku") return undefined;
  const dealer = (events[0] as StartKyoku).oya ?? 0;
  // The table stays as it was at the last tile, where the referee would clear the winning one away.
  const ending = events.findIndex(isEnding);
  const game: Game = { events: ending < 0 ? events : events.slice(0, ending), rules };
  const acts = game.events.flatMap((event) => ("actor" in event && event.type !== "reach_accepted" ? event : []));
  const last = acts.at(-1);
  const seat = (of: number): Wind => seatOf(of, { dealer });
  const discard = acts.findLast(({ type }) => type !== "tsumo" && type !== "reach");
  const shownHands = PLAYERS.filter((each) => events.some((event) => showsHand(event, each, last?.actor)));
  const scene: Scene = {
    dealer,
    position: haisai.positionAt(game, player),
    turn: last && ["tsumo", "reach", "chi", "pon"].includes(last.type) ? seat(last.actor) : undefined,
    latest: discard?.type === "dahai" ? seat(discard.actor) : undefined,
    revealed: Object.fromEntries(shownHands.map((each) => [seat(each), haisai.positionAt(game, each)])),
  };
  if (events.at(-1)?.type !== "end_kyoku") return scene;
  const round = haisai.replay({ events, rules }).rounds[0] as RoundRecord;
  return { ...scene, end: { round, positions: positionsOf({ events, rules }) } };
}
