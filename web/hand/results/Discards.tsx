// The discards by one measure alone: their acceptance, their solo value or their danger.

import type { DiscardRow, Move } from "haisai";
import type { JSX } from "preact";
import { MoveList } from "../../board/MoveList.tsx";
import { FoldSwitch } from "../danger/controls.tsx";
import type { View } from "../state/link.ts";
import type { Reading } from "../state/reading.ts";
import type { HandState } from "../state/store.ts";
import { Controls, LeftOut } from "../value/Controls.tsx";
import { t as value } from "../value/messages.ts";
import { TurnChart } from "../value/TurnChart.tsx";
import type { Answer } from "./answer.ts";
import { foldsInLink } from "./folds.ts";
import type { HandColumn } from "./hand-column.ts";
import { t } from "./messages.ts";
import { RowBadges } from "./RowBadges.tsx";
import { RowDetail } from "./RowDetail.tsx";

const moveOf = ({ tile }: DiscardRow): Move => ({ type: "discard", tile });

const meritOf = (column: HandColumn, row: DiscardRow): number => column.merit?.(row) ?? -Number.MAX_VALUE;

/** The rows with the column's best figure; none while all are equal or unknown. */
function bestRows(column: HandColumn, rows: readonly DiscardRow[]): DiscardRow[] {
  const merits = rows.map((row) => meritOf(column, row));
  const best = Math.max(...merits);
  const leaders = rows.filter((_, place) => merits[place] === best);
  return leaders.length < rows.length ? leaders : [];
}

function sortOf({ view, danger }: Reading, { columns }: Answer): string {
  if (danger && view.fold) return "fold";
  return columns.some(({ id, merit }) => merit && id === view.sort) ? view.sort : "left";
}

export function orderedRows(state: Reading, answer: Answer): DiscardRow[] {
  const rows = answer.analysis.discards;
  const sort = sortOf(state, answer);
  if (sort === "fold")
    return state.danger?.discards.flatMap(({ tile }) => rows.filter((row) => row.tile === tile)) ?? [];
  const column = answer.columns.find(({ id }) => id === sort);
  return column ? rows.toSorted((a, b) => Math.sign(meritOf(column, b) - meritOf(column, a))) : rows;
}

export function Discards({ state, answer }: { state: HandState; answer: Answer }): JSX.Element {
  const { view, danger, show } = state;
  const { analysis, lens } = answer;
  const search = lens === "value" ? answer.search : undefined;
  const columns = answer.columns.map((column) => ({
    ...column,
    best: column.merit && bestRows(column, analysis.discards),
  }));
  const sort = sortOf(state, answer);

  // Every discard from a complete hand is a step back. A safe tile often is one, so danger shows them all.
  const stepsBack = analysis.discards.filter(({ shanten }) => shanten > analysis.shanten);
  const foldsAway = sort === "left" && lens !== "safety";
  const folded = foldsAway ? stepsBack.filter((row) => !columns.some(({ best }) => best?.[0] === row)) : [];
  return (
    <>
      {search && <p class="note">{value.alone}</p>}
      {search && <Controls state={state} search={search} />}
      {danger && lens === "safety" && <FoldSwitch state={state} danger={danger} />}
      <MoveList
        rows={orderedRows(state, answer)}
        moveOf={moveOf}
        dora={state.layout.dora}
        columns={columns}
        sort={view.fold && danger ? undefined : { by: sort, onChange: (id) => show({ sort: id as View["sort"] }) }}
        badges={(row) => <RowBadges row={row} answer={answer} />}
        detail={(row) => <RowDetail state={state} row={row} answer={answer} />}
        more={{ rows: folded, label: t.stepsBack }}
        control={foldsInLink(state, analysis.discards.map(moveOf))}
      />
      {search && <LeftOut search={search} />}
      {search && <TurnChart search={search} stepsBack={stepsBack.map(({ tile }) => tile)} />}
    </>
  );
}
