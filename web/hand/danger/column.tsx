import "./danger.css";
import type { DiscardRisk, Safety, SafetyLabel, Tile, TileThreat } from "haisai";
import { Bar } from "../../components/controls.tsx";
import { formatPercent } from "../../i18n/numbers.ts";
import { windLabel } from "../../i18n/tiles.ts";
import type { HandColumn } from "../results/answer.ts";
import { t } from "./messages.ts";

/** The chance that fills a bar, and gives the map its deepest tint. */
export const FULL_SCALE = 0.2;

/** Without riichi, only these labels say anything. */
export const MARKS: Partial<Record<SafetyLabel, "safe" | "suji" | "wall">> = {
  genbutsu: "safe",
  passed: "safe",
  noWait: "safe",
  suji: "suji",
  noChance: "wall",
};

export const riskOf = (danger: Safety, tile: Tile): DiscardRisk =>
  danger.discards.find((risk) => risk.tile === tile) as DiscardRisk;
export const inRiichi = (danger: Safety): Safety["opponents"] => danger.opponents.filter(({ riichi }) => riichi);
export const riichiFirst = (danger: Safety): Safety["opponents"] =>
  danger.opponents.toSorted((a, b) => Number(b.riichi) - Number(a.riichi));

/** A line for each riichi, and for each other player against whom there is something to say. */
function linesOf(danger: Safety, tile: Tile): string[] {
  const several = inRiichi(danger).length > 1;
  return riichiFirst(danger).flatMap(({ seat, tiles }) => {
    const { label, chance } = tiles[riskOf(danger, tile).index] as TileThreat;
    if (chance === null && !MARKS[label]) return [];
    const who = danger.opponents.length > 1 ? windLabel(seat) : "";
    return [t.line(who, t.labels[label][0], several && chance !== null ? formatPercent(chance) : "")];
  });
}

export function dangerColumn(danger: Safety): HandColumn {
  const isRiichi = inRiichi(danger).length > 0;
  const chanceOf = (tile: Tile): number => riskOf(danger, tile).chance;
  return {
    id: "danger",
    lenses: ["safety"],
    header: isRiichi ? t.dealIn : t.danger,
    help: isRiichi ? t.dealInHelp : t.dangerHelp,
    cell({ tile }) {
      const lines = linesOf(danger, tile);
      return (
        <>
          {isRiichi && (
            <Bar tone="danger" share={chanceOf(tile) / FULL_SCALE}>
              {formatPercent(chanceOf(tile))}
            </Bar>
          )}
          {!isRiichi && lines.length === 0 && "–"}
          {lines.map((line) => (
            <small key={line}>{line}</small>
          ))}
        </>
      );
    },
    text: ({ tile }) =>
      [...(isRiichi ? [`${t.dealIn} ${formatPercent(chanceOf(tile))}`] : []), ...linesOf(danger, tile)].join(" / "),
    ...(isRiichi && { merit: ({ tile }) => -chanceOf(tile) }),
  };
}
