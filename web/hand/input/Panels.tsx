import type { JSX } from "preact";
import { goalLabel } from "../../board/goal/label.ts";
import { t as goals } from "../../board/goal/messages.ts";
import { Fold } from "../../components/Fold.tsx";
import { presetName } from "../../i18n/rules.ts";
import { presetOf } from "../../state/rules-link.ts";
import handStyles from "../hand.module.css";
import { details } from "../later.ts";
import type { HandState } from "../state/store.ts";
import entriesStyles from "./entries.module.css";
import { t } from "./messages.ts";
import styles from "./Panels.module.css";
import { tablePanelOpen } from "./targets.ts";

const titled = (title: string, note: string): JSX.Element => (
  <>
    {title}
    <small class={handStyles.summaryNote}>{note}</small>
  </>
);

/** The folds under the picker. What they hold loads later. */
export function Panels({ state }: { state: HandState }): JSX.Element {
  const inside = details.value;
  const onToggle = (isOpen: boolean): void => {
    tablePanelOpen.value = isOpen;
  };
  return (
    <>
      <Fold
        class={`card ${styles.tablePanel}`}
        summary={titled(t.table, t.tableNote)}
        control={{ isOpen: tablePanelOpen.value, onToggle }}
      >
        {inside && <inside.SituationPanel state={state} />}
      </Fold>
      <Fold class={`card ${entriesStyles.opponentsPanel}`} summary={titled(t.opponents, t.opponentsNote)}>
        {inside && <inside.OpponentsPanel state={state} />}
      </Fold>
      <Fold
        class={`card ${entriesStyles.rulesPanel}`}
        summary={titled(t.rules, presetName(presetOf(state.layout.rules)?.key))}
      >
        {inside && <inside.RulesPanel state={state} />}
      </Fold>
      <Fold class="card goal-panel" summary={titled(goals.goal, goalLabel(state.goal.name))}>
        {inside && <inside.GoalChoice name={state.view.pay} rules={state.layout.rules} onChange={state.chooseGoal} />}
      </Fold>
      <Fold class="card" summary={t.examples}>
        {inside && <inside.Examples state={state} />}
      </Fold>
    </>
  );
}
