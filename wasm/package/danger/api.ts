import type { PositionInput, Tile, Wind } from "../tiles/position.js";
import type { Danger, PossibleWaits, Safety } from "./types.js";

export type * from "./types.js";

export interface DangerApi {
  /** For each opponent in riichi, every tile's counts of waits and its chance of dealing in. */
  danger(position: PositionInput): Danger[];
  /** Labels against every opponent, the combined chances, and the hand's tiles in the order to fold with. */
  safety(position: PositionInput): Safety;
  /** For each opponent, the waits that can still take `tile`. */
  possibleWaits(position: PositionInput, tile: Tile): PossibleWaits[];
  /** For each opponent, the tiles that the order of play shows to have passed; null if no order fits the rivers. */
  passedTiles(position: PositionInput): Tile[][] | null;
  /** The opponents whose passed tiles no longer count after an edit, such as a later discard without riichi. */
  lapsedPasses(before: PositionInput, after: PositionInput): Wind[];
}
