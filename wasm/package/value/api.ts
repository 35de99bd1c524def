import type { PositionInput, Tile } from "../tiles/position.js";
import type { ValueExplanation, ValueLimits, ValueOptions, ValueRow } from "./types.js";

export type * from "./types.js";

export interface ValueApi {
  /** For each discard, best first: the chances of tenpai and of a win, and the expected points, drawing alone. */
  evaluate(position: PositionInput, options?: ValueOptions): ValueRow[];
  /** Some 20 ms of `evaluate`, for a caller that may lose interest: null until a call with the same arguments ends it. */
  evaluateStep(position: PositionInput, options?: ValueOptions): ValueRow[] | null;
  /** Why the row of `discard` is worth what it is. After `evaluate` of the same position it needs no new search. */
  explainValue(
    position: PositionInput,
    options?: ValueOptions & { discard?: Tile | null | undefined },
  ): ValueExplanation;
}

export interface ValueLimitsApi {
  /** The draws left, and the limits of a search. */
  valueLimits(position: PositionInput): ValueLimits;
}
