// The two functions of the part "hand" that do more in JavaScript than convert.
import type { DangerApi } from "./danger/api.js";
import type { EditingApi } from "./editing/api.js";
import type { ScoreApi } from "./score/api.js";
import type { ShapeApi } from "./shape/api.js";
import type { TilesApi } from "./tiles/api.js";
import type { Position, PositionInput, Tile } from "./tiles/position.js";
import type { ValueLimitsApi } from "./value/api.js";
import { checkedBytes } from "./wire/call.js";

export interface HandApi extends TilesApi, ShapeApi, ScoreApi, DangerApi, EditingApi, ValueLimitsApi {}

const KINDS = 34;
/**
 * Small enough to stay in the cache, so the module's memory doesn't grow with the array. Not a power of two: batches of
 * whole memory pages all start at the same place in a page, from which some processors copy several times slower.
 */
const HANDS_IN_A_BATCH = 2000;

export function wrap(core: HandApi): HandApi {
  const shantenOfBatch = core.shantenMany as (counts: Uint8Array, first: number, length: number) => Int8Array;
  return {
    ...core,
    discard(position: PositionInput, tile: Tile): Position {
      const changed = core.discard(position as Position, tile);
      const isHand = typeof position === "string" || Array.isArray(position);
      // A deep copy, so that the two positions share nothing.
      const before: Position = isHand ? {} : JSON.parse(JSON.stringify(position));
      const { justCalled, replacement, declaring, ippatsu, ...lasting } = before;
      return { ...lasting, ...changed };
    },
    shantenMany(given) {
      const counts = checkedBytes(given, "counts");
      const results = new Int8Array(Math.ceil(counts.length / KINDS));
      for (let first = 0; first < results.length; first += HANDS_IN_A_BATCH) {
        const batch = counts.subarray(first * KINDS, (first + HANDS_IN_A_BATCH) * KINDS);
        results.set(shantenOfBatch(batch, first, counts.length), first);
      }
      return results;
    },
  };
}
