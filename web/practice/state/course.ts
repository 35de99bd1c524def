// Which problem comes next, and going to it.
import type { Drill, Problem, ProblemLevel, ProblemWish } from "haisai";
import { haisai, randomSeed } from "../../client/module.ts";
import { open, type StepOptions } from "../../state/address.ts";
import { DRILLS } from "../../state/fields.ts";
import { problemKey } from "../../state/problem-link.ts";
import { practiceLevel, practicePlayers } from "../../state/settings.ts";
import { dayAt } from "./days.ts";
import { setGiven } from "./given.ts";
import { type Course, practiceParams } from "./link.ts";
import { ProblemMaker, type Wish } from "./ProblemMaker.ts";
import { dailyMarks, dueCards, recorded } from "./record.ts";
import { drillTable } from "./table.ts";

const maker = new ProblemMaker();
const seeds = new Map<string, number>();

/** The same until its problem has been asked. */
function endlessWish(drill: Drill, level: ProblemLevel): Wish {
  const seed = seeds.get(`${drill} ${level}`) ?? randomSeed();
  seeds.set(`${drill} ${level}`, seed);
  return { drill, level, seed, ...drillTable.peek() };
}

function dailyWishes(day: number): ProblemWish[] {
  const marks = dailyMarks(day);
  return haisai.dailySet(day).filter(({ drill }) => marks[drill] === undefined);
}

/** Makes what may be asked for next. */
export function prepare({ set, day = dayAt(Date.now()), drill, level = practiceLevel.peek() }: Course): void {
  const isHome = !set && !drill;
  const drills = isHome ? DRILLS : drill && !set ? [drill] : [];
  const daily = isHome || set === "daily" ? dailyWishes(day) : [];
  for (const wish of [...daily, ...drills.map((each) => endlessWish(each, level))]) maker.prepare(wish);
}

export interface Step {
  course: Course;
  /** Absent at the end of a set. */
  problem?: Problem | undefined;
}

/** Rejects with `WorkerFailed`. A drill asks its own missed problems first, once they are due. */
export async function nextStep({
  set,
  day = dayAt(Date.now()),
  drill,
  level = practiceLevel.peek(),
}: Course): Promise<Step> {
  await recorded();
  if (set === "daily") {
    const [wish] = dailyWishes(day);
    return { course: { set, day }, problem: wish && (await maker.find(wish)) };
  }
  const due = dueCards(Date.now());
  if (set || !drill) return { course: { set: "due" }, problem: due[0]?.problem };
  const course = { drill, level };
  const missed = due.find(
    (card) => card.drill === drill && (card.problem.position.rules?.players ?? 4) === practicePlayers.peek(),
  );
  if (missed) return { course, problem: missed.problem };
  const wish = endlessWish(drill, level);
  const problem = await maker.find(wish);
  maker.forget(wish);
  seeds.delete(`${drill} ${level}`);
  return { course, problem };
}

/** With its answer hidden, even if it was answered earlier in this visit. */
export function ask({ course, problem }: Step, options?: StepOptions): void {
  if (problem) setGiven(problemKey(problem), undefined);
  open(practiceParams(course, problem), options);
  scrollTo(0, 0);
}
