import type { CallStep, CallType } from "../tiles/api.js";
import type { Position, PositionInput, Tile, Tiles, Wind } from "../tiles/position.js";

export type Mark = "riichi" | "called" | "tsumogiri";

/** docs/api.md says what each does. */
export type Edit =
  | { type: "hand"; tiles: Tiles }
  | { type: "river" | "calls" | "call"; seat: Wind; tiles: Tiles }
  | { type: "remove"; seat: Wind; place: number }
  | { type: "mark"; seat: Wind; place: number; mark: Mark }
  | { type: "swap"; seat: Wind; other: Wind }
  | { type: "discard" | "draw"; tile: Tile };

/** Where the order of play that gets furthest stops. */
export interface Misfit {
  seat: Wind;
  lacks: "discard" | "call" | "called-tile";
}

export interface Settled {
  /** With every player's passed tiles complete, and each called tile that no call has taken among `seen`. */
  position: Position;
  /** The passed tiles that the order of play settles. */
  workedOut: Record<Wind, Tile[]>;
  /** With one, nothing is worked out. */
  misfit: Misfit | null;
}

export interface Warning {
  kind: "indicators" | "ura" | "red-fives" | "kans" | "riichi-without-tenpai";
  /** How many there are; for the riichi, the hand's shanten. */
  count: number;
  most: number;
  /** The red five. */
  tile: Tile | null;
}

export interface EditingApi {
  /** The position after a change. Marks follow their tiles, and what the change makes untrue is dropped. */
  edit(position: PositionInput, edit: Edit): Position;
  /** Each tile that can come next in a call of `seat` that has `begun`, so that `edit` can still make it. */
  callChoices(
    position: PositionInput,
    options: { seat: Wind; type: CallType | "closedKan"; begun?: Tiles | undefined },
  ): CallStep[];
  /** Adds what follows from a table as it was entered. `unpassed` strikes worked-out tiles out. */
  settle(position: PositionInput, options?: { unpassed?: { [Seat in Wind]?: Tiles | undefined } | undefined }): Settled;
  /** What the position holds that no real table does. */
  warnings(position: PositionInput, options?: { ura?: Tiles | undefined }): Warning[];
}
