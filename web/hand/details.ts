// All of the view that loads after the first answer; see later.ts.
export { GoalChoice } from "../goal/GoalChoice.tsx";
export { Examples } from "./input/Examples.tsx";
export { OpponentsPanel } from "./input/OpponentsPanel.tsx";
export { SituationPanel } from "./input/SituationPanel.tsx";
export { Results } from "./results/Results.tsx";
export { RulesPanel } from "./rules/RulesPanel.tsx";
export { ShareChoices } from "./share/ShareChoices.tsx";
