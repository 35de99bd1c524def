import type { Tile } from "../tiles/position.js";

export type Form = "standard" | "sevenPairs" | "thirteenOrphans";
export type WaitShape = "twoSided" | "closed" | "edge" | "pairs" | "single" | "thirteenSided";
export type CompoundName =
  | "nineGates"
  | "happoubijin"
  | "tatsumaki"
  | "sanmentan"
  | "threeSided"
  | "entotsu"
  | "ryantan"
  | "kantan"
  | "pentan"
  | "nobetan"
  | "aryanmen";

export interface Accepted {
  tile: Tile;
  /** Its unseen copies. */
  left: number;
}

export interface Furiten {
  /** In the player's own river, let pass since the last turn, or let pass after riichi. */
  kind: "discarded" | "temporary" | "riichi";
  /** The wait that causes it. */
  tile: Tile;
}

/** Where a hand of 3n+1 tiles stands. */
export interface Prospect {
  /** -1 complete, 0 tenpai. */
  shanten: number;
  /** The draws that lower shanten, in tile order. */
  accepts: Accepted[];
  /** The unseen copies of all of `accepts`. */
  left: number;
  /** At tenpai. */
  furiten: Furiten[];
  /** At 1-shanten, the accepted tiles that lead to a wait of more than four tiles, and their unseen copies. */
  goodDraws: Tile[];
  goodLeft: number;
  /** At 1-shanten, the accepted tiles whose widest tenpai is furiten. */
  furitenDraws: Tile[];
}

export interface DiscardRow extends Prospect {
  tile: Tile;
  /** The rows that are nearer a win, or as near and wider; 0 for the best. */
  rank: number;
}

export interface WinReading {
  form: Form;
  /** In mpsz, with calls in their brackets. */
  groups: string[];
}

export interface WaitReading {
  form: Form;
  shape: WaitShape;
  finished: string[];
  waiting: string[];
  waits: Tile[];
}

export interface Compound {
  name: CompoundName;
  /** The part of the hand that makes the shape, in mpsz. */
  tiles: string;
  waits: Tile[];
}

/** With 3n+2 tiles, the fields of `Prospect` other than `shanten` are empty, and `discards` has them. */
export interface Analysis extends Prospect {
  forms: { standard: number; sevenPairs: number | null; thirteenOrphans: number | null };
  /** Every distinct reading of a complete hand. */
  wins: WinReading[];
  /** Every distinct reading of a tenpai hand of 3n+1 tiles, and its named shapes. */
  readings: WaitReading[];
  compounds: Compound[];
  /** A row for each distinct tile: by shanten, then most left, then tile order. */
  discards: DiscardRow[];
  /** The discards to name first: each that leaves the hand tenpai, or else the widest. */
  leading: Tile[];
}

/** A draw that keeps shanten and widens the acceptance. */
export interface Upgrade extends Accepted {
  discard: Tile;
  accepts: Tile[];
  acceptsLeft: number;
}

export interface ShapeOptions {
  /** Leaves out seven pairs and thirteen orphans. */
  standardOnly?: boolean | undefined;
}

export interface AnalysisOptions extends ShapeOptions {
  /** Gives rows for only the tiles that may be discarded, such as the drawn one in riichi. */
  legalOnly?: boolean | undefined;
}
