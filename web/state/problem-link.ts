// A problem as parameters: its position's, and how it was won or is judged. docs/links.md lists them.
import type { Problem } from "haisai";
import { hrefOf, type Params } from "./address.ts";
import { goalOf, goalParam, nameOfGoal } from "./goal.ts";
import { choice, oneOf, spelled } from "./param.ts";
import { positionParams, readPosition } from "./position-link.ts";
import { type Damage, readParams, writeParams } from "./schema.ts";
import { tiles } from "./tile-params.ts";

/** Spelt as the Hand view spells them. */
const WIN = { win: spelled({ riichi: true }, false), ura: tiles, pay: goalParam };
const ASKING = { by: oneOf(["ron", "tsumo"]), goal: choice(["points", "placement"]) };

/** The problem in the Hand view. Throws the core's refusal for an impossible position. */
export const handParams = ({ position, win, goal }: Problem): Params => ({
  ...positionParams(position),
  ...writeParams(WIN, {
    win: win?.riichi ?? false,
    ura: win?.ura,
    pay: typeof goal === "object" ? nameOfGoal(goal) : undefined,
  }),
});

export const problemParams = (problem: Problem): Params => ({
  ...handParams(problem),
  ...writeParams(ASKING, { by: problem.win?.by, goal: problem.goal === "placement" ? "placement" : "points" }),
});

/** The same for one problem, however its position is written. */
export const problemKey = (problem: Problem): string => hrefOf(problemParams(problem));

/** Undefined for a link without a hand. */
export function readProblem(all: Params, damage: Damage[]): Problem | undefined {
  if (!all.q) return undefined;
  const position = readPosition(all, damage);
  const { by, goal, pay, win, ura } = readParams({ ...WIN, ...ASKING }, all, damage);
  return { position, goal: pay ? goalOf(pay, position.rules).goal : goal, win: by && { by, riichi: win, ura } };
}
