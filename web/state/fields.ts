// The schemas of what several stored formats hold.
import type { Drill, Rules } from "haisai";
import * as v from "valibot";

export const DRILLS = [
  "discard",
  "push-fold",
  "call",
  "riichi",
  "last-round",
  "waits",
  "scoring",
] as const satisfies Drill[];

export const count = v.pipe(v.number(), v.integer(), v.minValue(0));
export const player = v.pipe(count, v.maxValue(3));

const LAST_DATE = 8.64e15;
/** In milliseconds since 1970. */
export const time = v.pipe(v.number(), v.minValue(-LAST_DATE), v.maxValue(LAST_DATE));

/** A record of the core's, which checks its fields whenever it is handed one. */
export const ofTheCore = <Value>(): v.GenericSchema<Value> =>
  v.custom<Value>((value) => v.is(v.looseObject({}), value));

export const rules = ofTheCore<Rules>();
