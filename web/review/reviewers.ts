// Workers that share the rounds of one game at a time, so that many games take no more memory than one.

import { type AdviceGoal, type Game, InputError, type JudgedDecision } from "haisai";
import { useEffect, useState } from "preact/hooks";
import { askWith, CORES } from "../client/client.ts";
import { Cancelled, WorkerFailed } from "../client/failures.ts";

/** Each has its own copy of the adviser, and a phone's memory is small. */
const MOST_WORKERS = Math.min(CORES, 4);
/** A round is one call of some twenty decisions, and a phone is slow. */
const PATIENCE_SECONDS = 90;

export class Reviewers {
  readonly #wanted = new AbortController();
  readonly #ask = askWith({ signal: this.#wanted.signal, isLong: true, patience: PATIENCE_SECONDS });

  async judge(
    game: Game,
    player: number,
    goal: AdviceGoal,
    rounds: readonly number[],
    onRound: (round: number, decisions: JudgedDecision[]) => void,
  ): Promise<void> {
    const waiting = [...rounds];
    const work = async (): Promise<void> => {
      for (let round = waiting.shift(); round !== undefined; round = waiting.shift())
        onRound(round, await this.#ask("review", game, player, { round, goal }));
    };
    await Promise.all(Array.from({ length: MOST_WORKERS }, work));
  }

  end(): void {
    this.#wanted.abort();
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
        else if (!(error instanceof Cancelled)) throw error;
      })
      .finally(() => reviewers.end());
    return () => reviewers.end();
  }, [key, state]);
  return { state, stop: () => setState("stopped"), resume: () => setState("running") };
}
