import type { Problem, ProblemWish } from "haisai";
import { askWith } from "../../client/client.ts";

interface Search {
  wish: ProblemWish;
  step: number;
  found?: Problem;
  waiting: { resolve(problem: Problem): void; reject(error: unknown): void }[];
}

/** A step may play a whole round, and the grading of an answer must not wait for it. */
const askAside = askWith({ isLong: true, patience: 90 });

const nameOf = ({ drill, level, seed }: ProblemWish): string => `${drill} ${level} ${seed}`;

/** Searches in a worker, a step at a time, and always for what is awaited before what is only prepared. */
export class ProblemMaker {
  readonly #searches = new Map<string, Search>();
  #awaited: Search | undefined;
  #isWorking = false;

  prepare(wish: ProblemWish): void {
    this.#searchFor(wish);
    this.#work();
  }

  /** Rejects with `WorkerFailed`; asking again goes on from the same step. */
  find(wish: ProblemWish): Promise<Problem> {
    const search = this.#searchFor(wish);
    if (search.found) return Promise.resolve(search.found);
    this.#awaited = search;
    const found = new Promise<Problem>((resolve, reject) => search.waiting.push({ resolve, reject }));
    this.#work();
    return found;
  }

  forget(wish: ProblemWish): void {
    this.#searches.delete(nameOf(wish));
  }

  #searchFor(wish: ProblemWish): Search {
    const search = this.#searches.get(nameOf(wish)) ?? { wish, step: 0, waiting: [] };
    this.#searches.set(nameOf(wish), search);
    return search;
  }

  #next(): Search | undefined {
    return [this.#awaited, ...this.#searches.values()].find((search) => search && !search.found);
  }

  async #work(): Promise<void> {
    if (this.#isWorking) return;
    this.#isWorking = true;
    try {
      for (let search = this.#next(); search; search = this.#next()) {
        const problem = await askAside("findProblem", { ...search.wish, step: search.step });
        search.step++;
        if (!problem) continue;
        search.found = problem;
        for (const { resolve } of search.waiting.splice(0)) resolve(problem);
      }
    } catch (error) {
      for (const { waiting } of this.#searches.values()) for (const { reject } of waiting.splice(0)) reject(error);
    }
    this.#isWorking = false;
  }
}
