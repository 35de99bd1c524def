// A view declares its parameters here, a line each, and gets them back typed. docs/links.md lists them all.
import { computed, type ReadonlySignal } from "@preact/signals";
import type { Refusal } from "haisai";
import { attempt } from "../core/module.ts";
import { open, type Params, params, type StepOptions } from "./address.ts";
import type { Param, Range } from "./param.ts";

export type Schema<Values> = { [Name in keyof Values]: Param<Values[Name]> };

/** A parameter that could not be read in full. */
export interface Damage {
  key: string;
  text: string;
  refusal?: Refusal | undefined;
  allowed?: Range | readonly (string | number)[] | undefined;
}

const entriesOf = <Values>(schema: Schema<Values>) =>
  Object.entries(schema) as [keyof Values & string, Param<unknown>][];

/** A damaged parameter takes its fallback. */
export function readParams<Values>(schema: Schema<Values>, all: Params): { values: Values; damage: Damage[] } {
  const damage: Damage[] = [];
  const values = entriesOf(schema).map(([name, param]) => {
    const key = param.key ?? name;
    const text = all[key];
    if (!text) return [name, param.fallback];
    const { value, error } = attempt(() => param.read(text, all));
    if (value === undefined) damage.push({ key, text, refusal: error, allowed: param.allowed?.(all) });
    return [name, value ?? param.fallback];
  });
  return { values: Object.fromEntries(values), damage };
}

/** Has a key for each name in `values`; one that the link leaves out is undefined. */
export function writeParams<Values>(schema: Schema<Values>, values: NoInfer<Partial<Values>>): Params {
  const written = entriesOf(schema)
    .filter(([name]) => name in values)
    .map(([name, param]) => {
      const value = values[name] ?? undefined;
      const isSaid = value !== undefined && (param.always || value !== param.fallback);
      return [param.key ?? name, isSaid ? param.write(value as NonNullable<unknown>) : undefined];
    });
  return Object.fromEntries(written);
}

export interface Link<Values> {
  /** What the address says now. */
  values: ReadonlySignal<Values>;
  /** For `<DamagedLink>`. */
  damage: ReadonlySignal<Damage[]>;
  /** The address of the present values with `changes`, for `AppLink` or `linkOf`. It holds no damage. */
  paramsWith(changes?: Partial<Values>): Params;
  /** Goes there. */
  set(changes: Partial<Values>, options?: StepOptions): void;
}

export function defineLink<Values>(view: string, schema: Schema<Values>): Link<Values> {
  const reading = computed(() => readParams(schema, params.value));
  const paramsWith = (changes?: Partial<Values>): Params => ({
    view,
    ...writeParams(schema, { ...reading.value.values, ...changes }),
  });
  return {
    values: computed(() => reading.value.values),
    damage: computed(() => reading.value.damage),
    paramsWith,
    set: (changes, options) => open(paramsWith(changes), options),
  };
}

export type ValuesOf<Of> = Of extends Link<infer Values> ? Values : Of extends Schema<infer Values> ? Values : never;
