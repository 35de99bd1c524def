// The problems that come back in Practice: those missed there, and mistakes sent from Review.
import type { Drill, Position, Problem } from "haisai";
import { attempt } from "../client/module.ts";
import { problemKey } from "./problem-link.ts";
import { isRecord, Shelf } from "./shelf.ts";

const MEMORY = [
  "stability",
  "difficulty",
  "elapsed_days",
  "scheduled_days",
  "learning_steps",
  "reps",
  "lapses",
  "state",
  "last_review",
] as const;

/** Times are in milliseconds since 1970. */
export interface Card {
  problem: Problem;
  due: number;
  /** These two are absent until it has been answered. `memory` is the rest of a card of ts-fsrs. */
  drill?: Drill | undefined;
  memory?: Record<(typeof MEMORY)[number], number> | undefined;
}

const isTime = (value: unknown): value is number =>
  typeof value === "number" && Number.isFinite(new Date(value).getTime());

const isMemory = (value: unknown): boolean =>
  isRecord(value) &&
  MEMORY.every((key) => isTime(value[key]) && value[key] >= 0) &&
  [1, 2, 3].includes(value.state as number) &&
  (value.difficulty as number) >= 1 &&
  (value.stability as number) >= 0.001;

const isWin = (value: unknown): boolean => isRecord(value) && (value.by === "ron" || value.by === "tsumo");

const isProblem = (value: unknown): boolean =>
  isRecord(value) &&
  isRecord(value.position) &&
  [undefined, "points", "placement"].includes(value.goal as string) &&
  (value.win === undefined || isWin(value.win)) &&
  !attempt(() => problemKey(value as object as Problem)).error;

const isSound = (value: unknown): value is Card =>
  isRecord(value) &&
  isTime(value.due) &&
  (value.memory === undefined || isMemory(value.memory)) &&
  isProblem(value.problem);

/** By `problemKey`, which needs the `hand` part. */
export const deck = new Shelf<Card>("missed", {
  version: 1,
  isSound,
  replaces: (imported, here) => (imported.memory?.last_review ?? 0) > (here.memory?.last_review ?? 0),
});

/** It is due at once. A position that is there already keeps its card. */
export function addToPractice(position: Position, goal: Problem["goal"] = "placement"): ReturnType<typeof deck.update> {
  const problem = { position, goal };
  return deck.update(problemKey(problem), (here) => (here ? undefined : { problem, due: Date.now() }));
}

export async function isInPractice(position: Position, goal: Problem["goal"] = "placement"): Promise<boolean> {
  return (await deck.get(problemKey({ position, goal }))).value !== undefined;
}
