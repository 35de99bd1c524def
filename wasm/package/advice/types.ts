import type { Move } from "../game/types.js";
import type { Tile, Wind } from "../tiles/position.js";

export interface AdviceOptions {
  /** "placement" orders the rows by `finalPoints`, and "points" by `points`. */
  goal?: "placement" | "points" | undefined;
}

export interface AdviceRow {
  move: Move;
  /** The chance of winning this round, after this move and with the adviser's play. */
  win: number;
  /** The chance of dealing in during the round, this move included. */
  dealIn: number;
  dealInNow: number;
  /** The expected change of the player's score by the end of the round. */
  points: number;
  /** The chances of finishing the game first to fourth. */
  places: [number, number, number, number];
  /** The expected result with uma and oka, as in `standings`. */
  finalPoints: number;
  /** What it gives away against the first row: in points, or in thousandths of a final point. */
  cost: number;
  /** Too close to the first row to call; for the first row, to the next. */
  close: boolean;
  /** Its own, or the best one after a chi or pon. */
  discard: Tile | null;
  /** Of the hand that it leaves; null if it ends the round. */
  shanten: number | null;
  accepts: Tile[];
  left: number;
  /** The mean of the hand if it wins, without honba or sticks. */
  winPoints: number;
  /** The weightiest first. */
  reasons: AdviceReason[];
}

export type AdviceFigure =
  | "deal-in-now"
  | "shanten"
  | "accepted"
  | "win"
  | "win-points"
  | "deal-in-later"
  | "tenpai-at-draw"
  | "first-place"
  | "last-place"
  | "points";

export type AdviceReason =
  | { key: "only-move" }
  /** No figure tells it from the row that it is compared with. */
  | { key: "even" }
  | { key: "wins"; points: number }
  /** `shanten` is the least that any discard leaves, and `safeTiles` are those left against `seat`. */
  | {
      key: "threatened";
      stance: "push" | "sidestep" | "fold";
      seat: Wind;
      riichi: boolean;
      shanten: number;
      safeTiles: number;
      /** `seat` can't win on this discard. */
      safe: boolean;
    }
  /** Points are of a ron, and 0 without a yaku. */
  | { key: "riichi-or-not"; riichiPoints: number; silentPoints: number; riichiWin: number; silentWin: number }
  /** Of this call, or for a pass of the best one. */
  | { key: "call-or-not"; shantenCalled: number; shantenPassed: number; hasYaku: boolean; points: number }
  /** The first row against the next, and any other against the first. */
  | { key: "differs"; figure: AdviceFigure; own: number; other: number; better: boolean };

export interface OpponentThreat {
  seat: Wind;
  riichi: boolean;
  tenpai: number;
  /** The mean cost of dealing in to it, with the honba. */
  points: number;
  /** The suit that it seems to collect, and the chance that its hand is within a tile of a flush of it. */
  suit: "m" | "p" | "s";
  flush: number;
  /** All 34 in order: the chance of dealing in, `tenpai` included. */
  tiles: { tile: Tile; chance: number }[];
}
