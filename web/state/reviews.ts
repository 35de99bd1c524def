// The games opened in Review. Each has a small entry, which lists are made of, and its log under the same id.
import type { JudgedDecision, LogSource, ReviewSummary, Rules } from "haisai";
import { isRecord, Shelf } from "./shelf.ts";

/** By player. A result counts only while its `adviser` is this release's `reviewVersion()`. */
export type Results<Result> = Record<number, { adviser: string; result: Result } | undefined>;

export const ORIGINS = ["file", "text", "play", "sample"] as const;

export interface ReviewEntry {
  origin: (typeof ORIGINS)[number];
  /** Empty unless it came from a file. */
  fileName: string;
  /** When it was last opened from there, in milliseconds since 1970. */
  time: number;
  /** Four, by player; empty where the log has none. */
  names: string[];
  /** The players whose tiles the log shows, and the one to review. */
  players: number[];
  player: number;
  /** By player; null for a game that isn't over. */
  places: number[] | null;
  summaries: Results<ReviewSummary>;
}

export interface ReviewLog {
  /** The events as JSON text. */
  log: string;
  rules: Rules;
  source: Omit<LogSource, "format">;
  decisions: Results<JudgedDecision[]>;
}

const isListOf = (value: unknown, isItem: (item: unknown) => boolean): value is unknown[] =>
  Array.isArray(value) && value.every(isItem);
const isPlayer = (value: unknown): boolean => [0, 1, 2, 3].includes(value as number);

// The core checks the events, the rules and the results when they are used.
export const reviews = new Shelf<ReviewEntry>("reviews", {
  version: 1,
  isSound: (value): value is ReviewEntry =>
    isRecord(value) &&
    ORIGINS.some((origin) => origin === value.origin) &&
    typeof value.fileName === "string" &&
    typeof value.time === "number" &&
    Number.isFinite(new Date(value.time).getTime()) &&
    isListOf(value.names, (name) => typeof name === "string") &&
    value.names.length === 4 &&
    isListOf(value.players, isPlayer) &&
    value.players.includes(value.player) &&
    (value.places === null || isListOf(value.places, Number.isInteger)) &&
    isRecord(value.summaries),
});

export const reviewLogs = new Shelf<ReviewLog>("review-logs", {
  version: 1,
  isSound: (value): value is ReviewLog =>
    isRecord(value) &&
    typeof value.log === "string" &&
    isRecord(value.rules) &&
    isRecord(value.source) &&
    isRecord(value.decisions),
});
