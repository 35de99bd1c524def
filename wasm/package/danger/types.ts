import type { Tile, Wind } from "../tiles/position.js";

/** The ways to take a wait on one tile from the unseen tiles, unweighted. */
export interface Combinations {
  twoSided: number;
  closed: number;
  edge: number;
  pairs: number;
  single: number;
}

export interface TileDanger {
  tile: Tile;
  /** In the opponent's river, or passed. */
  safe: boolean;
  /** Of dealing in, from 0 to 1; 0 where no wait is left. */
  chance: number;
  combinations: Combinations;
}

export interface Danger {
  seat: Wind;
  /** All 34, in tile order. */
  tiles: TileDanger[];
}

export type SafetyLabel =
  | "genbutsu"
  | "passed"
  | "noWait"
  | "thirteenOrphansOnly"
  | "suji"
  | "noChance"
  | "oneChance"
  | "halfSuji"
  | "noSuji"
  | "singleOnly"
  | "liveHonour"
  | "seenHonour";

export interface TileThreat {
  tile: Tile;
  safe: boolean;
  label: SafetyLabel;
  /** Null without riichi. */
  chance: number | null;
}

/** One opponent against every tile. */
export interface Threat {
  seat: Wind;
  riichi: boolean;
  /** All 34, in tile order. */
  tiles: TileThreat[];
}

export interface DiscardRisk {
  tile: Tile;
  /** Its place among the 34 tiles; a red five has the plain one's. */
  index: number;
  /** Of dealing in to at least one riichi. */
  chance: number;
  /** The points that this one discard loses on average. Not comparable with a whole hand's value. */
  loss: number;
}

export interface Safety {
  /** Every opponent, in the order given. */
  opponents: Threat[];
  /** For all 34 tiles, the chance of dealing in to at least one riichi. */
  combined: { tile: Tile; chance: number }[];
  /** Each distinct concealed tile, in the order to fold with. */
  discards: DiscardRisk[];
  /** The concealed tiles that no riichi can wait on; null without a riichi. */
  safeTurns: number | null;
  /** The tiles to fold with: of those that may be discarded, all with the lowest chance. None without a riichi. */
  safest: Tile[];
}

export interface PossibleWait {
  shape: keyof Combinations;
  /** What the opponent would hold. */
  tiles: Tile[];
  combinations: number;
}

export interface PossibleWaits {
  seat: Wind;
  waits: PossibleWait[];
  thirteenOrphans: boolean;
}
