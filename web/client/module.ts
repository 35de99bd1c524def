import { type Haisai, InputError, loadPart, type Part } from "haisai";

/** These can take longer than a frame, so the page asks a worker for them (client.ts). */
type Slow =
  | "advise"
  | "judgeMove"
  | "coach"
  | "computerMove"
  | "review"
  | "findProblem"
  | "gradeMove"
  | "evaluate"
  | "evaluateStep"
  | "explainValue"
  | "simulateDeals"
  | "checkHands";

/** Has the functions of the parts loaded so far. A view is drawn only once its parts are. */
export const haisai = {} as Omit<Haisai, Slow>;

const loading = new Map<Part, Promise<unknown>>();

/** Adds these parts to `haisai`. Each is loaded once, unless that fails. */
export async function loadCore(...parts: Part[]): Promise<void> {
  for (const part of parts) {
    if (loading.has(part)) continue;
    const added = loadPart(part).then((functions) => Object.assign(haisai, functions));
    added.catch(() => loading.delete(part));
    loading.set(part, added);
  }
  await Promise.all(parts.map((part) => loading.get(part)));
}

export type Attempt<T> = { value: T; error?: undefined } | { value?: undefined; error: InputError };

/** Turns a refusal into a value. Any other error is a fault, and is thrown on. */
export function attempt<T>(work: () => T): Attempt<T> {
  try {
    return { value: work() };
  } catch (error) {
    if (error instanceof InputError) return { error };
    throw error;
  }
}

/** For the core's seeded functions. */
export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] as number;
}
