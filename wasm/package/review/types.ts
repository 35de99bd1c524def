import type { Move } from "../game/types.js";
import type { Tile, Wind } from "../tiles/position.js";

export interface Decision {
  /** The last event that the player had seen, and its round, by their places in the game. */
  event: number;
  round: number;
  /** From 1. A claim counts in the turn that the player last had. */
  turn: number;
  played: Move;
}

/** "close" is within the adviser's own noise, and no mistake. */
export type MoveGrade = "best" | "close" | "minor" | "major";

/** "ending" is a win or an abort that one of the two moves takes and the other declines. */
export type MistakeKind = "efficiency" | "push" | "fold" | "call" | "riichi" | "ending";

export interface Judgement {
  advised: Move;
  grade: MoveGrade;
  /** null unless it is a mistake. */
  kind: MistakeKind | null;
  /** Of the played move against `advised`, as in `advise`, in whole points. */
  cost: number;
  /** Riichi is best, but staying silent on these waits was charged earlier. `advised` is the best move without it. */
  stillSilent: boolean;
}

export interface JudgedDecision extends Decision, Judgement {}

export interface CostlyDecision extends JudgedDecision {
  /** Its place among the summaries that were added up. */
  game: number;
}

export interface ReviewSummary {
  games: number;
  /** All, and then by grade. */
  decisions: number;
  best: number;
  close: number;
  minor: number;
  major: number;
  /** The share of decisions that are no mistake; 0 if there are none. */
  agreement: number;
  /** Of the mistakes alone. */
  cost: number;
  costPerGame: number;
  /** The costliest first; `share` is of `cost`. Each kind is here, but "ending" only if there is such a mistake. */
  kinds: { kind: MistakeKind; mistakes: number; cost: number; share: number }[];
  /** Up to five mistakes, the costliest first. */
  costliest: CostlyDecision[];
}

/** Both by player. */
export interface CoursePoint {
  scores: number[];
  /** The chances of finishing first to fourth. */
  places: [number, number, number, number][];
}

export interface Hindsight {
  player: number;
  seat: Wind;
  /** As `threats` believes: the chance of tenpai, and the four tiles likeliest to deal in. */
  tenpai: number;
  feared: { tile: Tile; chance: number }[];
  /** Of its true hand, less a tile that it has just drawn; null if the log hides it. */
  shanten: number | null;
  /** The true waits, each with its believed chance of dealing in. */
  waits: { tile: Tile; chance: number }[];
  furiten: boolean;
}
