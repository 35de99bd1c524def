// The games of Play, finished or not. `?view=review&game=ID` opens one in Review.
import type { ComputerLevel, Event, Game, GameResult, Rules } from "haisai";
import { isRecord, Shelf } from "./shelf.ts";

export interface SavedGame {
  seed: number;
  /** `wallVersion()` as the game began. */
  wall: string;
  rules: Rules;
  level: ComputerLevel;
  /** The person, among the players 0 to 3. It is also the `id` of `start_game`. */
  player: number;
  /** The events as JSON text, so that a list of many games is quick to read. */
  log: string;
  /** Of the last save, in milliseconds since 1970. */
  time: number;
  /** The decisions with a hint, those that the coach watched, and the moves taken back. */
  help: { hints: number; coached: number; takeBacks: number };
  /** Absent until the game is over. */
  result?: GameResult | undefined;
}

const LEVELS: Record<ComputerLevel, true> = { casual: true, regular: true, strong: true };
const RESULT: (keyof GameResult)[] = ["place", "points", "rounds", "wins", "dealIns", "riichi", "calls"];

const hasNumbers = (value: unknown, keys: readonly string[]): value is Record<string, unknown> =>
  isRecord(value) && keys.every((key) => Number.isFinite(value[key]));

/** The referee checks the events and the rules when the game is opened. */
const isSound = (value: unknown): value is SavedGame =>
  hasNumbers(value, ["seed"]) &&
  typeof value.time === "number" &&
  Number.isFinite(new Date(value.time).getTime()) &&
  [0, 1, 2, 3].includes(value.player as number) &&
  typeof value.wall === "string" &&
  typeof value.log === "string" &&
  typeof value.level === "string" &&
  Object.hasOwn(LEVELS, value.level) &&
  isRecord(value.rules) &&
  hasNumbers(value.help, ["hints", "coached", "takeBacks"]) &&
  (value.result === undefined || hasNumbers(value.result, RESULT));

export const savedGames = new Shelf<SavedGame>("games", {
  version: 1,
  isSound,
  replaces: (imported, here) => imported.log !== here.log && continues(imported, here),
});

/** Events are only ever added, so of two saves of one game either one continues the other, or they have parted. */
export const continues = (later: SavedGame, earlier: SavedGame): boolean =>
  later.log.startsWith(earlier.log.slice(0, -1));

/** A log that is no list of events gives none. */
export function gameOf({ log, rules }: Pick<SavedGame, "log" | "rules">): Game {
  try {
    const events: Event[] = JSON.parse(log);
    return { events: Array.isArray(events) ? events : [], rules };
  } catch {
    return { events: [], rules };
  }
}
