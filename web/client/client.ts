// The page's one way to the workers. A view asks for a function of the package, and may cancel.
import type { Haisai } from "haisai";
import { Pool } from "./Pool.ts";

export const CORES = navigator.hardwareConcurrency || 2;

/** One worker, so that a search in steps finds its state again. */
const foreground = new Pool({ size: 1, keepsWorkers: true });
const background = new Pool({ size: CORES, keepsWorkers: false });

/** Rejects with the core's `InputError`, with `WorkerFailed`, or with `Cancelled`. */
export type Ask = <Name extends keyof Haisai>(
  name: Name,
  ...args: Parameters<Haisai[Name]>
) => Promise<ReturnType<Haisai[Name]>>;

export interface Terms {
  /** Cancels every call that is still unanswered. */
  signal?: AbortSignal | undefined;
  /** Long work is spread over all cores, and never holds up an answer that the user is waiting for. */
  isLong?: boolean;
  /** The seconds after which a worker is taken for dead. */
  patience?: number;
}

export const askWith =
  ({ signal, isLong = false, patience = 20 }: Terms): Ask =>
  (name, ...args) =>
    (isLong ? background : foreground).run({ name, args, patience, signal }) as Promise<
      ReturnType<Haisai[typeof name]>
    >;

export const ask = askWith({});
