// The moments at which a replay can stand. Each is an event's place, and its table follows from that alone.
import type { Event, Game, RoundRecord } from "haisai";
import type { KeptGame } from "./library.ts";

export const STRIDES = ["round", "mistake", "decision", "event"] as const;
export type Stride = (typeof STRIDES)[number];

/** These change nothing that the next event doesn't show. */
const UNSEEN: readonly Event["type"][] = ["start_game", "reach", "reach_accepted", "end_kyoku", "end_game"];

/** A new indicator appears with the event before it, and the winners of one tile together. */
export function momentsOf({ events }: Game): number[] {
  return events.flatMap(({ type }, place) => {
    const next = events[place + 1]?.type;
    return UNSEEN.includes(type) || next === "dora" || (type === "hora" && next === "hora") ? [] : place;
  });
}

export const roundAt = ({ replay }: KeptGame, at: number): number =>
  Math.max(
    0,
    replay.rounds.findLastIndex(({ firstEvent }) => firstEvent <= at),
  );

/** The round up to event `at` as a game of its own, so that a late step costs no more than an early one. */
export function roundUpTo(kept: KeptGame, at: number): Game {
  const round = kept.replay.rounds[roundAt(kept, at)] as RoundRecord;
  const [deal, ...rest] = kept.game.events.slice(round.firstEvent, Math.max(at, round.firstEvent) + 1);
  const { roundNumber: kyoku, honba, sticks: kyotaku, dealer: oya, scores } = round;
  const start = { ...deal, bakaze: round.round, kyoku, honba, kyotaku, oya, scores } as Event;
  return { events: [start, ...rest], rules: kept.game.rules };
}

/** The last thing that happened, new indicators aside. */
export const lastAction = ({ events }: Game): Event =>
  events.findLast(({ type }) => type !== "dora" && !UNSEEN.includes(type)) as Event;
