// Checks the types and keys of arguments, and writes them as wasm/boundary/wire.hpp reads them. The core checks values.
import type { ErrorCode } from "../input-error.js";
import type { Reason } from "../reasons.js";

export interface Sender {
  (value: unknown): void;
  /** Whether `either` gives it this value. */
  takes?: (value: unknown) => boolean;
  /** What it sends in place of an absent argument. */
  absent?: unknown;
}

/** Collects the path to a bad value as it is thrown outwards. */
export class Fault {
  path = "";

  constructor(
    readonly reason: Reason,
    readonly expected = "",
    readonly code: ErrorCode = "bad-argument",
  ) {}
}

function within(step: string, thrown: unknown): unknown {
  if (thrown instanceof Fault) thrown.path = step + thrown.path;
  return thrown;
}

/** Past every limit of the core, and well within a module's memory. */
const MOST_BYTES = 2 ** 25;
const MOST_ITEMS = 100_000;
/** Far past the core's limit, so the cut text is still refused, but a huge one is never copied. */
const TEXT_CUT = 65_536;
const USUAL_BYTES = 2 ** 18;
const tooLarge = (): Fault => new Fault("argument-too-large", "", "too-long");

const encoder = new TextEncoder();
let bytes = new Uint8Array(USUAL_BYTES);
let view = new DataView(bytes.buffer);
let size = 0;
let limit = MOST_BYTES;

function replaceBuffer(length: number): void {
  const kept = bytes.subarray(0, size);
  bytes = new Uint8Array(length);
  bytes.set(kept);
  view = new DataView(bytes.buffer);
}

function makeRoom(more: number): void {
  if (size + more > limit) throw tooLarge();
  if (size + more > bytes.length) replaceBuffer(Math.max(size + more, 2 * bytes.length));
}

/**
 * The bytes that `send` writes, valid until the next call. With `stopAt`, a `Fault` is thrown from the value that
 * starts there. A getter of an argument may itself call the package, so each call writes after those under way.
 */
export function written(send: () => void, stopAt = MOST_BYTES): Uint8Array {
  const start = size;
  const outerLimit = limit;
  limit = start + stopAt;
  try {
    send();
    return bytes.subarray(start, size);
  } finally {
    size = start;
    limit = outerLimit;
    if (size === 0 && bytes.length > USUAL_BYTES) replaceBuffer(USUAL_BYTES);
  }
}

function put(value: number): void {
  makeRoom(8);
  view.setFloat64(size, value, true);
  size += 8;
}

function putText(text: string): void {
  put(0);
  // A UTF-16 unit takes at most three bytes.
  const most = size + Math.min(3 * text.length, MOST_BYTES);
  if (most > bytes.length) replaceBuffer(most);
  const { read, written } = encoder.encodeInto(text, bytes.subarray(size));
  if (read < text.length || size + written > limit) throw tooLarge();
  view.setFloat64(size - 8, written, true);
  size += written;
}

const taking = (takes: (value: unknown) => boolean, send: Sender): Sender => Object.assign(send, { takes });
const isString = (value: unknown): value is string => typeof value === "string";
const isNumber = (value: unknown): value is number => typeof value === "number";

/** Lets NaN and 2.5 through: the core refuses them as out of range. */
export const sendNumber = taking(isNumber, (value) => {
  if (!isNumber(value)) throw new Fault("wrong-type", "a number");
  put(value);
});

export function sendFlag(value: unknown): void {
  if (typeof value !== "boolean") throw new Fault("wrong-type", "boolean");
  put(value ? 1 : 0);
}

export const sendText = taking(isString, (value) => {
  if (!isString(value)) throw new Fault("wrong-type", "string");
  putText(value.slice(0, TEXT_CUT));
});

function joinedTiles(tiles: unknown[]): string {
  let text = "";
  for (let i = 0; i < tiles.length && text.length < TEXT_CUT; i++) {
    const tile = tiles[i];
    if (!isString(tile)) throw within(`[${i}]`, new Fault("wrong-type", "string"));
    text += (i > 0 ? " " : "") + tile.slice(0, TEXT_CUT);
  }
  return text;
}

export const sendTiles = taking(
  (value) => isString(value) || (Array.isArray(value) && value.length > 0),
  (value) => sendText(Array.isArray(value) ? joinedTiles(value) : value),
);

export function checkBytes(value: unknown, expected = "Uint8Array"): asserts value is Uint8Array {
  if (!(value instanceof Uint8Array)) throw new Fault("wrong-type", expected);
  try {
    // A detached array looks empty, but has no slices.
    value.subarray();
  } catch {
    throw new Fault("detached-array");
  }
}

