import "./column.module.css";
import type { DiscardRisk, Safety, Tile, TileThreat } from "haisai";
import { Bar } from "../../components/controls.tsx";
import { formatPercent } from "../../i18n/numbers.ts";
import { windLabel } from "../../i18n/tiles.ts";
import type { HandColumn } from "../results/hand-column.ts";
import type { Reading } from "../state/reading.ts";
import { t } from "./messages.ts";

/** The chance that fills a bar, and gives the map its deepest tint. */
export const FULL_SCALE = 0.2;

export const riskOf = (danger: Safety, tile: Tile): DiscardRisk =>
  danger.discards.find((risk) => risk.tile === tile) as DiscardRisk;
export const riichiFirst = (danger: Safety): Safety["opponents"] =>
  danger.opponents.toSorted((a, b) => Number(b.riichi) - Number(a.riichi));

/** A line for each opponent that is entered. */
function linesOf(danger: Safety, tile: Tile): string[] {
  return riichiFirst(danger).map(({ seat, tiles }) => {
    const { label, chance } = tiles[riskOf(danger, tile).index] as TileThreat;
    return t.line(windLabel(seat), t.labels[label][0], formatPercent(chance));
  });
}

/** The chance of dealing in to anyone, and under it each opponent's part. */
export function dangerColumn(state: Reading): HandColumn {
  const danger = state.danger as Safety;
  const chanceOf = (tile: Tile): number => riskOf(danger, tile).chance;
  return {
    id: "danger",
    header: t.dealIn,
    help: t.dealInHelp,
    cell: ({ tile }) => (
      <>
        <Bar tone="danger" share={chanceOf(tile) / FULL_SCALE}>
          {formatPercent(chanceOf(tile))}
        </Bar>
        {linesOf(danger, tile).map((line) => (
          <small key={line}>{line}</small>
        ))}
      </>
    ),
    text: ({ tile }) => [`${t.dealIn} ${formatPercent(chanceOf(tile))}`, ...linesOf(danger, tile)].join(" / "),
    // Chances that read the same keep the order of acceptance.
    merit: ({ tile }) => -Math.round(1000 * chanceOf(tile)),
  };
}
