import { batch, signal } from "@preact/signals";
import type { Players, Simulation } from "haisai";
import { askWith } from "../../client/client.ts";
import { NO_DEALS, Tally } from "./Tally.ts";

export interface RunPlan {
  players: Players;
  seed: number;
  /** The seed was drawn, not typed. */
  random: boolean;
  deals: number;
}

/** "stalled" is a pause that the workers forced, by dying one after another. */
export type RunStatus = "running" | "paused" | "stalled" | "stopped" | "finished";

interface Chunk {
  first: number;
  deals: number;
}

const SMALLEST_CHUNK = 100_000;
/** Small enough that the figures keep moving on a slow phone. */
const LARGEST_CHUNK = 40_000_000;
/** Bounds the results that wait, for each worker, behind a chunk that is late. */
const MOST_AHEAD = 32;
const PATIENCE_SECONDS = 15;
const DEATHS_A_WORKER = 6;
const SHOW_EVERY_MS = 400;
/**
 * The chart and the hands take far longer to draw than the figures, and that time is taken from a worker. On its
 * logarithmic axis the chart changes less and less, so it waits longer as the run goes on.
 */
const drawEveryMs = (seconds: number): number => Math.min(5000, Math.max(1000, 600 * seconds));

/**
 * One simulation, dealt in chunks by several workers. Chunks are counted strictly in order, so the results are always
 * those of the run's first `totals.deals` deals, whatever the workers did and wherever it was stopped.
 */
export class Run {
  readonly status = signal<RunStatus>("running");
  readonly totals = signal(NO_DEALS);
  readonly history = signal<Tally["history"]>([]);
  readonly kept = signal<Tally["kept"]>([]);
  /** Spent running; pauses don't count. */
  readonly seconds = signal(0);

  readonly plan: RunPlan;
  readonly #tally = new Tally();
  readonly #workers: number;
  readonly #wanted = new AbortController();
  readonly #ask = askWith({ signal: this.#wanted.signal, isLong: true, patience: PATIENCE_SECONDS });
  #beingDealt = 0;
  /** Dealt but not yet counted, by first deal. */
  readonly #waiting = new Map<number, Simulation>();
  readonly #lost: Chunk[] = [];
  #nextDeal = 0;
  #lossesInARow = 0;
  #shownAt = performance.now();
  #drawnAt = -Infinity;

  constructor(plan: RunPlan, workers: number) {
    this.plan = plan;
    this.#workers = workers;
    this.#advance();
  }

  get over(): boolean {
    return this.status.value === "stopped" || this.status.value === "finished";
  }

  pause(): void {
    if (this.status.value === "running") this.#become("paused");
  }

  resume(): void {
    if (this.over) return;
    this.#lossesInARow = 0;
    this.#become("running");
    this.#advance();
  }

  stop(): void {
    if (!this.over) this.#become("stopped");
  }

  #become(status: RunStatus): void {
    batch(() => {
      if (status === "stopped" || status === "finished") this.#tally.mark();
      this.#show(true);
      this.status.value = status;
    });
    if (this.over) this.#wanted.abort();
  }

  #show(everything = false): void {
    const now = performance.now();
    batch(() => {
      if (this.status.value === "running") this.seconds.value += (now - this.#shownAt) / 1000;
      this.totals.value = this.#tally.totals;
      if (!everything && now - this.#drawnAt < drawEveryMs(this.seconds.value)) return;
      this.#drawnAt = now;
      this.history.value = this.#tally.history;
      this.kept.value = this.#tally.kept;
    });
    this.#shownAt = now;
  }

  /** Counts what can be counted, and gives every worker more to do. */
  #advance(): void {
    if (this.status.value !== "running") return;
    const tally = this.#tally;
    for (let part = this.#waiting.get(tally.totals.deals); part; part = this.#waiting.get(tally.totals.deals)) {
      this.#waiting.delete(tally.totals.deals);
      tally.add(part);
    }
    if (tally.totals.deals === this.plan.deals) {
      this.#become("finished");
      return;
    }
    while (this.#beingDealt < this.#workers) {
      const chunk = this.#lost.shift() ?? this.#newChunk();
      if (!chunk) break;
      this.#deal(chunk);
    }
    if (performance.now() - this.#shownAt >= SHOW_EVERY_MS) this.#show();
  }

  /** Chunks start small, which gives the chart its early points. */
  #newChunk(): Chunk | undefined {
    const first = this.#nextDeal;
    if (first === this.plan.deals || this.#waiting.size >= MOST_AHEAD * this.#workers) return undefined;
    const size = Math.min(LARGEST_CHUNK, Math.max(SMALLEST_CHUNK, Math.floor(first / 12)));
    this.#nextDeal = Math.min(this.plan.deals, first + size);
    return { first, deals: this.#nextDeal - first };
  }

  async #deal(chunk: Chunk): Promise<void> {
    const { seed, players } = this.plan;
    this.#beingDealt++;
    try {
      this.#waiting.set(chunk.first, await this.#ask("simulateDeals", { seed, players, ...chunk }));
      this.#lossesInARow = 0;
    } catch {
      // An ended worker can't answer late, so the chunk is dealt again and still counted once.
      this.#lost.push(chunk);
      const tooMany = ++this.#lossesInARow >= DEATHS_A_WORKER * this.#workers;
      if (tooMany && this.status.value === "running") this.#become("stalled");
    }
    this.#beingDealt--;
    this.#advance();
  }
}
