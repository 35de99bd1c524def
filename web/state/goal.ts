// What the player plays for, by the name that `readGoal` takes.
import type { AdviceGoal, Rules } from "haisai";
import { attempt, haisai } from "../client/module.ts";
import { text } from "./param.ts";

export const DEFAULT_GOAL = "placement";

export interface ChosenGoal {
  name: string;
  goal: AdviceGoal;
}

/** A goal for another number of players gives way to the default. */
export function goalOf(name: string | undefined, rules: Partial<Rules> | undefined): ChosenGoal {
  const goal = name && attempt(() => haisai.readGoal(name, rules)).value;
  return name && goal ? { name, goal } : { name: DEFAULT_GOAL, goal: DEFAULT_GOAL };
}

/** Its figures, unless it has a name of its own. */
export const nameOfGoal = (goal: AdviceGoal): string =>
  typeof goal === "string" ? goal : goal.places.join("_") + (goal.perThousand ? `~${goal.perThousand}` : "");

/** Any goal that some number of players can have. */
export const goalParam = text((name) => {
  if (attempt(() => haisai.readGoal(name, { players: 3 })).error) haisai.readGoal(name);
  return name;
});
