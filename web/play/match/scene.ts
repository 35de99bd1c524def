// What the table shows after some events of a round.
import type { Event, Position, RoundRecord, Rules, Wind } from "haisai";
import { type BySeat, positionsOf } from "../../board/table/seats.ts";
import { haisai } from "../../client/module.ts";

export const playersOf = ({ players }: Rules): number[] => [...Array(players).keys()];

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

export function sceneOf(shown: readonly Event[], rules: Rules, player: number): Scene | undefined {
  const game = { events: lastRound(shown), rules };
  if (game.events[0]?.type !== "start_kyoku") return undefined;
  const { dealer, position, turn, latest, revealed } = haisai.sightAt(game, player);
  const scene: Scene = {
    dealer,
    position,
    turn: turn ?? undefined,
    latest: latest ?? undefined,
    revealed: Object.fromEntries(revealed.map((each) => [each.seat, each])),
  };
  if (game.events.at(-1)?.type !== "end_kyoku") return scene;
  return { ...scene, end: { round: haisai.replay(game).rounds[0] as RoundRecord, positions: positionsOf(game) } };
}
