// Every answer that counts, for the progress chart and the daily sets.
import type { PracticeAnswer } from "haisai";
import { isRecord, Shelf } from "../../state/shelf.ts";
import { DRILLS } from "./link.ts";

export interface LoggedAnswer extends PracticeAnswer {
  time: number;
  /** The day of the daily set that it belongs to. */
  daily?: number | undefined;
}

const isDay = (value: unknown): boolean => Number.isInteger(value) && Math.abs(value as number) < 1e7;

const isSound = (value: unknown): value is LoggedAnswer =>
  isRecord(value) &&
  isDay(value.day) &&
  DRILLS.some((drill) => drill === value.drill) &&
  typeof value.right === "boolean" &&
  Number.isFinite(value.time) &&
  (value.daily === undefined || isDay(value.daily));

export const answerLog = new Shelf<LoggedAnswer>("answers", { version: 1, isSound });

/** Only the first answer to a hand counts on a day, or to a drill in a daily set; an import then adds none twice. */
export const answerId = ({ day, daily, drill }: LoggedAnswer, hand: string): string =>
  daily === undefined ? `${day} ${drill} ${hand}` : `daily ${daily} ${drill}`;
