// An item as it is stored and exported: its value, under the version of its format.
import * as v from "valibot";

export interface Versioned {
  version: number;
  value: unknown;
}

/** Why an item is left alone: a later release wrote it, or it hasn't the shape of its version. */
export type Unreadable = "newer" | "damaged";
export type Found<Value> =
  | { value: Value; unreadable?: undefined; isDeleted?: undefined }
  | { value?: undefined; unreadable?: Unreadable; isDeleted?: boolean };

export interface Format<Value> {
  /** Of today's version. Keys that it doesn't name are kept. */
  schema: v.GenericSchema<Value>;
  /** The first turns version 1 into version 2, and so on. The schema checks what the last one gives. */
  migrations?: readonly ((value: Record<string, unknown>) => Record<string, unknown>)[];
}

const VERSIONED = v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)), value: v.unknown() });
const FIELDS = v.record(v.string(), v.unknown());

/** What stands where an item was deleted, if its absence has to be told from its never having been there. */
export const DELETED = { deleted: true };
const TRACE = v.object({ deleted: v.literal(true) });

export const versioned = <Value>({ migrations = [] }: Format<Value>, value: Value): Versioned => ({
  version: migrations.length + 1,
  value,
});

export function readVersioned<Value>({ schema, migrations = [] }: Format<Value>, stored: unknown): Found<Value> {
  if (stored === undefined) return {};
  if (!v.is(VERSIONED, stored)) return v.is(TRACE, stored) ? { isDeleted: true } : { unreadable: "damaged" };
  if (stored.version > migrations.length + 1) return { unreadable: "newer" };
  const value = migrations
    .slice(stored.version - 1)
    .reduce((older: unknown, migrate) => (v.is(FIELDS, older) ? migrate(older) : older), stored.value);
  return v.is(schema, value) ? { value } : { unreadable: "damaged" };
}
