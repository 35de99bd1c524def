import type { Game, Move } from "../game/types.js";
import type { PositionInput } from "../tiles/position.js";
import type { CoursePoint, Decision, Hindsight, JudgedDecision, Judgement, ReviewSummary } from "./types.js";

export type * from "./types.js";

export interface ReviewApi {
  /** Each time that `player` had two legal moves or more, and the log shows which it chose. */
  decisionsIn(game: Game, player: number): Decision[];
  /** A legal move beside the adviser's first. */
  judgeMove(position: PositionInput, move: Move): Judgement;
  /** Judges `player`'s decisions: all, or those of one round, counted from 0. */
  review(game: Game, player: number, options?: { round?: number | undefined }): JudgedDecision[];
  /** What one game's decisions come to. */
  summarizeReview(decisions: readonly JudgedDecision[]): ReviewSummary;
  /** One summary of many. */
  sumReviews(summaries: readonly ReviewSummary[]): ReviewSummary;
  /** The scores and the chances of each place as each round began, and after the last one if that is over. */
  gameCourse(game: Game): CoursePoint[];
  /** What each opponent holds after the last event, beside what `threats` believes; in the order of play. */
  hindsight(game: Game, player: number): Hindsight[];
  /** Changes with the adviser. A stored review should keep it. */
  reviewVersion(): string;
}
