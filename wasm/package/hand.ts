import type { HandBindings, Position, PositionFields, PositionInput, Tile, Tiles } from "./generated/types.js";

export interface HandApi extends Omit<HandBindings, "discard"> {
  /** The position after discarding `tile` from a hand of 3n+2 tiles. */
  discard(position: Position | Tiles, tile: Tile): Position;
  discard(position: PositionInput, tile: Tile): PositionFields;
}

export function wrap(core: HandBindings): HandApi {
  return {
    ...core,
    // What the discard doesn't change stays as it was written.
    discard(position: PositionInput, tile: Tile): Position {
      const changed = core.discard(position, tile);
      const isHand = typeof position === "string" || Array.isArray(position);
      // A deep copy, so that the two positions share nothing.
      const before: Position = isHand ? {} : JSON.parse(JSON.stringify(position));
      const { justCalled, replacement, declaring, ippatsu, ...lasting } = before;
      return { ...lasting, ...changed };
    },
  };
}
