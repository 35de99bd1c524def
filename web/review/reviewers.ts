// Workers that share the rounds of one game at a time, so that many games take no more memory than one.
import { type Game, InputError, type JudgedDecision } from "haisai";
import { useEffect, useState } from "preact/hooks";
import { CoreWorker, WorkerEnded, WorkerFailed } from "../client/CoreWorker.ts";

const MOST_WORKERS = Math.min(navigator.hardwareConcurrency || 2, 4);

export class Reviewers {
  readonly #workers: CoreWorker[] = [];
  #isEnded = false;

  async judge(
    game: Game,
    player: number,
    rounds: readonly number[],
    onRound: (round: number, decisions: JudgedDecision[]) => void,
  ): Promise<void> {
    if (this.#isEnded) throw new WorkerEnded();
    const waiting = [...rounds];
    while (this.#workers.length < Math.min(MOST_WORKERS, waiting.length)) this.#workers.push(new CoreWorker());
    const work = async (worker: CoreWorker): Promise<void> => {
      for (let round = waiting.shift(); round !== undefined; round = waiting.shift())
        onRound(round, await worker.call("review", game, player, { round }));
    };
    await Promise.all(this.#workers.map(work));
  }

  end(): void {
    this.#isEnded = true;
    for (const worker of this.#workers) worker.end();
  }
}

export interface Work {
  state: "running" | "stopped" | WorkerFailed | InputError;
  stop(): void;
  resume(): void;
}

/** Runs `work` while the component is shown: anew after a stop or a failure, and when `key` changes. */
export function useReviewers(key: string, work: (reviewers: Reviewers) => Promise<void>): Work {
  const [state, setState] = useState<Work["state"]>("running");
  useEffect(() => {
    if (state !== "running") return;
    const reviewers = new Reviewers();
    work(reviewers)
      .catch((error) => {
        if (error instanceof WorkerFailed || error instanceof InputError) setState(error);
        else if (!(error instanceof WorkerEnded)) throw error;
      })
      .finally(() => reviewers.end());
    return () => reviewers.end();
  }, [key, state]);
  return { state, stop: () => setState("stopped"), resume: () => setState("running") };
}
