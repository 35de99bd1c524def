import type { Safety, Wind } from "haisai";
import type { JSX } from "preact";
import { Switch } from "../../components/controls.tsx";
import { chooseTarget } from "../input/targets.ts";
import { opponentSeats } from "../state/seats.ts";
import type { HandState } from "../state/store.ts";
import { riichiFirst } from "./column.tsx";
import styles from "./controls.module.css";
import { t } from "./messages.ts";

export function EnterButton({ state: { danger, layout } }: { state: HandState }): JSX.Element {
  const start = (): void => {
    const seat = (danger && riichiFirst(danger)[0]?.seat) ?? (opponentSeats(layout)[0] as Wind);
    chooseTarget({ seat, field: "river" });
    // The picker lies far from here in the order of the Tab key.
    requestAnimationFrame(() => document.querySelector<HTMLElement>(".opponent-switches :checked")?.focus());
  };
  return (
    <button type="button" class={`button quiet ${styles.enterOpponents}`} onClick={start}>
      {danger ? t.editOpponents : t.facingRiichi}
    </button>
  );
}

export function FoldSwitch({ state, danger }: { state: HandState; danger: Safety }): JSX.Element {
  const note = state.view.fold && danger.safeTurns !== null ? t.safeTurns(danger.safeTurns) : t.foldNote;
  return (
    <div class="fold-controls">
      <Switch
        label={t.fold}
        note={note}
        checked={state.view.fold}
        onChange={(fold) => state.show({ fold, sort: "danger" })}
      />
    </div>
  );
}
