import type { PositionInput } from "../tiles/position.js";
import type { Analysis, AnalysisOptions, ShapeOptions, Upgrade } from "./types.js";

export type * from "./types.js";

export interface ShapeApi {
  /** Shanten, readings, accepted tiles and the table of discards. */
  analyze(position: PositionInput, options?: AnalysisOptions): Analysis;
  /** Of a hand of 3n+1 tiles, widest first. */
  upgrades(position: PositionInput, options?: ShapeOptions): Upgrade[];
  /** The shanten of many hands, each given as 34 counts in the order m, p, s, z. */
  shantenMany(counts: Uint8Array): Int8Array;
}
