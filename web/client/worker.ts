// Runs in a Web Worker, with modules of its own.
import { expose } from "comlink";
import { type Haisai, partOf } from "haisai";
import { attempt, haisai, loadCore } from "./module.ts";
import type { Serve } from "./worker-protocol.ts";

const serve: Serve = async (name, args) => {
  try {
    await loadCore(partOf(name));
  } catch {
    return { unloaded: true };
  }
  const { value, error } = attempt(() => ((haisai as Haisai)[name] as (...given: unknown[]) => unknown)(...args));
  if (!error) return { value };
  // Cloning an error would drop its fields.
  const { code, reason, params, field, at } = error;
  return { refusal: { code, reason, params, field, at } };
};

expose(serve);
