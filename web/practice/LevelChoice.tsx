import type { ProblemLevel } from "haisai";
import type { JSX } from "preact";
import { Segmented } from "../components/controls.tsx";
import { practiceLevel } from "../state/settings.ts";
import { t } from "./messages.ts";
import { LEVELS } from "./state/link.ts";

/** The choice is also kept as the setting. */
export function LevelChoice({
  level,
  onChange,
}: {
  level: ProblemLevel;
  onChange?(level: ProblemLevel): void;
}): JSX.Element {
  return (
    <Segmented
      label={t.level}
      hideLabel
      choices={LEVELS.map((value) => ({ value, label: t.levels[value] }))}
      value={level}
      onChange={(chosen) => {
        practiceLevel.value = chosen;
        onChange?.(chosen);
      }}
    />
  );
}
