// A view declares its parameters here, a line each, and gets them back typed. docs/links.md lists them all.
import { computed, type ReadonlySignal } from "@preact/signals";
import { open, type Params, params, type StepOptions } from "./address.ts";
import { type Damage, readParams, type Schema, writeParams } from "./schema.ts";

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
  const reading = computed(() => {
    const damage: Damage[] = [];
    return { values: readParams(schema, params.value, damage), damage };
  });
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
