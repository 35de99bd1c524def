import { wrap } from "comlink";
import { type Haisai, InputError } from "haisai";
import { Cancelled, WorkerFailed } from "./failures.ts";
import type { Serve } from "./worker-protocol.ts";

/** The package in a worker of its own, which takes one call at a time. */
export class CoreWorker {
  readonly #worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  readonly #serve = wrap<Serve>(this.#worker);
  #interrupt: ((cause: Error) => void) | undefined;
  hasEnded = false;

  constructor() {
    // A call's own errors come back as its answer, so this one is of the script.
    this.#worker.addEventListener("error", () => this.end(new WorkerFailed("unloaded")));
  }

  /** Fails as "silent" after `patience` seconds: a worker that the system kills sends no event. */
  call(name: keyof Haisai, args: unknown[], patience: number): Promise<unknown> {
    // Counts ticks, not the clock, so that the time for which a phone slept doesn't count.
    let seconds = 0;
    const watch = setInterval(() => ++seconds >= patience && this.end(new WorkerFailed("silent")), 1000);
    return new Promise((resolve, reject) => {
      this.#interrupt = reject;
      this.#serve(name, args).then(
        (reply) => {
          if ("unloaded" in reply) this.end(new WorkerFailed("unloaded"));
          else if ("refusal" in reply) reject(new InputError(reply.refusal));
          else resolve(reply.value);
        },
        () => this.end(new WorkerFailed("crashed")),
      );
    }).finally(() => clearInterval(watch));
  }

  end(cause: Error = new Cancelled()): void {
    this.hasEnded = true;
    this.#worker.terminate();
    this.#interrupt?.(cause);
  }
}
