// Every answer that counts, for the progress chart and the daily sets.
import type { Move } from "haisai";
import * as v from "valibot";
import { DRILLS, ofTheCore, time } from "./fields.ts";
import { Shelf } from "./shelf.ts";

/** The total of a payment, the marked waits, or a move. */
export const ANSWER = v.union([v.number(), v.array(v.string()), ofTheCore<Move>()]);
export type Answer = v.InferOutput<typeof ANSWER>;

const day = v.pipe(v.number(), v.integer(), v.minValue(-1e7), v.maxValue(1e7));

const LOGGED_ANSWER = v.object({
  day,
  time,
  drill: v.picklist(DRILLS),
  right: v.boolean(),
  /** Absent for four. */
  players: v.optional(v.literal(3)),
  /** The day of the daily set that it belongs to. */
  daily: v.optional(day),
  /** In a daily set: the problem's key and the answer, so that it can be shown as it was left. */
  given: v.optional(v.object({ key: v.string(), answer: ANSWER })),
});

export type LoggedAnswer = v.InferOutput<typeof LOGGED_ANSWER>;

export const answerLog = new Shelf<LoggedAnswer>("answers", { schema: LOGGED_ANSWER });

/** Only the first answer to a hand counts on a day, or to a drill in a daily set; an import then adds none twice. */
export const answerId = ({ day, daily, drill }: Pick<LoggedAnswer, "day" | "daily" | "drill">, hand: string): string =>
  daily === undefined ? `${day} ${drill} ${hand}` : `daily ${daily} ${drill}`;
