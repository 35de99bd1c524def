import type { Move } from "../game/types.js";
import type { Tile } from "../tiles/position.js";
import type {
  GradedMove,
  GradedPayment,
  GradedWaits,
  PracticeAnswer,
  PracticeProgress,
  Problem,
  ProblemWish,
  Question,
} from "./types.js";

export type * from "./types.js";

/** A day counts from 1 January 1970. */
export interface PracticeApi {
  /** Plays at most one round. Ask with `step` 0, 1, 2… until it gives a problem; the same steps give the same. */
  findProblem(search: ProblemWish & { step?: number | undefined }): Problem | null;
  /** One wish for each drill. */
  dailySet(day: number): ProblemWish[];
  /** null where there is nothing to ask: no choice of moves, no tenpai, or no win. */
  questionOf(problem: Problem): Question | null;
  gradeMove(problem: Problem, move: Move): GradedMove;
  gradeWaits(problem: Problem, marked: readonly Tile[]): GradedWaits;
  /** `total` is that of one of the question's `payments`. */
  gradePayment(problem: Problem, total: number): GradedPayment;
  /** `answers` are in the order given. */
  practiceProgress(answers: readonly PracticeAnswer[], today: number): PracticeProgress;
}
