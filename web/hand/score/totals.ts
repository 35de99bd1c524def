// A win's one total, for the felt and the win's row. The adviser's figure for it is a mean over the ura dora.
import { t as advice } from "../../board/advice/messages.ts";
import { t as scores } from "../../board/score/messages.ts";
import { headline, isPaid, WAYS } from "../../board/score/wording.ts";
import { haisai } from "../../client/module.ts";
import { formatInteger } from "../../i18n/numbers.ts";
import { t } from "../messages.ts";
import type { Reading } from "../state/reading.ts";
import { winOf } from "./win.ts";

/** "Ron 7,700 · Tsumo 8,000", of a complete hand of 14 tiles. */
export function totalsLine(state: Reading): string {
  const { sheet } = winOf(state);
  return WAYS.map((way) => `${scores.ways[way][0]} ${headline(sheet[way])}`).join(" · ");
}

/** Of the win that the player may take now, on the tile drawn or on offer. */
export function takingTheWin(state: Reading): string | undefined {
  const { position, layout } = state;
  const sheet = layout.drawn ? winOf(state).sheet : undefined;
  const ron = haisai.winnings(position).ron;
  const points = sheet ? isPaid(sheet.tsumo) && headline(sheet.tsumo) : ron !== null && formatInteger(ron);
  if (!points) return undefined;
  return [
    t.takeTheWin(points),
    ...(sheet && isPaid(sheet.ron) && headline(sheet.ron) !== points ? [t.byRon(headline(sheet.ron))] : []),
    ...(position.riichi === undefined ? [] : [t.uraMayAdd]),
  ].join(advice.joiner);
}
