import type { UtakazeChoice, UtakazeVerdict } from "haisai";
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { Segmented } from "../components/controls.tsx";
import { formatInteger } from "../i18n/numbers.ts";
import { decimalsFor, formatPoints, formatShare } from "./figures.ts";
import { type CellLook, Grid } from "./Grid.tsx";
import styles from "./Grids.module.css";
import { t } from "./messages.ts";
import { type Axes, pagesOf } from "./pages.ts";
import { type AxisLabels, axisLabels, type Sheet, type SheetCell, sheetOf, shownShare } from "./sheet.ts";
import { saveChances, saveComparison } from "./sheet-files.ts";
import { CHOICES, change, type State } from "./state.ts";
import utakazeStyles from "./utakaze.module.css";

const VERDICTS: readonly UtakazeVerdict[] = [...CHOICES, "equal", "impossible"];

function useSheet(state: State, { columns, rows }: Axes, exactly = false): Sheet {
  return useMemo(
    () => sheetOf(state, columns.shown, rows.shown, exactly),
    // The form and the outcome change the cells' widths; a new sheet is fitted and scrolled anew.
    [state.mode, state.their, state.nomatch, state.show, state.outcome, columns.shown.from, rows.shown.from, exactly],
  );
}

const selecting = (state: State) => (dice: number, row: number) =>
  change(state.mode === "check" ? { dice, target: row } : { dice, against: row });

function SaveButton({ table, onClick }: { table: string; onClick: () => void }): JSX.Element {
  return (
    <button type="button" class="button quiet" aria-label={t.tables.save(table)} onClick={onClick}>
      CSV
    </button>
  );
}

/** Names the axes and turns their pages. */
function Pagers({ state, axes, labels }: { state: State; axes: Axes; labels: AxisLabels }): JSX.Element {
  return (
    <div class="row">
      {(["columns", "rows"] as const).map((name) => (
        <label key={name} class={styles.pager}>
          <span>
            {labels[name]} <span aria-hidden="true">{name === "columns" ? "→" : "↓"}</span>
          </span>
          <select
            class="field"
            value={axes[name].shown.from}
            onChange={(event) => change({ [name === "columns" ? "col" : "row"]: +event.currentTarget.value })}
          >
            {axes[name].pages.map(({ from, to }) => (
              <option key={from} value={from}>
                {from}–{to}
              </option>
            ))}
          </select>
        </label>
      ))}
      {state.mode === "opposed" && <span class="badge">{t.ifThey[state.their]}</span>}
    </div>
  );
}

interface OptionProps<Name extends "show" | "reach" | "outcome"> {
  state: State;
  name: Name;
  label: string;
  /** In the order shown. */
  choices: Record<State[Name], string>;
}

function GridOption<Name extends "show" | "reach" | "outcome">(props: OptionProps<Name>): JSX.Element {
  return (
    <Segmented<string>
      label={props.label}
      hideLabel
      choices={Object.entries<string>(props.choices).map(([value, label]) => ({ value, label }))}
      value={props.state[props.name]}
      onChange={(value) => change({ [props.name]: value })}
    />
  );
}

function verdictLook({ verdict, gap, safer }: SheetCell): CellLook {
  const decided = gap.count > 0n;
  const points = formatPoints(gap);
  const spoken = decided ? t.tables.spoken(t.verdicts[verdict], points) : t.verdicts[verdict];
  return {
    content: (
      <>
        <b aria-hidden="true">{t.tables.signs[verdict] + (safer ? "*" : "")}</b>
        {decided && <small aria-hidden="true">{points}</small>}
        <span class="visually-hidden">{safer ? `${spoken}; ${t.tables.safer}` : spoken}</span>
      </>
    ),
    tone: verdict,
    // Most gaps are a few points, and the root keeps those apart.
    strength: decided ? 0.1 + 0.9 * Math.sqrt(gap.chance) : 0,
  };
}

/** On a phone the answer is out of sight from the table, so the selected cell's figures stand here too. */
function SelectedCell({ state, axes }: { state: State; axes: Axes }): JSX.Element {
  const [cell] = sheetOf(state, axes.columns.selected, axes.rows.selected).flat() as [SheetCell];
  const decimals = decimalsFor(cell.gap);
  const figures = [
    ...CHOICES.map((choice) => [t.shortChoices[choice], formatShare(cell.shares[choice][0], state.show, decimals)]),
    [t.tables.gap, state.show === "percent" ? formatPoints(cell.gap, decimals) : formatShare(cell.gap, state.show)],
  ];
  return (
    <p class={styles.selectedCell}>
      <b>{t.tables.place[state.mode](t.diceCount(cell.dice), cell.row)}</b>{" "}
      {figures.map(([name, figure]) => (
        <span key={name}>
          {name} <b>{figure}</b>{" "}
        </span>
      ))}
      {state.show === "counts" && <span>{t.tables.outOf(formatInteger(cell.rolls))}</span>}
    </p>
  );
}

