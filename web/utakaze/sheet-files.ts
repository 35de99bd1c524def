// A saved table runs from one die to the last page shown, with all its rows.
import type { UtakazeChoice, UtakazeShare } from "haisai";
import { type Cell, csvFile } from "../files/csv.ts";
import { download } from "../files/download.ts";
import { formatPercent } from "../i18n/numbers.ts";
import { formatFraction, MOST_DECIMALS } from "./figures.ts";
import { t } from "./messages.ts";
import { pagesOf } from "./pages.ts";
import { axisLabels, byRow, type Sheet, sheetOf, shownShare } from "./sheet.ts";
import { CHOICES, type Form, OUTCOMES, type State } from "./state.ts";

function wholeSheet(state: State, exactly = false): Sheet {
  const { columns, rows } = pagesOf(state);
  const opponents = state.mode === "opposed" ? { from: rows.limits.from, to: rows.shown.to } : undefined;
  return sheetOf(state, { from: columns.limits.from, to: columns.shown.to }, opponents, exactly);
}

/** A spreadsheet would round a chance just short of 1 up to 100, so that one is written as the page shows it. */
function percentCell(chance: number): Cell {
  const shown = formatPercent(chance, MOST_DECIMALS);
  return shown.startsWith(">") ? shown.replace("%", "") : Number((100 * chance).toPrecision(15));
}

function shareCell(share: UtakazeShare, form: Form): Cell {
  if (form === "percent") return percentCell(share.chance);
  return form === "counts" ? share.count : formatFraction(share);
}

/** A line for each cell, since a cell holds several figures. */
export function saveComparison(state: State): void {
  const { columns, rows } = axisLabels(state);
  const opposed = state.mode === "opposed";
  const figures = CHOICES.flatMap((choice) =>
    opposed ? OUTCOMES.map((outcome) => `${t.choices[choice]} ${t.outcomes[outcome]}`) : t.choices[choice],
  );
  const head = [
    columns,
    rows,
    t.files.better,
    ...[t.files.gap, ...figures].map((name) => `${name} (${t.files.units[state.show]})`),
  ];
  const lines = wholeSheet(state)
    .flat()
    .map(({ dice, row, verdict, gap, shares, rolls, safer }) => [
      dice,
      row,
      t.verdicts[verdict],
      ...[gap, ...shares.normal, ...shares.call].map((share) => shareCell(share, state.show)),
      rolls,
      ...(opposed ? [t.verdicts[state.their], safer ? t.verdicts[safer] : ""] : []),
    ]);
  download(
    `utakaze-${state.mode}.csv`,
    csvFile([[...head, t.files.rolls, ...(opposed ? [t.files.their, t.files.safer] : [])], ...lines]),
  );
}

/** Laid out as on the page. */
export function saveChances(state: State, choice: UtakazeChoice): void {
  const exactly = state.reach === "exactly";
  const { columns, rows } = axisLabels(state, exactly);
  const sheet = wholeSheet(state, exactly);
  const corner = `${rows} \\ ${columns} (${t.files.units[state.show]})`;
  const lines = byRow(sheet).map((cells) => [
    cells[0]?.row ?? "",
    ...cells.map((cell) => shareCell(shownShare(state, cell, choice), state.show)),
  ]);
  const what = state.mode === "check" ? state.reach : `${state.outcome}-against-${state.their}`;
  download(`utakaze-${choice}-${what}.csv`, csvFile([[corner, ...sheet.map(([cell]) => cell?.dice ?? "")], ...lines]));
}
