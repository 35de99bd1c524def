import type { Inspection, Position, ValueLimits } from "haisai";
import { haisai } from "../../client/module.ts";
import { lensOf, type View } from "./link.ts";

/** The one turn that every figure is for, and the ends of its slider. */
export interface Turn {
  first: number;
  last: number;
  now: number;
  /** Where it stands unless it is chosen. */
  usual: number;
  /** Nothing that was entered tells it. */
  isAssumed: boolean;
  /** Puts the adviser at `now`; undefined if the position does so itself. */
  tilesLeft: number | undefined;
  limits: ValueLimits;
}

/** Undefined unless the hand is whole. */
export function turnOf(position: Position, layout: Inspection, view: Partial<View>): Turn | undefined {
  if (!layout.playable || layout.missing > 0) return undefined;
  const limits = haisai.valueLimits(position);
  const clock = haisai.turnClock(position);
  const last = limits.drawsInRound;
  const first = Math.max(last - limits.mostDraws, layout.drawn ? 1 : 0);
  // A released link to a bare hand's solo value means its first turn.
  const usual = clock.assumed && lensOf(view) === "value" ? last - limits.drawsLeft : clock.turn;
  const now = Math.min(last, Math.max(first, view.turn ?? usual));
  const isAssumed = clock.assumed && view.turn === undefined;
  return {
    first,
    last,
    now,
    usual,
    isAssumed,
    tilesLeft: now === clock.turn ? undefined : clock.tilesLeft[now],
    limits,
  };
}
