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
  /** Counts the saves, so that a tab can tell that another has played on. */
  revision: number;
  /** Of the last save, in milliseconds since 1970. */
  time: number;
  help: { hints: number; warnings: number; takeBacks: number };
  /** Absent until the game is over. */
  result?: GameResult | undefined;
}

const LEVELS: Record<ComputerLevel, true> = { casual: true, regular: true, strong: true };
const RESULT: (keyof GameResult)[] = ["place", "points", "rounds", "wins", "dealIns", "riichi", "calls"];

const hasNumbers = (value: unknown, keys: readonly string[]): value is Record<string, unknown> =>
  isRecord(value) && keys.every((key) => Number.isFinite(value[key]));

/** The referee checks the events and the rules when the game is opened. */
const isSound = (value: unknown): value is SavedGame =>
  hasNumbers(value, ["seed", "revision"]) &&
  typeof value.time === "number" &&
  Number.isFinite(new Date(value.time).getTime()) &&
  [0, 1, 2, 3].includes(value.player as number) &&
  typeof value.wall === "string" &&
  typeof value.log === "string" &&
  typeof value.level === "string" &&
  Object.hasOwn(LEVELS, value.level) &&
  isRecord(value.rules) &&
  hasNumbers(value.help, ["hints", "warnings", "takeBacks"]) &&
  (value.result === undefined || hasNumbers(value.result, RESULT));

export const savedGames = new Shelf<SavedGame>("games", {
  version: 1,
  isSound,
  replaces: (imported, here) => !here.result && imported.log.length > here.log.length,
});

/** A log that is no list of events gives none. */
export function gameOf({ log, rules }: SavedGame): Game {
  try {
    const events: Event[] = JSON.parse(log);
    return { events: Array.isArray(events) ? events : [], rules };
  } catch {
    return { events: [], rules };
  }
}
