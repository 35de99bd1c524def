// Reads and writes a set of parameters, each declared in one line.
import type { Refusal } from "haisai";
import { attempt } from "../client/module.ts";
import type { Params } from "./address.ts";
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

/** A damaged parameter is added to `damage`, and takes what can be salvaged, or else its fallback. */
export function readParams<Values>(schema: Schema<Values>, all: Params, damage: Damage[]): Values {
  const values = entriesOf(schema).map(([name, param]) => {
    const key = param.key ?? name;
    const text = all[key];
    if (!text) return [name, param.fallback];
    const { value, error } = attempt(() => param.read(text, all));
    if (value === undefined) damage.push({ key, text, refusal: error, allowed: param.allowed?.(all) });
    return [name, value ?? param.salvage?.(text) ?? param.fallback];
  });
  return Object.fromEntries(values);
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

/** The same parameters under other keys, such as `w-river`. */
export const prefixed = <Values>(prefix: string, schema: Schema<Values>): Schema<Values> =>
  Object.fromEntries(
    entriesOf(schema).map(([name, param]) => [name, { ...param, key: prefix + (param.key ?? name) }]),
  ) as Schema<Values>;
