// What the drills have in common.

import type { AdviceGoal, Position, Problem, Question } from "haisai";
import type { ComponentChildren, JSX } from "preact";
import { goalLine } from "../../board/goal/label.ts";
import { type Phrase, PhraseParts } from "../../board/Phrase.tsx";
import { Tiles } from "../../board/Tile.tsx";
import { OwnHand, type OwnHandProps } from "../../board/table/OwnHand.tsx";
import { tilesOf } from "../../board/tile-text.ts";
import { haisai } from "../../client/module.ts";
import { rulesName } from "../../i18n/rules.ts";
import { windLabel } from "../../i18n/tiles.ts";
import { goalOf, nameOfGoal } from "../../state/goal.ts";
import { presetOf, presets } from "../../state/rules-link.ts";
import { savedGoal } from "../../state/settings.ts";
import { t } from "../messages.ts";
import drillsStyles from "./drills.module.css";
import styles from "./parts.module.css";

export interface DrillProps<Given> {
  problem: Problem;
  question: Question;
  /** Undefined until it is answered. */
  given: Given | undefined;
  onAnswer(answer: Given, right: boolean): Promise<void>;
  /** The way on, to stand under the verdict. */
  onward: ComponentChildren;
}

/** A hand on the felt, under all else that bears on the answer. */
export function Felt({ children, ...hand }: OwnHandProps & { children?: ComponentChildren }): JSX.Element {
  return (
    <div class={styles.problemFelt}>
      {children && (
        <ul class={drillsStyles.problemFacts} aria-label={t.table}>
          {children}
        </ul>
      )}
      <OwnHand {...hand} />
    </div>
  );
}

export function SituationFacts({ problem: { position } }: { problem: Problem }): JSX.Element {
  const { round, seat, dora } = haisai.inspect(position);
  return (
    <>
      <li>{t.round(windLabel(round))}</li>
      <li>{t.seat(windLabel(seat), seat === "E")}</li>
      <li>
        {dora.length > 0 ? t.dora : t.noDora} <Tiles tiles={dora} />
      </li>
    </>
  );
}

/** A problem holds its goal's figures. They go by the saved goal's name if they are its own. */
export function goalNameOf(goal: AdviceGoal, { rules }: Position): string {
  const saved = goalOf(savedGoal.value, rules);
  return nameOfGoal(saved.goal) === nameOfGoal(goal) ? saved.name : nameOfGoal(goal);
}

/** What a link or a reviewed game can add, and neither the felt nor the table shows. */
export function Circumstances({ problem: { position, goal } }: { problem: Problem }): JSX.Element | null {
  const preset = presetOf(position.rules ?? {});
  const isUsual = preset === presets()[0] && position.rules?.length !== "east";
  const hasGoal = typeof goal === "object";
  if (isUsual && !position.seen && !hasGoal) return null;
  return (
    <p class={`note ${styles.circumstances}`}>
      {!isUsual && <span>{rulesName(preset?.key, position.rules?.length)}</span>}
      {hasGoal && <span>{goalLine(goalNameOf(goal, position))}</span>}
      {position.seen && (
        <span>
          {t.seen} <Tiles tiles={tilesOf(position.seen)} wrap />
        </span>
      )}
    </p>
  );
}

interface VerdictProps {
  /** Undefined while the question stands. */
  right: boolean | undefined;
  question: Phrase;
  hint: string | undefined;
  /** Says more than "Right" or "Wrong". */
  headline?: ComponentChildren;
  children?: ComponentChildren;
}

/** The question, and in its place the verdict: one live region, so that a screen reader says each. */
export function Verdict({ right, question, hint, headline, children }: VerdictProps): JSX.Element {
  return (
    <div id="practice-verdict" role="status" data-right={right?.toString()}>
      {right === undefined ? (
        <>
          <p class={drillsStyles.headline}>
            <strong>
              <PhraseParts phrase={question} />
            </strong>
          </p>
          {hint && <p class="note">{hint}</p>}
        </>
      ) : (
        <>
          <p class={drillsStyles.headline}>
            <strong>{right ? t.right : t.wrong}</strong> {headline}
          </p>
          {children}
        </>
      )}
    </div>
  );
}
