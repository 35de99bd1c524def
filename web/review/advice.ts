// The rows of the decision on show. A search can take longer than a frame, so a worker makes them, a step ahead.

import type { AdviceRow, Decision, Judgement } from "haisai";
import { useEffect, useState } from "preact/hooks";
import { askWith } from "../client/client.ts";
import { Cancelled, WorkerFailed } from "../client/failures.ts";
import { haisai } from "../client/module.ts";
import { goalFor } from "./goal.ts";
import { roundUpTo } from "./moments.ts";
import type { KeptGame } from "./shelving.ts";

export interface Advice {
  rows: AdviceRow[];
  judgement: Judgement;
}

/** A judgement that is known needn't be made again. */
export type Wanted = Decision & { judgement?: Judgement | undefined };

class Prefetcher {
  readonly known = new Map<number, Advice>();
  failure: WorkerFailed | undefined;
  #wanted: readonly Wanted[] = [];
  readonly #shown = new AbortController();
  #isBusy = false;

  constructor(
    readonly kept: KeptGame,
    readonly player: number,
    readonly onNews: () => void,
  ) {}

  /** One call at a time, and always the most urgent, so that a held key leaves no queue behind. */
  async want(wanted: readonly Wanted[]): Promise<void> {
    this.#wanted = wanted;
    if (this.#isBusy || this.failure) return;
    this.#isBusy = true;
    try {
      for (let next = this.#missing(); next; next = this.#missing()) {
        this.known.set(next.event, await this.#ask(next));
        if (next.event === this.#wanted[0]?.event) this.onNews();
      }
    } catch (error) {
      if (error instanceof Cancelled) return;
      if (!(error instanceof WorkerFailed)) throw error;
      this.failure = error;
      this.onNews();
    } finally {
      this.#isBusy = false;
    }
  }

  retry(): void {
    this.failure = undefined;
    this.onNews();
  }

  end(): void {
    this.#shown.abort();
  }

  #missing(): Wanted | undefined {
    return this.#wanted.find(({ event }) => !this.known.has(event));
  }

  async #ask({ event, played, judgement }: Wanted): Promise<Advice> {
    const ask = askWith({ signal: this.#shown.signal });
    const position = haisai.positionAt(roundUpTo(this.kept, event), this.player);
    const { goal } = goalFor(this.kept.entry, this.player);
    const rows = await ask("advise", position, { goal });
    return { rows, judgement: judgement ?? (await ask("judgeMove", position, played, { goal })) };
  }
}

/** `wanted` has the decision on show first, if there is one, and then those a step away. */
export function useAdvice(kept: KeptGame, player: number, wanted: readonly Wanted[]): Prefetcher {
  const [, redraw] = useState({});
  const [prefetcher] = useState(() => new Prefetcher(kept, player, () => redraw({})));
  useEffect(() => void prefetcher.want(wanted));
  useEffect(() => () => prefetcher.end(), []);
  return prefetcher;
}
