// The problems that come back in Practice: those missed there, and mistakes sent from Review.
// A card holds its position and no verdict, so it is always graded by the present adviser.
import type { PlaceGoal, Position, Problem } from "haisai";
import * as v from "valibot";
import { attempt } from "../client/module.ts";
import { count, DRILLS, ofTheCore, time } from "./fields.ts";
import { problemKey } from "./problem-link.ts";
import { Shelf } from "./shelf.ts";

const atLeast = (least: number) => v.pipe(v.number(), v.finite(), v.minValue(least));

/** A card of ts-fsrs, but for its `due`. */
const MEMORY = v.object({
  stability: atLeast(0.001),
  difficulty: atLeast(1),
  elapsed_days: atLeast(0),
  scheduled_days: atLeast(0),
  learning_steps: count,
  reps: count,
  lapses: count,
  state: v.pipe(count, v.minValue(1), v.maxValue(3)),
  last_review: time,
});

const PROBLEM: v.GenericSchema<Problem> = v.object({
  position: ofTheCore<Position>(),
  goal: v.optional(v.union([v.picklist(["points", "placement"]), ofTheCore<PlaceGoal>()])),
  win: v.optional(
    v.object({ by: v.picklist(["ron", "tsumo"]), riichi: v.optional(v.boolean()), ura: v.optional(v.string()) }),
  ),
});

const CARD = v.object({
  problem: v.pipe(
    PROBLEM,
    v.check((problem) => !attempt(() => problemKey(problem)).error),
  ),
  due: time,
  /** These two are absent until it has been answered. */
  drill: v.optional(v.picklist(DRILLS)),
  memory: v.optional(MEMORY),
});

export type Card = v.InferOutput<typeof CARD>;

const lastAnswered = (card: Card): number => card.memory?.last_review ?? 0;

/** By `problemKey`, which needs the `hand` part. */
export const deck = new Shelf<Card>("missed", {
  schema: CARD,
  choose: (arriving, here) => (lastAnswered(arriving) > lastAnswered(here) ? "arriving" : "here"),
});

/** It is due at once. A position that is there already keeps its card. */
export function addToPractice(position: Position, goal: Problem["goal"] = "placement"): ReturnType<typeof deck.update> {
  const problem = { position, goal };
  return deck.update(problemKey(problem), (here) => (here ? undefined : { problem, due: Date.now() }));
}

export async function isInPractice(position: Position, goal: Problem["goal"] = "placement"): Promise<boolean> {
  return (await deck.get(problemKey({ position, goal }))).value !== undefined;
}
