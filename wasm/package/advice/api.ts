import type { PositionInput } from "../tiles/position.js";
import type { AdviceOptions, AdviceRow, OpponentThreat } from "./types.js";

export type * from "./types.js";

export interface AdviceApi {
  /** A row for each legal move, best first. The same position always gives the same rows. */
  advise(position: PositionInput, options?: AdviceOptions): AdviceRow[];
  /** What the table tells of each other seat, in riichi or not, from East. */
  threats(position: PositionInput): OpponentThreat[];
  /** The tiles left that those two count on: a bare hand, with no river and no `tilesLeft`, is at its seventh turn. */
  assumedTilesLeft(position: PositionInput): number;
}

export interface StrengthApi {
  /** How the adviser placed against three of majiang-ai, where 2.5 is even. */
  adviserStrength(): { games: number; meanPlace: number; standardError: number };
}
