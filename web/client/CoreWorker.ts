import { wrap } from "comlink";
import { type Haisai, InputError } from "haisai";
import type { Serve } from "./worker-protocol.ts";

/** Rejects the calls that were under way when their worker was ended. */
export class WorkerEnded extends Error {}

/** The worker ended by itself, so the user must be told. `WorkerAlert` does that. */
export class WorkerFailed extends WorkerEnded {
  constructor(readonly how: "unloaded" | "silent" | "crashed") {
    super(`The worker failed: ${how}`);
  }
}

/** The package's API in a worker of its own. Ending it drops the calls under way. */
export class CoreWorker {
  readonly #worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  readonly #serve = wrap<Serve>(this.#worker);
  readonly #pending = new Set<(error: WorkerEnded) => void>();
  readonly #patience: number;
  #watch: ReturnType<typeof setInterval> | undefined;
  #end: WorkerEnded | undefined;

  /** It fails as "silent" once calls have waited for `patience` seconds with no answer to any of them. */
  constructor({ patience = 20 } = {}) {
    this.#patience = patience;
    // A call's own errors come back as its answer, so this one is of the script.
    this.#worker.addEventListener("error", () => this.end(new WorkerFailed("unloaded")));
  }

  get ended(): boolean {
    return this.#end !== undefined;
  }

  call<Name extends keyof Haisai>(name: Name, ...args: Parameters<Haisai[Name]>): Promise<ReturnType<Haisai[Name]>> {
    return new Promise((resolve, reject) => {
      if (this.#end) throw this.#end;
      this.#pending.add(reject);
      if (this.#pending.size === 1) this.#watchAnew();
      this.#serve(name, args).then(
        (reply) => {
          if ("unloaded" in reply) return this.end(new WorkerFailed("unloaded"));
          this.#pending.delete(reject);
          this.#watchAnew();
          if ("refusal" in reply) reject(new InputError(reply.refusal));
          else resolve(reply.value as ReturnType<Haisai[Name]>);
        },
        () => this.end(new WorkerFailed("crashed")),
      );
    });
  }

  end(cause = new WorkerEnded()): void {
    this.#end ??= cause;
    this.#worker.terminate();
    for (const reject of this.#pending) reject(this.#end);
    this.#pending.clear();
    clearInterval(this.#watch);
  }

  /** Counts ticks, not the clock, so that the time for which a phone slept doesn't count. */
  #watchAnew(): void {
    clearInterval(this.#watch);
    if (this.#pending.size === 0) return;
    let seconds = 0;
    this.#watch = setInterval(() => {
      if (++seconds >= this.#patience) this.end(new WorkerFailed("silent"));
    }, 1000);
  }
}
