import type { AdviceRow, Move } from "haisai";
import type { JSX } from "preact";
import { formatPercent } from "../../i18n/numbers.ts";
import { goalLabel } from "../goal/label.ts";
import { type Column, MoveList, type MoveListProps } from "../MoveList.tsx";
import { Tile } from "../Tile.tsx";
import { AdviceDetail } from "./AdviceDetail.tsx";
import styles from "./AdviceList.module.css";
import { costText, formatGain, formatWorth } from "./figures.ts";
import { t } from "./messages.ts";
import { moveKey } from "./moves.ts";

interface AdviceListProps
  extends Partial<Pick<MoveListProps<AdviceRow>, "offer" | "dora" | "badges" | "detail" | "control">> {
  /** The whole result of `advise`, in its order. */
  rows: readonly AdviceRow[];
  /** The name of the goal that they were asked under. */
  goal: string;
  /** Its row is marked "Played", and never waits behind the last line. */
  played?: Move | undefined;
  /** Marks the first row "Advised". */
  markAdvised?: boolean | undefined;
  /** The rows after this many wait behind the last line. */
  limit?: number | undefined;
}

const LEAST_SHOWN = 0.001;

function columnsOf(rows: readonly AdviceRow[], goal: string): Column<AdviceRow>[] {
  // On a quiet table the line would say the same of every tile.
  const showsNow = rows.some(({ dealInNow }) => dealInNow >= LEAST_SHOWN);
  const column = (id: keyof typeof t.columns, cell: Column<AdviceRow>["cell"]): Column<AdviceRow> => ({
    id,
    header: t.columns[id][0] as string,
    help: t.columns[id][1] as string,
    entry: id === "dealIn" ? "deal-in" : id === "pay" ? "pay" : undefined,
    cell,
  });
  return [
    column("win", (row) => (
      <>
        {formatPercent(row.win, 0)}
        {row.win > 0 && <small>{t.forWorth(formatWorth(row.winPoints))}</small>}
      </>
    )),
    column("dealIn", (row) => (
      <>
        {formatPercent(row.dealIn, 0)}
        {showsNow && "tile" in row.move && <small>{t.now(formatPercent(row.dealInNow))}</small>}
      </>
    )),
    goal === "points"
      ? column("points", (row) => formatGain(row.points))
      : column("pay", (row) => (
          <>
            {row === rows[0] ? t.bestPay : costText(row.cost).replace(" pt", "")}
            <small data-figure="points">{t.points(formatGain(row.points))}</small>
          </>
        )),
  ];
}

/** The table of moves with the adviser's columns. */
export function AdviceList({ rows, goal, played, markAdvised, limit, badges, ...list }: AdviceListProps): JSX.Element {
  const wasPlayed = ({ move }: AdviceRow): boolean => played !== undefined && moveKey(move) === moveKey(played);
  return (
    <MoveList
      isAdvice
      rows={rows}
      moveOf={({ move }) => move}
      columns={columnsOf(rows, goal)}
      caption={goal === "points" ? undefined : t.payOf(goalLabel(goal))}
      badges={(row) => (
        <>
          {"tiles" in row.move && row.discard && (
            <small class={styles.then}>
              {t.thenDiscard} <Tile tile={row.discard} />
            </small>
          )}
          {markAdvised && row === rows[0] && <span class="badge">{t.advised}</span>}
          {wasPlayed(row) && <span class="badge caution">{t.played}</span>}
          {row.close && row !== rows[0] && <span class={`badge ${styles.close}`}>{t.tooClose}</span>}
          {badges?.(row)}
        </>
      )}
      detail={(row) => <AdviceDetail row={row} rows={rows} offer={list.offer} />}
      more={{
        rows: rows.slice(limit ?? rows.length).filter((row) => !wasPlayed(row)),
        label: (count, isShown) => (isShown ? t.fewer : t.more(count)),
      }}
      {...list}
    />
  );
}
