// Two rows as the words that a reason compares. Every figure is the row's own.
import type { AdviceRow, Move, Offer, Yaku } from "haisai";
import { formatPercent } from "../../../i18n/numbers.ts";
import { drawn, type Prose, term } from "../../prose.tsx";
import { yakuInProse } from "../../score/yaku-names.ts";
import { formatApart, formatGain, formatWorth } from "../figures.ts";
import { t } from "../messages.ts";
import { isAlike, moveWord, tilesOfMove } from "../moves.ts";
import type { Side } from "./messages.ts";

/** A hand that pushes this much pushes anything. */
const ANY_RISK = 0.3;

export const yakuTerm = (yaku: Yaku): Prose => term(yaku, yakuInProse(yaku));

function nameOf(move: Move, other: Move, offer: Offer | undefined): Prose {
  const tiles = drawn(...tilesOfMove(move));
  if ("tile" in move) {
    const isSameTile = "tile" in other && other.tile === move.tile && other.type !== move.type;
    return isSameTile ? t.names.sameTile[move.type] : t.names[move.type](tiles);
  }
  if ("tiles" in move) {
    const word = moveWord(move);
    return isAlike(move) && other.type !== move.type ? t.names.callAlike(word) : t.names.call(word, tiles);
  }
  return move.type === "win" ? t.names.win(moveWord(move, offer)) : t.names[move.type];
}

/** A mean over the ura dora or over several waits is only about so much. */
function worthText(points: number, isExact: boolean): string {
  const text = t.points(formatWorth(points));
  return isExact && Math.round(points) % 100 === 0 ? text : t.about(text);
}

export function sideOf(row: AdviceRow, other: AdviceRow, offer: Offer | undefined): Side {
  const chance = (figure: "win" | "dealIn" | "dealInNow" | "tenpaiAtDraw", decimals = 0): string =>
    row === other ? formatPercent(row[figure], decimals) : formatApart(row[figure], other[figure], decimals)[0];
  const declares = row.move.type === "riichi";
  const [likeliest] = row.yaku;
  return {
    move: nameOf(row.move, other.move, offer),
    win: chance("win"),
    dealIn: chance("dealIn"),
    dealInNow: formatPercent(row.dealInNow),
    tenpaiAtDraw: chance("tenpaiAtDraw"),
    worth: worthText(row.winPoints, row.move.type === "win"),
    ron: worthText((declares ? row.ron?.inRiichi : row.ron?.silent) ?? 0, !declares),
    points: t.points(formatGain(row.points)),
    shanten: term(row.shanten ? "shanten" : "tenpai", t.shanten(row.shanten ?? 0)),
    left: row.left,
    goodLeft: row.goodLeft ?? 0,
    waits: drawn(...row.accepts),
    dora: row.dora,
    yaku: likeliest && yakuTerm(likeliest.yaku),
    pushLimit: row.pushLimit !== null && row.pushLimit < ANY_RISK ? formatPercent(row.pushLimit) : undefined,
  };
}
