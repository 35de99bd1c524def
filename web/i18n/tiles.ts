import type { Tile, Wind } from "haisai";
import { WINDS } from "../board/winds.ts";
import { messages } from "./language.ts";

const t = messages(
  {
    honours: ["East", "South", "West", "North", "White dragon", "Green dragon", "Red dragon"],
    shortHonours: ["East", "South", "West", "North", "White", "Green", "Red"],
    number: (rank: number, suit: number) => `${rank === 0 ? "Red 5" : rank} ${["characters", "dots", "bamboo"][suit]}`,
    player: (wind: string) => wind,
    joiner: ", ",
  },
  {
    honours: [..."東南西北白發中"],
    shortHonours: [..."東南西北白發中"],
    number: (rank, suit) => `${rank === 0 ? "赤五" : "一二三四五六七八九"[rank - 1]}${"萬筒索"[suit]}`,
    player: (wind) => `${wind}家`,
    joiner: "、",
  },
);

const rankOf = (tile: Tile): number => Number(tile[0]);
const isHonour = (tile: Tile): boolean => tile[1] === "z";

/** In full, as a screen reader says it: "3 characters", "三萬". */
export function tileLabel(tile: Tile): string {
  return isHonour(tile)
    ? (t.honours[rankOf(tile) - 1] as string)
    : t.number(rankOf(tile), "mps".indexOf(tile[1] as string));
}

export const tileLabels = (tiles: readonly Tile[]): string => tiles.map(tileLabel).join(t.joiner);

/** Within a sentence: "3m", "East", "東". */
export function tileText(tile: Tile): string {
  return isHonour(tile) ? (t.shortHonours[rankOf(tile) - 1] as string) : tile;
}

export const windLabel = (wind: Wind): string => t.honours[WINDS.indexOf(wind)] as string;
/** Whoever sits there: "West", "西家". */
export const playerLabel = (seat: Wind): string => t.player(windLabel(seat));
