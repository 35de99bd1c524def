import type { Position, PositionInput } from "../tiles/position.js";
import type { Event } from "./events.js";
import type { Game, Move, Replay } from "./types.js";

export type * from "./events.js";
export type * from "./types.js";

export interface GameApi {
  /** Every legal move, once. Empty when there is nothing to decide: a pass stands only beside a claim. */
  moves(position: PositionInput): Move[];
  /** All that `player` knows after the last event, and nothing else. */
  positionAt(game: Game, player: number): Position;
  /** Checks every event, and works out the results. */
  replay(game: Game): Replay;
  /**
   * The events that follow, given by player the move of each one who has a choice: up to the next choice, or to
   * `end_kyoku`. With no events it starts a game; after `end_kyoku` it deals the next round or ends the game.
   */
  playOn(game: Game & { seed: number }, moves: readonly (Move | null)[]): Event[];
  /** The name of the way in which a seed makes its walls. A saved game should keep it. */
  wallVersion(): string;
}
