import type { AdviceRow, Tile } from "haisai";
import { t as advice } from "../../board/advice/messages.ts";
import { moveText, tilesOfMove } from "../../board/advice/moves.ts";
import { reasonLine } from "../../board/advice/reasons/reasons.ts";
import { joined, type Prose } from "../../board/prose.tsx";
import { isAmong } from "../../board/Tile.tsx";
import { takingTheWin } from "../score/totals.ts";
import type { Reading } from "../state/reading.ts";
import { t } from "./messages.ts";

export interface VerdictMove {
  /** Null lies face down. */
  tile: Tile | null;
  /** The tile is one of the hand to let go; or another's, to let go by. */
  isDiscard?: boolean;
  isPassed?: boolean;
  text: string;
  reason: Prose;
}

/** Of a tile on offer that is one of the waits, and yet no win. */
function whyNoRon({ analysis, position }: Reading, rows: readonly AdviceRow[]): string | undefined {
  const waits = analysis?.shanten === 0 ? analysis.accepts.map(({ tile }) => tile) : [];
  const { offer } = position;
  if (!offer || offer.type === "closed-kan" || !isAmong(waits, offer.tile)) return undefined;
  if (rows.some(({ move }) => move.type === "win")) return undefined;
  return analysis?.furiten.length ? t.noRon.furiten : t.noRon.yaku;
}

/** The first row, as the felt shows it. */
export function advisedMove(state: Reading, rows: readonly AdviceRow[]): VerdictMove | undefined {
  const { offer } = state.position;
  const [best] = rows;
  const noRon = whyNoRon(state, rows);
  if (!best)
    return offer && { tile: offer.tile, isPassed: true, text: advice.moves.pass, reason: [noRon ?? t.noClaim] };
  const { move } = best;
  const win = move.type === "win" && takingTheWin(state);
  return {
    tile: offer?.tile ?? tilesOfMove(move)[0] ?? (move.type === "win" ? state.layout.drawn : null),
    isDiscard: "tile" in move,
    isPassed: move.type === "pass",
    text: moveText(move, offer),
    reason: joined([noRon ? [noRon] : [], win ? [win] : reasonLine(best, rows, offer)], advice.joiner),
  };
}
