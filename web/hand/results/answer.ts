// What the results are made of, gathered once for the page and for the copied text.

import type { Analysis } from "haisai";
import { useMemo } from "preact/hooks";
import { dangerColumn } from "../danger/column.tsx";
import { type Scoring, scoringOf } from "../score/scoring.ts";
import { type Lens, lensOf } from "../state/link.ts";
import type { Reading } from "../state/reading.ts";
import { valueColumns } from "../value/figures.tsx";
import { type Search, useSearch } from "../value/search.ts";
import { efficiencyColumns } from "./columns.tsx";
import type { HandColumn } from "./hand-column.ts";

export interface Answer {
  analysis: Analysis;
  /** Needs a whole hand. */
  scoring: Scoring | undefined;
  /** Runs only while its figures are in sight. */
  search: Search | undefined;
  /** Those that this position has, and the one on show. */
  lenses: Lens[];
  lens: Lens;
  /** Of that lens; the adviser's table has its own. */
  columns: HandColumn[];
}

/** For sharing what is on show. */
export const shownAnswer = { current: undefined as Answer | undefined };

function lensesOf({ advice, awaitsAdvice, turn, danger, standardOnly, layout }: Reading): Lens[] {
  // The adviser counts every form, so it has nothing to say of the standard form alone.
  const has = {
    advice: (advice?.rows || awaitsAdvice) && !(standardOnly && layout.drawn),
    efficiency: true,
    value: turn,
    safety: danger,
  };
  return (Object.keys(has) as Lens[]).filter((lens) => has[lens]);
}

function columnsOf(state: Reading, analysis: Analysis, lens: Lens, search: Search | undefined): HandColumn[] {
  if (lens === "efficiency") return efficiencyColumns(analysis.discards);
  if (lens === "safety") return [dangerColumn(state)];
  const isClosed = state.layout.calls.every((call) => call.closed);
  return lens === "value" && search ? valueColumns(search, isClosed) : [];
}

/** Undefined with 3n tiles. */
export function useAnswer(state: Reading): Answer | undefined {
  const { analysis, layout, danger, view } = state;
  const lenses = lensesOf(state);
  const wanted = danger && view.fold ? "safety" : lensOf(view);
  const lens = lenses.includes(wanted) ? wanted : (lenses[0] as Lens);
  const search = useSearch(state, lens === "value" || Boolean(layout.drawn && view.open?.length));
  const scoring = useMemo(() => (state.turn ? scoringOf(state) : undefined), [state]);
  shownAnswer.current = analysis
    ? { analysis, scoring, search, lenses, lens, columns: columnsOf(state, analysis, lens, search) }
    : undefined;
  return shownAnswer.current;
}
