import { CoreWorker } from "../../client/CoreWorker.ts";

let worker: CoreWorker | undefined;

/** Asks the view's one worker, which is started anew after a failure. */
export const think: CoreWorker["call"] = (name, ...args) => {
  if (!worker || worker.ended) worker = new CoreWorker();
  return worker.call(name, ...args);
};
