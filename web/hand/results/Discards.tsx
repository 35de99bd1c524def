// The Hand view's discard table: which rows and columns it shows, and in what order.
import { signal } from "@preact/signals";
import type { DiscardRow } from "haisai";
import type { JSX } from "preact";
import { Segmented } from "../../components/controls.tsx";
import { tileText } from "../../i18n/tiles.ts";
import { DiscardTable } from "../../table/DiscardTable.tsx";
import { FoldSwitch } from "../danger/controls.tsx";
import { NoYakuBadge } from "../score/WaitValues.tsx";
import type { View } from "../state/link.ts";
import type { Reading } from "../state/reading.ts";
import type { HandState } from "../state/store.ts";
import { Controls, LeftOut } from "../value/Controls.tsx";
import { TurnChart } from "../value/TurnChart.tsx";
import type { Answer, HandColumn } from "./answer.ts";
import { t } from "./messages.ts";
import { RowDetail } from "./RowDetail.tsx";

// Beside the picker, as from 900 px or on a phone on its side, the table is narrow again at first.
const narrowQuery = matchMedia("(width < 700px) or ((width < 1130px) and ((width >= 900px) or (height < 500px)))");
const isNarrow = signal(narrowQuery.matches);
narrowQuery.addEventListener("change", () => {
  isNarrow.value = narrowQuery.matches;
});

const meritOf = (column: HandColumn, row: DiscardRow): number => column.merit?.(row) ?? -Number.MAX_VALUE;

/** The rows with the column's best figure; none while all are equal or unknown. */
function bestRows(column: HandColumn, rows: readonly DiscardRow[]): DiscardRow[] {
  const merits = rows.map((row) => meritOf(column, row));
  const best = Math.max(...merits);
  const leaders = rows.filter((_, place) => merits[place] === best);
  return leaders.length < rows.length ? leaders : [];
}

/** In the core's order for folding, or else by the chosen column. */
export function orderedRows({ view, danger }: Reading, { analysis, columns }: Answer): DiscardRow[] {
  const rows = analysis.discards;
  if (danger && view.fold) return danger.discards.flatMap(({ tile }) => rows.filter((row) => row.tile === tile));
  const column = columns.find(({ id }) => id === view.sort);
  return column ? rows.toSorted((a, b) => Math.sign(meritOf(column, b) - meritOf(column, a))) : rows;
}

function Badges({ row, answer }: { row: DiscardRow; answer: Answer }): JSX.Element {
  const causes = [...new Set(row.furiten.map(({ tile }) => tileText(tile)))];
  const values = answer.scoring?.afterDiscard.get(row.tile);
  return (
    <>
      {causes.length > 0 && (
        <span class="badge danger">
          {t.furiten} {causes.join(" ")}
        </span>
      )}
      {values && <NoYakuBadge values={values} />}
    </>
  );
}

export function Discards({ state, answer }: { state: HandState; answer: Answer }): JSX.Element {
  const { view, danger, show } = state;
  const { analysis, search } = answer;
  const lenses = [...new Set(answer.columns.map(({ lenses: [own] }) => own as View["show"]))];
  const lens = lenses.includes(view.show) ? view.show : "efficiency";
  const isInSight = (wanted: readonly View["show"][]): boolean => !isNarrow.value || wanted.includes(lens);
  const columns = answer.columns
    .filter((column) => isInSight(column.lenses))
    .map((column) => ({ ...column, best: column.merit && bestRows(column, analysis.discards) }));
  const isFolding = danger !== undefined && view.fold;
  const sort = answer.columns.some(({ id, merit }) => merit && id === view.sort) ? view.sort : "left";
  const showsValue = search && isInSight(["value"]) ? search : undefined;

  // Every discard from a complete hand is a step back. A safe tile often is one, so danger shows them all.
  const stepsBack = analysis.discards.filter(({ shanten }) => shanten > analysis.shanten);
  const foldsAway = sort === "left" && !isFolding && !(danger && isInSight(["safety"]));
  const folded = foldsAway ? stepsBack.filter((row) => !columns.some(({ best }) => best?.[0] === row)) : [];
  const unfolded = view.open ?? [];
  return (
    <>
      <section class="card stack discards">
        <div class="card-head">
          <h2>{t.discards}</h2>
          {isNarrow.value && lenses.length > 1 && (
            <Segmented
              label={t.lens}
              hideLabel
              choices={lenses.map((value) => ({ value, label: t.lenses[value] }))}
              value={lens}
              onChange={(chosen) => show({ show: chosen })}
            />
          )}
        </div>
        {showsValue && <Controls state={state} search={showsValue} />}
        {danger && <FoldSwitch state={state} danger={danger} />}
        {state.position.riichi !== undefined && <p class="note">{t.locked}</p>}
        <DiscardTable
          rows={orderedRows(state, answer).filter((row) => !folded.includes(row))}
          columns={columns}
          sort={isFolding ? undefined : { by: sort, onChange: (id) => show({ sort: id as View["sort"] }) }}
          badges={(row) => <Badges row={row} answer={answer} />}
          unfolded={unfolded}
          onToggle={(tile) =>
            show({ open: unfolded.includes(tile) ? unfolded.filter((each) => each !== tile) : [...unfolded, tile] })
          }
          detail={(row) => <RowDetail state={state} row={row} scoring={answer.scoring} search={showsValue} />}
          more={{
            rows: folded,
            label: t.stepsBack(folded.length),
            isShown: view.back,
            onToggle: () => show({ back: !view.back }),
          }}
        />
      </section>
      {showsValue && (
        <section class="card stack turn-card">
          <LeftOut search={showsValue} />
          <TurnChart search={showsValue} stepsBack={stepsBack.map(({ tile }) => tile)} />
        </section>
      )}
    </>
  );
}
