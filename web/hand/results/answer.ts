// What the results are made of, gathered once for the page and for the copied text.
import type { Analysis, DiscardRow } from "haisai";
import { useMemo } from "preact/hooks";
import type { Column } from "../../table/DiscardTable.tsx";
import { dangerColumn } from "../danger/column.tsx";
import { type Scoring, scoringOf } from "../score/scoring.ts";
import type { View } from "../state/link.ts";
import type { Reading } from "../state/reading.ts";
import { valueColumns } from "../value/figures.tsx";
import { type Search, useSearch } from "../value/search.ts";
import { efficiencyColumns } from "./columns.tsx";

export interface HandColumn extends Omit<Column<DiscardRow>, "best"> {
  /** A narrow screen shows one lens at a time. The first is the column's own. */
  lenses: readonly View["show"][];
  /** For the result copied as text; undefined leaves it out. */
  text(row: DiscardRow): string | undefined;
  /** Larger is better. Makes the column sortable and marks its best; undefined while a figure is unknown. */
  merit?(row: DiscardRow): number | undefined;
}

export interface Answer {
  analysis: Analysis;
  /** These two need a whole hand. */
  scoring: Scoring | undefined;
  search: Search | undefined;
  columns: HandColumn[];
}

/** Undefined with 3n tiles, and while a quiz hides it. */
export function useAnswer(state: Reading): Answer | undefined {
  const { analysis, layout, danger } = state;
  const search = useSearch(state);
  const scoring = useMemo(() => (state.turn && !state.hidden ? scoringOf(state) : undefined), [state]);
  if (!analysis || state.hidden) return undefined;
  const columns = [
    ...efficiencyColumns(analysis.discards),
    ...(search
      ? valueColumns(
          search,
          layout.calls.every((call) => call.closed),
        )
      : []),
    ...(danger ? [dangerColumn(danger)] : []),
  ];
  return { analysis, scoring, search, columns };
}
