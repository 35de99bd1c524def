import { InputError } from "haisai";
import type { JSX } from "preact";
import { Alert, Segmented, Switch } from "../../components/controls.tsx";
import { Term } from "../../components/Term.tsx";
import { formatInteger } from "../../i18n/numbers.ts";
import { refusalText } from "../../i18n/refusals.ts";
import type { HandState } from "../state/store.ts";
import styles from "./Controls.module.css";
import { FIGURES, figureLine, rowOf } from "./figures.tsx";
import { t } from "./messages.ts";
import type { Search } from "./search.ts";
import { TurnSlider } from "./TurnSlider.tsx";

interface ControlsProps {
  state: HandState;
  search: Search;
}

/** What the budget kept out, in words. */
function leftOutLines({ rows = [], turn }: Search): string[] {
  const kinds = new Set(rows.flatMap((row) => row.leftOut ?? []));
  if (kinds.size === 0) return [];
  return [t.budget(formatInteger(turn.limits.budget)), ...[...kinds].map((kind) => t.leftOut[kind])];
}

/** For the result copied as text. */
export function searchLines(search: Search): string[] {
  const own = rowOf(search, null);
  return [
    ...(own ? [FIGURES.map((figure) => figureLine(figure, own, search)).join(" | ")] : []),
    ...(search.rows ? [`${t.solo}: ${t.drawsLeft(search.draws)} | ${t.goal}: ${t.figures[search.goal]}`] : []),
    ...leftOutLines(search),
  ];
}

/** It arrives with the last figures, so it lies under them and moves nothing. */
export function LeftOut({ search }: { search: Search }): JSX.Element | null {
  const lines = leftOutLines(search);
  return lines.length > 0 ? <p class="note left-out">{lines.join(" ")}</p> : null;
}

export function Controls({ state, search }: ControlsProps): JSX.Element {
  const { done, rows } = search;
  return (
    <div class={styles.valueControls} data-search={done ? "done" : rows ? "refining" : "searching"}>
      <TurnSlider state={state} turn={search.turn} />
      <div class={styles.withTerm}>
        <Term help={t.goalHelp}>{t.goal}</Term>
        <Segmented
          label={t.goal}
          hideLabel
          choices={FIGURES.toReversed().map((value) => ({ value, label: t.figures[value] }))}
          value={search.goal}
          onChange={(goal) => state.show({ goal })}
        />
      </div>
      <div class={styles.withTerm}>
        <Switch label={t.detours} checked={search.detours} onChange={(detours) => state.show({ detours })} />
        <Term help={t.detoursHelp} label={t.about(t.detours)}>
          ?
        </Term>
      </div>
      {!done && <span class={styles.progress} role="progressbar" aria-label={rows ? t.refining : t.searching} />}
      {search.failure instanceof InputError && <Alert>{refusalText(search.failure)}</Alert>}
    </div>
  );
}
