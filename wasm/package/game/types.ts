import type { WinScore, WinValue } from "../score/types.js";
import type { RoundNumber, RulesOrPreset, Tile, Wind } from "../tiles/position.js";
import type { Event } from "./events.js";

export interface Game {
  events: readonly Event[];
  rules?: RulesOrPreset | undefined;
}

export type Move =
  | { type: "discard" | "riichi"; tile: Tile }
  /** Those from the hand: two; for a kan three (open), four (closed) or one (added). */
  | { type: "chi" | "pon" | "kan"; tiles: Tile[] }
  | { type: "win" | "nine-terminals" | "pass" };

export type Ending =
  | "tsumo"
  | "ron"
  | "exhaustive-draw"
  | "nagashi-mangan"
  | "nine-terminals"
  | "four-winds"
  | "four-riichi"
  | "four-kans"
  | "triple-ron";

export interface ScoredHand extends WinValue {
  /** With `tile`, the winning one, written last. */
  hand: string;
  tile: Tile;
  dora: WinScore["dora"];
}

export interface WinRecord {
  player: number;
  /** `player` again for a tsumo. */
  from: number;
  liable: number | null;
  /** null for a hidden hand. */
  score: ScoredHand | null;
  /** The indicators. */
  ura: Tile[];
  /** With the honba and sticks. */
  deltas: number[];
}

/** As the round began, and then how it ended. Every list of four is by player. */
export interface RoundRecord {
  round: Wind;
  roundNumber: RoundNumber;
  dealer: number;
  honba: number;
  sticks: number;
  scores: number[];
  /** Where its `start_kyoku` stands among the events. */
  firstEvent: number;
  /** null while it goes on. */
  ending: Ending | null;
  wins: WinRecord[];
  /** Those that counted at the end. */
  indicators: Tile[];
  /** At an exhaustive draw. */
  tenpai: boolean[];
  /** Without the 1,000 that a riichi cost. null while it goes on, or if tiles are hidden and the log doesn't say. */
  deltas: number[] | null;
}

/** A place where the log says otherwise than the referee. The log's figures stand. */
export interface Difference {
  subject: "deltas" | "scores" | "round" | "dealer" | "honba" | "sticks" | "gameOver";
  /** Where it stands among the events, and among the rounds. */
  event: number;
  round: number;
  /** Four numbers by player, or one: the round counts from 0 for East 1, and 1 says that the game is over. */
  logged: number[];
  workedOut: number[];
}

export interface Standing {
  place: number;
  /** In thousands, with uma and oka: 52.4. */
  points: number;
}

export interface Replay {
  rounds: RoundRecord[];
  /** Now; once the game is over, with the leftover sticks. */
  scores: number[];
  /** By player; null until the game is over. */
  standings: Standing[] | null;
  differences: Difference[];
}
