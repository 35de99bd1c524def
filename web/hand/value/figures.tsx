// A row's three figures at the chosen turn, as text and as columns of the discard table.

import type { Goal, Tile, ValueFigures, ValueRow } from "haisai";
import type { JSX } from "preact";
import { Bar } from "../../components/controls.tsx";
import { formatInteger, formatPercent } from "../../i18n/numbers.ts";
import type { HandColumn } from "../results/hand-column.ts";
import styles from "./figures.module.css";
import { t } from "./messages.ts";
import type { Search } from "./search.ts";

export const FIGURES: readonly Goal[] = ["tenpai", "win", "value"];

export const rowOf = ({ rows }: Search, tile: Tile | null): ValueRow | undefined =>
  rows?.find((row) => row.tile === tile);

export const figuresOf = (row: ValueRow, { draws }: Search): ValueFigures => row.byDraws[draws] as ValueFigures;

/** Best first for the goal, at the chosen turn. */
export const rankedRows = (search: Search): ValueRow[] =>
  search.rows?.toSorted((a, b) => figuresOf(a, search).rank - figuresOf(b, search).rank) ?? [];

const MARKS = { detours: "≥", "most-draws": "≈" };

export function figureText(figure: Goal, row: ValueRow, search: Search): string {
  const amount = figuresOf(row, search)[figure];
  const text = figure === "value" ? formatInteger(amount) : formatPercent(amount);
  return row.leftOut && amount > 0 && !/^[<>]/.test(text) ? MARKS[row.leftOut] + text : text;
}

export const figureLine = (figure: Goal, row: ValueRow, search: Search): string =>
  `${t.figures[figure]} ${figureText(figure, row, search)}`;

/** Of a closed tenpai hand. */
export const choiceText = (row: ValueRow, search: Search): string =>
  figuresOf(row, search).riichi ? t.riichi : t.silent;

export function Figure({ figure, tile, search }: { figure: Goal; tile: Tile | null; search: Search }): JSX.Element {
  const row = rowOf(search, tile);
  if (!row) {
    return (
      <span class={`${styles.valueFigure} ${styles.unknown}`}>
        <Bar share={0}>
          <span aria-hidden="true">{search.done ? "–" : "…"}</span>
          <span class="visually-hidden">{search.done && search.rows ? t.notSearched : t.unknown}</span>
        </Bar>
      </span>
    );
  }
  const most = figure === "value" ? Math.max(...(search.rows ?? []).map((each) => figuresOf(each, search).value)) : 1;
  return (
    <span class={search.done ? styles.valueFigure : `${styles.valueFigure} ${styles.rough}`}>
      <Bar share={figuresOf(row, search)[figure] / most}>{figureText(figure, row, search)}</Bar>
    </span>
  );
}

/** Figures that read the same are equally good. */
const MERIT_STEPS = { tenpai: 1000, win: 1000, value: 1 };

export function valueColumns(search: Search, isClosed: boolean): HandColumn[] {
  return FIGURES.map((figure) => {
    const showsChoice = (shanten: number): boolean => figure === "value" && isClosed && shanten === 0;
    return {
      id: figure,
      header: t.figures[figure],
      help: t.help[figure],
      cell({ tile, shanten }) {
        const row = rowOf(search, tile);
        return (
          <>
            <Figure figure={figure} tile={tile} search={search} />
            {showsChoice(shanten) && <small>{row ? choiceText(row, search) : "\u00a0"}</small>}
          </>
        );
      },
      text({ tile, shanten }) {
        const row = rowOf(search, tile);
        return row && figureLine(figure, row, search) + (showsChoice(shanten) ? ` (${choiceText(row, search)})` : "");
      },
      merit({ tile }) {
        const row = rowOf(search, tile);
        return row && Math.round(figuresOf(row, search)[figure] * MERIT_STEPS[figure]);
      },
    };
  });
}
