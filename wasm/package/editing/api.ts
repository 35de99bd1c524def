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
  | { type: "offer"; seat: Wind; tile: Tile }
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

/** A turn is the number of tiles that the player has drawn. */
export interface TurnClock {
  /** The one that `advise` takes the position to be at. */
  turn: number;
  /** Neither a river nor `tilesLeft` tells it. */
  assumed: boolean;
  /** By turn, from 0: the `tilesLeft` that puts the position there. The position's own, if it has one, at every turn. */
  tilesLeft: number[];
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
  /** Relates turns to the live wall, for a page that lets the user choose the turn. */
  turnClock(position: PositionInput): TurnClock;
  /** What the position holds that no real table does. */
  warnings(position: PositionInput, options?: { ura?: Tiles | undefined }): Warning[];
}
