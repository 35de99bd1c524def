import type { Event } from "../game/events.js";
import type { Game } from "../game/types.js";
import type { Refusal } from "../input-error.js";
import type { Rules } from "../tiles/position.js";

/**
 * Why a log gives less than one whole game, or less than it holds:
 * "unfinished", the file is sound and ends before the game does; "cut-short", it breaks off in mid-text;
 * "damaged", the round after those given can't be read or breaks the rules; "another-game", one follows and is left out.
 */
export type LogStop = "unfinished" | "cut-short" | "damaged" | "another-game";

export interface LogSource {
  format: "mjai" | "tenhou-json" | "tenhou-xml";
  /** Absent for one whole game. */
  stop?: LogStop;
  /** What the referee refused, if that is the damage. */
  fault?: Refusal;
}

/** The referee accepts every event. The first is `start_game`, with the names and the log's point of view. */
export interface Log extends Game {
  events: Event[];
  rules: Rules;
  source: LogSource;
}

export interface LogsApi {
  /** Tenhou's XML, tenhou.net/6 JSON or its links, or mjai lines. Bytes may be gzip. */
  readLog(file: string | Uint8Array): Log;
  /** With all that the referee works out filled in. */
  writeLog(game: Game, format: "mjai" | "tenhou-json"): string;
  /** Refuses a file that `readLog` would, by its size alone, so that it needn't be loaded first. */
  checkLogSize(bytes: number): void;
}