export function ComparisonGrid({ state }: { state: State }): JSX.Element {
  const axes = pagesOf(state);
  const title = t.tables.comparison[state.mode];
  return (
    <section class={`card stack ${styles.comparison}`} data-part="comparison">
      <div class={styles.tableTitle}>
        <h2>{title}</h2>
        <SaveButton table={title} onClick={() => saveComparison(state)} />
      </div>
      <Pagers state={state} axes={axes} labels={axisLabels(state)} />
      <Grid
        label={title}
        corner={axisLabels(state)}
        axes={axes}
        sheet={useSheet(state, axes)}
        look={verdictLook}
        onSelect={selecting(state)}
      />
      <div class={utakazeStyles.action}>
        <SelectedCell state={state} axes={axes} />
        <GridOption state={state} name="show" label={t.tables.form} choices={t.tables.forms} />
      </div>
      <p class={`note ${styles.gridKey}`}>
        {VERDICTS.map((verdict) => (
          <span key={verdict}>
            <b data-verdict={verdict}>{t.tables.signs[verdict]}</b> {t.verdicts[verdict]}{" "}
          </span>
        ))}
        {state.mode === "opposed" && <span>* {t.tables.safer} </span>}
        <span>{t.tables.key}</span>
      </p>
    </section>
  );
}

/** In characters. A fraction takes two lines, and a figure longer than the widest column wraps. */
function widthOf(column: SheetCell[], figure: (cell: SheetCell, choice: UtakazeChoice) => string): number {
  const lines = column.flatMap((cell) => CHOICES.flatMap((choice) => figure(cell, choice).split("/")));
  return Math.max(...lines.map(({ length }) => length));
}

/** Each choice's table, side by side; they scroll as one. */
export function ChanceGrids({ state }: { state: State }): JSX.Element {
  const axes = pagesOf(state);
  const pair = useRef<HTMLDivElement>(null);
  const sheet = useSheet(state, axes, state.reach === "exactly");
  const labels = axisLabels(state, state.reach === "exactly");
  const figure = (cell: SheetCell, choice: UtakazeChoice): string =>
    formatShare(shownShare(state, cell, choice), state.show);
  // Both tables get the same column widths, so that they can scroll as one.
  const widths = new Map(sheet.map((cells) => [cells[0]?.dice, widthOf(cells, figure)]));
  const look = (choice: UtakazeChoice) => (cell: SheetCell) => {
    const { count, chance } = shownShare(state, cell, choice);
    const [above, below] = figure(cell, choice).split("/");
    const content = (
      <span style={{ "--digits": widths.get(cell.dice) }}>
        {above}
        {below && <span class={styles.denominator}>/{below}</span>}
      </span>
    );
    return { content, tone: count > 0n ? choice : "impossible", strength: 0.8 * chance };
  };
  const leader = useRef<EventTarget | null>(null);
  const follow = (scrolled: HTMLElement): void => {
    if (scrolled !== leader.current) return;
    for (const frame of pair.current?.querySelectorAll(".grid-frame") ?? []) {
      if (frame !== scrolled) frame.scrollTo(scrolled.scrollLeft, scrolled.scrollTop);
    }
  };
  // Only the table under the pointer leads: an echo from the other would cut a swipe short.
  const lead = (event: Event): void => {
    leader.current = (event.target as Element).closest(".grid-frame");
  };
  return (
    <>
      <div class="row">
        <Pagers state={state} axes={axes} labels={labels} />
        <GridOption state={state} name="show" label={t.tables.form} choices={t.tables.forms} />
        {state.mode === "check" ? (
          <GridOption state={state} name="reach" label={t.tables.counted} choices={t.tables.reaches} />
        ) : (
          <GridOption state={state} name="outcome" label={t.tables.counted} choices={t.outcomes} />
        )}
      </div>
      <div class={styles.chanceTables} ref={pair} onPointerOver={lead}>
        {CHOICES.map((choice) => (
          <div key={choice}>
            <div class={styles.tableTitle}>
              <h3>{t.verdicts[choice]}</h3>
              <SaveButton table={t.choices[choice]} onClick={() => saveChances(state, choice)} />
            </div>
            <Grid
              label={t.choices[choice]}
              corner={labels}
              axes={axes}
              sheet={sheet}
              look={look(choice)}
              onSelect={selecting(state)}
              onScroll={follow}
            />
          </div>
        ))}
      </div>
      {state.show === "counts" && <p class="note">{t.tables.countsNote}</p>}
    </>
  );
}
