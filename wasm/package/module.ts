// Starts one of the WebAssembly modules.
import { InputError } from "./input-error.js";

type Functions = Record<string, (...values: unknown[]) => unknown>;
type Instance = Functions & { stackSave(): number; stackRestore(place: number): void };

/** What Emscripten writes beside each module. */
export interface Glue {
  default(settings: { wasmBinary: BufferSource; InputError: typeof InputError }): Promise<Instance>;
}

async function readBinary(url: URL): Promise<BufferSource> {
  type Node = { getBuiltinModule(name: string): { readFile(url: URL): Promise<BufferSource> } };
  const node = (globalThis as { process?: Node }).process;
  if (node && url.protocol === "file:") return node.getBuiltinModule("node:fs/promises").readFile(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} could not be loaded: status ${response.status}.`);
  return response.arrayBuffer();
}

export async function startModule(files: { url(): URL; glue(): Promise<Glue> }): Promise<Instance> {
  const [wasmBinary, glue] = await Promise.all([readBinary(files.url()), files.glue()]);
  return glue.default({ wasmBinary, InputError });
}

/** C++ returns its refusals, and these throw them. */
export function functionsOf(instance: Instance, names: readonly string[]): Functions {
  const throwing = (bound: Functions[string]) => {
    return (...values: unknown[]): unknown => {
      const stack = instance.stackSave();
      try {
        const result = bound(...values);
        if (result instanceof InputError) throw result;
        return result;
      } finally {
        // An argument's getter may have thrown through C++.
        instance.stackRestore(stack);
      }
    };
  };
  return Object.fromEntries(names.map((name) => [name, throwing(instance[name] as Functions[string])]));
}
