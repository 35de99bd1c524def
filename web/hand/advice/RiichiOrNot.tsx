import type { AdviceRow, Move, Tile as TileName } from "haisai";
import type { JSX } from "preact";
import { formatGain, formatWorth } from "../../board/advice/figures.ts";
import { t as advice } from "../../board/advice/messages.ts";
import { isAmong, Tile } from "../../board/Tile.tsx";
import { formatPercent } from "../../i18n/numbers.ts";
import { t } from "./messages.ts";
import styles from "./RiichiOrNot.module.css";

/** The best discard that may declare riichi, with it and without. */
export function RiichiOrNot({
  rows,
  dora,
}: {
  rows: readonly AdviceRow[];
  dora: readonly TileName[];
}): JSX.Element | null {
  const twinOf = (type: Move["type"], { discard }: AdviceRow): AdviceRow | undefined =>
    rows.find((row) => row.move.type === type && row.discard === discard);
  const leader = rows.find((row) => "tile" in row.move && twinOf("riichi", row) && twinOf("discard", row));
  if (!leader?.ron) return null;
  const side = (type: "riichi" | "discard", name: string, ron: number): JSX.Element => {
    const row = twinOf(type, leader) as AdviceRow;
    const figures = [
      [t.ronPays, ron > 0 ? formatWorth(ron) : t.noYaku],
      [advice.columns.win[0], formatPercent(row.win, 0)],
      [advice.columns.dealIn[0], formatPercent(row.dealIn, 0)],
      [advice.columns.points[0], formatGain(row.points)],
    ];
    return (
      <div class={row === leader ? styles.leads : undefined} data-side={type}>
        <h3>
          <Tile tile={row.discard} dora={isAmong(dora, row.discard)} /> {name}
        </h3>
        <dl>
          {figures.map(([label, figure]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{figure}</dd>
            </div>
          ))}
        </dl>
      </div>
    );
  };
  return (
    <section class={styles.riichiOrNot} aria-label={t.riichiOrNot}>
      {side("riichi", advice.moves.riichi, leader.ron.inRiichi)}
      {side("discard", advice.silent, leader.ron.silent)}
    </section>
  );
}
