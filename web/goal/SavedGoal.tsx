import type { Rules } from "haisai";
import type { JSX } from "preact";
import { savedGoal } from "../state/settings.ts";
import { GoalChoice } from "./GoalChoice.tsx";

/** The choice that every view shares. */
export function SavedGoal({ rules }: { rules: Partial<Rules> | undefined }): JSX.Element {
  const save = (name: string | undefined): void => {
    savedGoal.value = name;
  };
  return <GoalChoice name={savedGoal.value} rules={rules} onChange={save} />;
}
