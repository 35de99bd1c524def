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
export const inRiichi = (danger: Safety): Safety["opponents"] => danger.opponents.filter(({ riichi }) => riichi);
export const riichiFirst = (danger: Safety): Safety["opponents"] =>
  danger.opponents.toSorted((a, b) => Number(b.riichi) - Number(a.riichi));

/** A line for each opponent that is entered. */
function linesOf(danger: Safety, tile: Tile): string[] {
  return riichiFirst(danger).map(({ seat, tiles }) => {
    const { label, chance } = tiles[riskOf(danger, tile).index] as TileThreat;
    return t.line(windLabel(seat), t.labels[label][0], chance === null ? "" : formatPercent(chance));
  });
}

/** The adviser's chance of dealing in to anyone. Where it has no rows, the chance against the riichi alone. */
export function dangerColumn(state: Reading): HandColumn {
  const danger = state.danger as Safety;
  const rows = state.advice?.rows;
  const hasChances = rows !== undefined || inRiichi(danger).length > 0;
  const chanceOf = (tile: Tile): number =>
    rows?.find(({ discard }) => discard === tile)?.dealInNow ?? riskOf(danger, tile).chance;
  return {
    id: "danger",
    header: t.dealIn,
    help: rows ? t.dealInHelp : t.dealInToRiichiHelp,
    cell: ({ tile }) => (
      <>
        {hasChances && (
          <Bar tone="danger" share={chanceOf(tile) / FULL_SCALE}>
            {formatPercent(chanceOf(tile))}
          </Bar>
        )}
        {linesOf(danger, tile).map((line) => (
          <small key={line}>{line}</small>
        ))}
      </>
    ),
    text: ({ tile }) =>
      [...(hasChances ? [`${t.dealIn} ${formatPercent(chanceOf(tile))}`] : []), ...linesOf(danger, tile)].join(" / "),
    // Chances that read the same keep the order of acceptance.
    ...(hasChances && { merit: ({ tile }) => -Math.round(1000 * chanceOf(tile)) }),
  };
}