export function checkFile(value: unknown): asserts value is string | Uint8Array {
  if (!isString(value)) checkBytes(value, "(string | Uint8Array)");
}

export function sendBytes(value: unknown): void {
  checkBytes(value);
  put(value.length);
  makeRoom(value.length);
  bytes.set(value, size);
  size += value.length;
}

export function sendFile(value: unknown): void {
  checkFile(value);
  if (isString(value)) putText(value);
  else sendBytes(value);
}

function noSuchChoice(choices: readonly unknown[], code?: ErrorCode): Fault {
  return new Fault("no-such-choice", `(${choices.map((choice) => JSON.stringify(choice)).join(" | ")})`, code);
}

/** Sends a value's place among `choices`, in which null is a place that no value has. */
export function choice(choices: readonly unknown[]): Sender {
  const places = new Map(choices.map((each, place) => [each, place]));
  places.delete(null);
  return taking(isString, (value) => {
    const place = places.get(value);
    if (place === undefined) throw noSuchChoice([...places.keys()]);
    put(place);
  });
}

export function numberAmong(choices: readonly number[]): Sender {
  return (value) => {
    // Five players is a number out of range; "five" players is a bad argument.
    if (!isNumber(value)) throw noSuchChoice(choices);
    if (!choices.includes(value)) throw noSuchChoice(choices, "out-of-range");
    put(value);
  };
}

export function nullable(send: Sender): Sender {
  return (value) => {
    const isGiven = value !== null && value !== undefined;
    put(isGiven ? 1 : 0);
    if (isGiven) send(value);
  };
}

export function list(send: Sender, least = 0, most = Number.POSITIVE_INFINITY): Sender {
  return taking(Array.isArray, (value) => {
    if (!Array.isArray(value)) throw new Fault("wrong-type", "Array");
    const { length } = value;
    if (length < least || length > most)
      throw new Fault("wrong-length", least === most ? `${most}` : `${least}–${most}`);
    if (length > MOST_ITEMS) throw tooLarge();
    put(length);
    let index = 0;
    try {
      for (; index < length; index++) send(value[index]);
    } catch (thrown) {
      throw within(`[${index}]`, thrown);
    }
  });
}

/** Neither an array nor a Map passes for an object with no keys. */
function checkObject(value: unknown): asserts value is Record<string, unknown> {
  if (Object.prototype.toString.call(value) !== "[object Object]") throw new Fault("wrong-type", "an object");
}

type Member = readonly [key: string, send: Sender, isRequired: boolean];

/**
 * In a member that is not required, an empty string means absent. With null for `otherKeys`, any are passed over.
 * `valuesOf` reads the members in order: it spells their keys out, which is much quicker than looking each one up.
 */
export function record(
  members: readonly Member[],
  otherKeys: readonly string[] | null,
  valuesOf: (value: Record<string, unknown>) => unknown[],
): Sender {
  const known = otherKeys && new Set([...members.map(([key]) => key), ...otherKeys]);
  const send: Sender = (value) => {
    checkObject(value);
    const values = valuesOf(value);
    let key = "";
    try {
      for (let i = 0; i < members.length; i++) {
        const member = members[i] as Member;
        key = member[0];
        const given = values[i];
        if (!member[2] && (given === undefined || given === "")) {
          put(0);
          continue;
        }
        if (given === undefined && !(key in value)) throw new Fault("missing-key", `"${key}"`);
        put(1);
        member[1](given);
      }
      if (known) for (key in value) if (!known.has(key)) throw new Fault("unknown-key", "never");
    } catch (thrown) {
      throw within(`.${key}`, thrown);
    }
  };
  if (!members.some(([, , isRequired]) => isRequired)) send.absent = {};
  return send;
}

/** The first alternative that takes the value's type, or else the last. */
export function either(alternatives: readonly Sender[]): Sender {
  return (value) => {
    let index = 0;
    while (index < alternatives.length - 1 && !alternatives[index]?.takes?.(value)) index++;
    put(index);
    alternatives[index]?.(value);
  };
}

/** The alternative whose tag the object has under `key`. */
export function tagged(key: string, tags: readonly string[], alternatives: readonly Sender[]): Sender {
  return (value) => {
    checkObject(value);
    const index = tags.indexOf(value[key] as string);
    if (index < 0) throw within(`.${key}`, key in value ? noSuchChoice(tags) : new Fault("missing-key", `"${key}"`));
    put(index);
    alternatives[index]?.(value);
  };
}
