// The table that the drills without end are set at. The daily set is the same for everyone, and takes neither choice.
import { computed } from "@preact/signals";
import { DEFAULT_GOAL, goalOf } from "../../state/goal.ts";
import { presetsFor } from "../../state/rules-link.ts";
import { practicePlayers, savedGoal } from "../../state/settings.ts";

export const drillTable = computed(() => {
  const rules = practicePlayers.value === 3 ? presetsFor(3)[0]?.rules : undefined;
  const { name, goal } = goalOf(savedGoal.value, rules);
  return { rules, goal: name === DEFAULT_GOAL ? undefined : goal };
});
