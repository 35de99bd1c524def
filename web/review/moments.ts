// The moments at which a replay can stand. Each is an event's place, and its table follows from that alone.
import type { Event, Game, ReplayMoments, RoundRecord } from "haisai";
import { haisai } from "../client/module.ts";
import type { KeptGame } from "./shelving.ts";

export const STRIDES = ["round", "mistake", "decision", "event"] as const;
export type Stride = (typeof STRIDES)[number];

const known = new WeakMap<Game, ReplayMoments>();

export function momentsOf({ game }: KeptGame): ReplayMoments {
  const moments = known.get(game) ?? haisai.replayMoments(game);
  known.set(game, moments);
  return moments;
}

export const roundAt = ({ replay }: KeptGame, at: number): number =>
  Math.max(
    0,
    replay.rounds.findLastIndex(({ firstEvent }) => firstEvent <= at),
  );

/** The round up to event `at` as a game of its own, so that a late step costs no more than an early one. */
export function roundUpTo(kept: KeptGame, at: number): Game {
  const place = roundAt(kept, at);
  const { firstEvent } = kept.replay.rounds[place] as RoundRecord;
  const deal = momentsOf(kept).deals[place] as Event;
  return { events: [deal, ...kept.game.events.slice(firstEvent + 1, at + 1)], rules: kept.game.rules };
}
