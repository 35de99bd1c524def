import type { Haisai } from "haisai";
import { CoreWorker } from "./CoreWorker.ts";
import { Cancelled, WorkerFailed } from "./failures.ts";

export interface Request {
  name: keyof Haisai;
  args: unknown[];
  patience: number;
  signal: AbortSignal | undefined;
}

interface Job extends Request {
  resolve(value: unknown): void;
  reject(cause: unknown): void;
}

/** Long enough to bridge one piece of work and the next. */
const IDLE_MILLISECONDS = 3000;

/** A queue of calls, and the workers that answer it. The queue is on the page, so a cancelled call is never begun. */
export class Pool {
  readonly #waiting = new Set<Job>();
  #idle: CoreWorker[] = [];
  #busy = 0;
  #retirement: ReturnType<typeof setTimeout> | undefined;

  /** Workers that aren't kept end when they are idle, to give their memory back, and when their call is cancelled. */
  constructor(readonly terms: { size: number; keepsWorkers: boolean }) {}

  run(request: Request): Promise<unknown> {
    const { signal } = request;
    if (signal?.aborted) return Promise.reject(new Cancelled());
    const settled = new AbortController();
    return new Promise((resolve, reject) => {
      const job = { ...request, resolve, reject };
      const cancel = (): void => {
        this.#waiting.delete(job);
        reject(new Cancelled());
      };
      signal?.addEventListener("abort", cancel, { signal: settled.signal });
      this.#waiting.add(job);
      this.#dispatch();
    }).finally(() => settled.abort());
  }

  #dispatch(): void {
    clearTimeout(this.#retirement);
    this.#idle = this.#idle.filter((worker) => !worker.hasEnded);
    for (const job of this.#waiting) {
      if (this.#busy === this.terms.size) return;
      this.#waiting.delete(job);
      void this.#work(job, this.#idle.pop() ?? new CoreWorker());
    }
    if (this.terms.keepsWorkers) return;
    this.#retirement = setTimeout(() => {
      for (const worker of this.#idle.splice(0)) worker.end();
    }, IDLE_MILLISECONDS);
  }

  async #work(job: Job, worker: CoreWorker): Promise<void> {
    const stop = (): void => worker.end();
    if (!this.terms.keepsWorkers) job.signal?.addEventListener("abort", stop);
    this.#busy++;
    try {
      job.resolve(await worker.call(job.name, job.args, job.patience));
    } catch (cause) {
      job.reject(cause);
      // The calls behind it would each wait as long to hear the same.
      if (cause instanceof WorkerFailed) {
        for (const { reject } of this.#waiting) reject(cause);
        this.#waiting.clear();
      }
    }
    job.signal?.removeEventListener("abort", stop);
    this.#busy--;
    this.#idle.push(worker);
    this.#dispatch();
  }
}
