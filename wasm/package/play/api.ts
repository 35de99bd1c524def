import type { Event } from "../game/events.js";
import type { Move, Standing } from "../game/types.js";
import type { PositionInput } from "../tiles/position.js";

/** "strong" is the adviser's first row. The others are blind to the scores, and slower to fold. */
export type ComputerLevel = "casual" | "regular" | "strong";

export interface Coaching {
  /** What the move gives away against `best`, in thousandths of a final point. */
  cost: number;
  /** Enough for a coach to speak up. */
  costly: boolean;
  best: Move;
}

/** Counts of rounds: all that ended, and those in which the player won, dealt in, was in riichi and had an open call. */
export interface RoundCounts {
  rounds: number;
  wins: number;
  dealIns: number;
  riichi: number;
  calls: number;
}

export interface GameResult extends Standing, RoundCounts {}

export interface PlayerStatistics {
  games: number;
  meanPlace: number;
  meanPoints: number;
  /** The games finished first to fourth. */
  places: [number, number, number, number];
  /** Each is a share of the rounds. */
  winRate: number;
  dealInRate: number;
  riichiRate: number;
  callRate: number;
}

export interface PlayApi {
  /** null when there is nothing to decide. The same position always gives the same move. */
  computerMove(position: PositionInput, level: ComputerLevel): Move | null;
  /** Weighs a legal move against the adviser's first. Staying silent on the same waits is not weighed against riichi again. */
  coach(position: PositionInput, move: Move): Coaching;
  /** The player, 0 to 3, whose seat a seed gives to the person. */
  drawSeat(seed: number): number;
  /** Counts the events as they stand; `replay` is what checks them. */
  roundCounts(events: readonly Event[], player: number): RoundCounts;
  /** null without a game. */
  playerStatistics(results: readonly GameResult[]): PlayerStatistics | null;
}
