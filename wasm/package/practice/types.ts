import type { AdviceRow } from "../advice/types.js";
import type { Move } from "../game/types.js";
import type { Position, Tile, Wind } from "../tiles/position.js";

export type Drill = "discard" | "push-fold" | "call" | "waits" | "scoring";
/** How tempting the wrong answer is. */
export type ProblemLevel = "easy" | "medium" | "hard";

export interface ProblemWish {
  drill: Drill;
  level: ProblemLevel;
  seed: number;
}

/** A win asks for its payment, 3n+1 tiles with nothing on offer for their waits, and all else for a move. */
export interface Problem {
  position: Position;
  /** On the last concealed tile. `ura` holds the indicators. */
  win?: { by: "ron" | "tsumo"; riichi?: boolean | undefined; ura?: string | undefined } | undefined;
  /** What a move is judged by; "points" unless given. */
  goal?: "placement" | "points" | undefined;
}

/** What each player pays; 0 for a role that doesn't. */
export interface Payment {
  discarder: number;
  dealer: number;
  eachNonDealer: number;
  total: number;
}

/** Only the lists that the drill needs are filled. */
export interface Question {
  drill: Drill;
  moves: Move[];
  /** The opponents in riichi, or more likely tenpai than not. */
  threats: Wind[];
  /** Those that may be marked as waits. */
  tiles: Tile[];
  /** To choose from, the cheapest first. */
  payments: Payment[];
}

export interface GradedMove {
  right: boolean;
  /** The adviser's, and where the move stands among them. */
  rows: AdviceRow[];
  chosen: number;
}

export interface GradedWaits {
  right: boolean;
  /** The waits that were marked, the marks that are no waits, and the waits that were not marked. */
  found: Tile[];
  wrong: Tile[];
  missed: Tile[];
}

export interface GradedPayment {
  right: boolean;
  payments: Payment;
}

export interface PracticeAnswer {
  day: number;
  drill: Drill;
  right: boolean;
}

export interface DrillProgress {
  drill: Drill;
  answered: number;
  right: number;
  /** After each of the last answers, the share right of the `formAnswers` up to it. */
  trend: number[];
}

export interface PracticeProgress {
  /** The days in a row with an answer, up to today or to yesterday. */
  streak: number;
  formAnswers: number;
  drills: DrillProgress[];
}
