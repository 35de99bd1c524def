/** Rejects the calls of a view that no longer wants their answers. */
export class Cancelled extends Error {}

/** A worker could not answer, so the user must be told. `WorkerAlert` does that. */
export class WorkerFailed extends Error {
  constructor(readonly how: "unloaded" | "silent" | "crashed") {
    super(`The worker failed: ${how}`);
  }
}
