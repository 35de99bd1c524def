import type { Tile } from "../tiles/position.js";

/** What the strategy is best for: expected points, the chance of a win, or the chance of tenpai. */
export type Goal = "value" | "win" | "tenpai";

export interface ValueOptions {
  /** 0 to 18, and no more than the unseen tiles. Default: the `drawsLeft` of `valueLimits`. */
  draws?: number | undefined;
  /** One exchange beyond the shortest way: a swap at equal shanten, or a discard that steps back. Default: true. */
  detours?: boolean | undefined;
  /** Default: "value". */
  goal?: Goal | undefined;
}

/** What one strategy gets, drawing alone. Chances are from 0 to 1. */
export interface ValueFigures {
  tenpai: number;
  win: number;
  /** The expected points. */
  value: number;
  /** Of a tenpai hand: the strategy declares riichi now, or has already. */
  riichi: boolean;
  /** Among the rows with this many draws: 0 is the best for the goal. */
  rank: number;
}

export interface ValueRow extends ValueFigures {
  /** The discard; null for a hand of 3n+1 tiles. */
  tile: Tile | null;
  /** The search's budget cut the row short, by `leftOut`. */
  partial: boolean;
  /** "most-draws": detours too, and the figures are estimated from a sample of the draws. */
  leftOut: "detours" | "most-draws" | null;
  /** Of a tenpai hand not yet in riichi: the waits that have no yaku by ron unless it declares. */
  noYakuByRon: Tile[];
  /** The figures for 0 to `mostDraws` draws, from the same search; empty if more draws than that were asked for. */
  byDraws: ValueFigures[];
}

export interface UsefulDraw {
  tile: Tile;
  /** The unseen copies of this very tile: a red five stands apart. */
  left: number;
  /** The discard that follows; null for a win. */
  discard: Tile | null;
  /** It leaves the shanten as it was. */
  swap: boolean;
  /** The expected points once it is drawn, on the first turn that keeps it. */
  value: number;
  /** The part of the row's value that comes by way of it. */
  share: number;
}

/** Each list has the largest share first. The shares of waits and yaku are of the wins. */
export interface ValueExplanation {
  draws: UsefulDraw[];
  waits: { tiles: Tile[]; share: number }[];
  /** By the keys of `score`, such as "menzen-tsumo". */
  yaku: { key: string; share: number }[];
}

export interface ValueLimits {
  /** The seat's draws in a round without calls. */
  drawsInRound: number;
  /** Those still to come, by the longest river; at most `mostDraws`. */
  drawsLeft: number;
  /** The most draws that one search covers together with every smaller number: 18, or a third of the unseen tiles. */
  mostDraws: number;
  /** The most hands that one search holds. */
  budget: number;
}
