import type { AdviceGoal, Problem, ProblemWish, Rules } from "haisai";
import { askWith } from "../../client/client.ts";

export type Wish = ProblemWish & { rules?: Partial<Rules> | undefined; goal?: AdviceGoal | undefined };

interface Search {
  wish: Wish;
  step: number;
  found?: Problem;
  waiting: { resolve(problem: Problem): void; reject(error: unknown): void }[];
}

/** A step may play a whole round, and the grading of an answer must not wait for it. */
const askAside = askWith({ isLong: true, patience: 90 });

const nameOf = (wish: Wish): string => JSON.stringify(wish);

/** Searches in a worker, a step at a time, and always for what is awaited before what is only prepared. */
export class ProblemMaker {
  readonly #searches = new Map<string, Search>();
  #awaited: Search | undefined;
  #isWorking = false;

  prepare(wish: Wish): void {
    this.#searchFor(wish);
    this.#work();
  }

  /** Rejects with `WorkerFailed`; asking again goes on from the same step. */
  find(wish: Wish): Promise<Problem> {
    const search = this.#searchFor(wish);
    if (search.found) return Promise.resolve(search.found);
    this.#awaited = search;
    const found = new Promise<Problem>((resolve, reject) => search.waiting.push({ resolve, reject }));
    this.#work();
    return found;
  }

  forget(wish: Wish): void {
    this.#searches.delete(nameOf(wish));
  }

  #searchFor(wish: Wish): Search {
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
