// The tables of a check and of an opposed roll, in the one shape that the page draws and saves.
import type { UtakazeAdvice, UtakazeChoice, UtakazeRange, UtakazeShare } from "haisai";
import { haisai } from "../client/module.ts";
import { t } from "./messages.ts";
import { OUTCOMES, type State } from "./state.ts";

export interface SheetCell extends UtakazeAdvice {
  /** The target, or the opponent's dice. */
  row: number;
  /** For each choice: its successes; or its wins, draws and losses. */
  shares: Record<UtakazeChoice, [UtakazeShare, ...UtakazeShare[]]>;
  safer: UtakazeChoice | null;
}

/** By column, and then by row. */
export type Sheet = SheetCell[][];

/** Without `rows`, the sheet has every row that matters for these columns. */
export function sheetOf(
  state: State,
  dice: UtakazeRange | number,
  rows?: UtakazeRange | number,
  exactly = false,
): Sheet {
  const noMatch = state.nomatch;
  if (state.mode === "check") {
    return haisai.utakazeTable({ dice, target: rows, noMatch, exactly }).map((cells) =>
      cells.map(({ target, normal, call, ...advice }) => ({
        ...advice,
        row: target,
        shares: { normal: [normal], call: [call] },
        safer: null,
      })),
    );
  }
  const theirs = { dice: rows ?? dice, call: state.their === "call" };
  return haisai.utakazeOpposedTable({ dice }, theirs, { noMatch }).map((cells) =>
    cells.map(({ theirDice, normal, call, ...advice }) => ({
      ...advice,
      row: theirDice,
      shares: { normal: [normal.win, normal.draw, normal.lose], call: [call.win, call.draw, call.lose] },
    })),
  );
}

/** The share that the two tables side by side show. */
export const shownShare = (state: State, { shares }: SheetCell, choice: UtakazeChoice): UtakazeShare =>
  shares[choice][OUTCOMES.indexOf(state.outcome)] ?? shares[choice][0];

export const byRow = (sheet: Sheet): SheetCell[][] =>
  (sheet[0] ?? []).map((_, row) => sheet.map((column) => column[row] as SheetCell));

export interface AxisLabels {
  columns: string;
  rows: string;
}

export const axisLabels = ({ mode }: State, exactly = false): AxisLabels =>
  mode === "check" ? { columns: t.dice, rows: exactly ? t.level : t.target } : { columns: t.myDice, rows: t.theirDice };
