// Makes a module's exports into functions on plain values, by its generated script.
import { InputError, type Refusal } from "../input-error.js";
import { closeReply, int, openReply, takePiece } from "./receive.js";
import { checkBytes, checkFile, Fault, type Sender, written } from "./send.js";

/** With a dot after its name, the fields within it are named in full, as in "mine.dice". */
type Argument = readonly [name: string, send: Sender];

export interface Script {
  functions: readonly (readonly [name: string, area: string, index: number, Argument[], receive: () => unknown])[];
  refusal: () => Refusal;
}

/** The first number of a reply: `Outcome` in wasm/boundary/wire.hpp. */
const RESULT = 0;
const REFUSAL = 1;

/** `path` is as in ".rules.redFives" or "[1].tile". */
function fieldOf(argument: string, path: string): string {
  return path.startsWith(".") && !argument.endsWith(".") ? path.slice(1) : argument.replace(/\.$/, "") + path;
}

function toError(thrown: unknown, argument: string): unknown {
  if (!(thrown instanceof Fault)) return thrown;
  const { code, reason, expected, path } = thrown;
  const field = fieldOf(argument, path);
  return new InputError({ code, reason, params: { name: field, expected }, field, at: undefined });
}

/** For a wrapper that looks at an argument before the core does. */
function checker<Value>(check: (value: unknown) => void): (value: unknown, argument: string) => Value {
  return (value, argument) => {
    try {
      check(value);
    } catch (thrown) {
      throw toError(thrown, argument);
    }
    return value as Value;
  };
}

export const checkedBytes = checker<Uint8Array>(checkBytes);
export const checkedFile = checker<string | Uint8Array>(checkFile);

function sendArguments(parameters: Argument[], values: unknown[], explain: typeof toError): void {
  for (let i = 0; i < parameters.length; i++) {
    const [name, send] = parameters[i] as Argument;
    try {
      send(values[i] === undefined ? send.absent : values[i]);
    } catch (thrown) {
      throw explain(thrown, name);
    }
  }
}

/** C++ knows only at which byte a refused value starts. Sending the arguments again, up to there, finds its path. */
function throwWithPath(refusal: Refusal, start: number, parameters: Argument[], values: unknown[]): never {
  const explain = (thrown: unknown, argument: string): unknown => {
    if (!(thrown instanceof Fault)) return thrown;
    const path = thrown.path + (refusal.field && `.${refusal.field}`);
    return new InputError({ ...refusal, field: fieldOf(argument, path) });
  };
  written(() => sendArguments(parameters, values, explain), start);
  throw new InputError(refusal);
}

async function readBinary(url: URL): Promise<BufferSource> {
  type Node = { getBuiltinModule(name: string): { readFile(url: URL): Promise<BufferSource> } };
  const node = (globalThis as { process?: Node }).process;
  if (node && url.protocol === "file:") return node.getBuiltinModule("node:fs/promises").readFile(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} could not be loaded: status ${response.status}.`);
  return response.arrayBuffer();
}

type Exports = Record<string, (...numbers: number[]) => number>;

/** Instantiates the module at `url`, and returns its functions by name. */
export async function openModule(url: URL, loadingScript: Promise<Script>): Promise<Record<string, unknown>> {
  const imports = {
    env: { emscripten_notify_memory_growth() {} },
    haisai: { takePiece: (address: number): void => takePiece(new Uint32Array(memory.buffer), address) },
  };
  const [{ instance }, script] = await Promise.all([
    readBinary(url).then((binary) => WebAssembly.instantiate(binary, imports)),
    loadingScript,
  ]);
  const memory = instance.exports.memory as WebAssembly.Memory;
  const exports = instance.exports as Exports;
  const room = exports.room as Exports[string];
  exports._initialize?.();

  let bytes = new Uint8Array(memory.buffer);
  let words = new Uint32Array(memory.buffer);
  /** When the memory grows, its views become empty. */
  function renewViews(): void {
    if (bytes.length > 0) return;
    bytes = new Uint8Array(memory.buffer);
    words = new Uint32Array(memory.buffer);
  }

  const functions: Record<string, unknown> = {};
  for (const [name, area, index, parameters, receive] of script.functions) {
    const run = exports[area] as Exports[string];
    functions[name] = (...values: unknown[]): unknown => {
      const sent = written(() => sendArguments(parameters, values, toError));
      const address = room(sent.length);
      renewViews();
      bytes.set(sent, address);
      try {
        const reply = run(index, sent.length);
        renewViews();
        openReply(words, reply);
        const outcome = int();
        if (outcome === RESULT) return receive();
        if (outcome === REFUSAL) throw new InputError(script.refusal());
        return throwWithPath(script.refusal(), int(), parameters, values);
      } finally {
        closeReply();
      }
    };
  }
  return functions;
}
