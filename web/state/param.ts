// The kinds of value that a link's parameter or a setting can hold.
import { attempt } from "../client/module.ts";
import type { Params } from "./address.ts";

export interface Range {
  from: number;
  to: number;
}

export interface Param<Value> {
  /** Stands in for absent or damaged text, and is left out when written. */
  fallback: Value;
  /** Undefined, or the core's refusal thrown, for damaged text. `all` is the whole link. */
  read(text: string, all: Params): Value | undefined;
  write(value: NonNullable<Value>): string;
  /** What can be kept of damaged text. */
  salvage?(text: string): Value | undefined;
  /** For the alert on a damaged link. */
  allowed?(all: Params): Range | readonly (string | number)[];
  /** Its name in the link, if that differs from its name in the code. */
  key?: string;
  /** Written even at its fallback, so that the link keeps its meaning if the fallback changes. */
  always?: boolean;
}

/** A function where it depends on the core, which loads later, or on another parameter. */
type Lazy<Value> = Value | ((all: Params) => Value);
const resolve = <Value extends object>(lazy: Lazy<Value>, all: Params): Value =>
  typeof lazy === "function" ? lazy(all) : lazy;

/** The page's one reader of whole numbers, in plain or full-width digits. Undefined for other text, or out of `range`. */
export function readInteger(text: string, range?: Range): number | undefined {
  const digits = text.normalize("NFKC").trim();
  const value = /^-?\d+$/.test(digits) ? Number(digits) : Number.NaN;
  const { from, to } = range ?? { from: 0, to: Number.MAX_SAFE_INTEGER };
  return value >= from && value <= to ? value || 0 : undefined;
}

export function integer(range: Lazy<Range>): Param<number | undefined>;
export function integer(range: Lazy<Range>, fallback: number): Param<number>;
export function integer(range: Lazy<Range>, fallback?: number): Param<number | undefined> {
  const allowed = (all: Params): Range => resolve(range, all);
  return { fallback, allowed, read: (text, all) => readInteger(text, allowed(all)), write: String };
}

/** A whole number whose limits the core checks. */
export const anyInteger: Param<number | undefined> = {
  fallback: undefined,
  read: (text) => readInteger(text, { from: -Number.MAX_SAFE_INTEGER, to: Number.MAX_SAFE_INTEGER }),
  write: String,
};

/** One of some words or numbers, or none. */
export function oneOf<const Value extends string | number>(values: Lazy<readonly Value[]>): Param<Value | undefined> {
  const allowed = (all: Params): readonly Value[] => resolve(values, all);
  const read = (text: string, all: Params): Value | undefined => allowed(all).find((value) => String(value) === text);
  return { fallback: undefined, allowed, read, write: String };
}

/** One of some words or numbers, of which the first is the fallback. */
export const choice = <const Value extends string | number>(values: readonly [Value, ...Value[]]): Param<Value> => ({
  ...oneOf(values),
  fallback: values[0],
});

/** Values that the link spells in words of its own, as in `spelled({ on: true, off: false }, true)`. */
export function spelled<Value>(words: Record<string, Value>): Param<Value | undefined>;
export function spelled<Value>(words: Record<string, Value>, fallback: Value): Param<Value>;
export function spelled<Value>(words: Record<string, Value>, fallback?: Value): Param<Value | undefined> {
  const pairs = Object.entries(words);
  return {
    fallback,
    allowed: () => Object.keys(words),
    read: (text) => pairs.find(([word]) => word === text)?.[1],
    write: (value) => pairs.find(([, each]) => each === value)?.[0] ?? "",
  };
}

/** Written as `1` when on. */
export const flag: Param<boolean> = spelled({ 1: true, 0: false }, false);

/** Any text, or text that `read` checks and converts. */
export const text = <Value = string>(
  read: (text: string, all: Params) => Value | undefined = (given) => given as Value,
  write: (value: Value) => string = String,
): Param<Value | undefined> => ({ fallback: undefined, read, write });

/** Values joined by hyphens, which chat programs leave in a link. */
export function list<Value>(item: Param<Value | undefined>): Param<Value[] | undefined> {
  const wordsOf = (given: string): string[] => given.split("-").filter(Boolean);
  return {
    fallback: undefined,
    salvage: (given) => wordsOf(given).flatMap((word) => attempt(() => item.read(word, {})).value ?? []),
    read(given, all) {
      const values = wordsOf(given).map((word) => item.read(word, all));
      return values.includes(undefined) ? undefined : (values as Value[]);
    },
    write: (values) => values.map((value) => item.write(value as NonNullable<Value>)).join("-"),
  };
}

export const named = <Value>(key: string, param: Param<Value>): Param<Value> => ({ ...param, key });
export const always = <Value>(param: Param<Value>): Param<Value> => ({ ...param, always: true });
