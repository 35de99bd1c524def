// Practice's link: what is being worked through, and the problem at hand. docs/links.md lists the parameters.
import type { InputError, Problem, ProblemLevel, Question } from "haisai";
import { attempt, haisai } from "../../client/module.ts";
import type { Params } from "../../state/address.ts";
import { DRILLS } from "../../state/fields.ts";
import type { ValuesOf } from "../../state/link.ts";
import { named, oneOf, text } from "../../state/param.ts";
import { problemKey, problemParams, readProblem } from "../../state/problem-link.ts";
import { type Damage, readParams, writeParams } from "../../state/schema.ts";
import { dateOf, readDate } from "./days.ts";

export const LEVELS: readonly ProblemLevel[] = ["easy", "medium", "hard"];

const COURSE = {
  drill: oneOf(DRILLS),
  level: oneOf(LEVELS),
  set: oneOf(["daily", "due"]),
  day: named("date", text(readDate, dateOf)),
  page: oneOf(["backup"]),
};

/** Where the next problem comes from: a drill without end, the daily set, or the cards that are due. */
export type Course = Partial<ValuesOf<typeof COURSE>>;

export interface Posed {
  key: string;
  problem: Problem;
  question: Question;
}

export interface PracticeLink {
  course: Course;
  damage: Damage[];
  posed?: Posed;
  /** The link has a hand, but no question can be made of it. */
  unaskable?: { key: string; refusal: InputError | undefined };
}

export const practiceParams = (course: Course = {}, problem?: Problem): Params => ({
  view: "practice",
  ...writeParams(COURSE, course),
  ...(problem && problemParams(problem)),
});

export function readLink(all: Params): PracticeLink {
  const damage: Damage[] = [];
  const course = readParams(COURSE, all, damage);
  const problem = readProblem(all, damage);
  if (!problem) return { course, damage };
  const key = problemKey(problem);
  const { value: question, error } = attempt(() => haisai.questionOf(problem));
  return {
    course,
    damage,
    ...(question ? { posed: { key, problem, question } } : { unaskable: { key, refusal: error } }),
  };
}
