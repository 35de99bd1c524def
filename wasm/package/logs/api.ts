import type { Game, Log } from "../generated/types.js";

export interface LogsApi {
  /**
   * Tenhou's XML, tenhou.net/6 JSON or its links, mjai lines, or Majiang's record. Bytes may be gzip. `name` is the
   * file's, or its link, which may hold the game's id and the point of view.
   */
  readLog(file: string | Uint8Array, options?: { name?: string | undefined }): Log;
  /** A mark for each finished round. Two records are of one game if the marks of one start with the other's. */
  gameIdentity(game: Game): string[];
  /** With all that the referee works out filled in. */
  writeLog(game: Game, format: "mjai" | "tenhou-json"): string;
  /** Refuses a file that `readLog` would, by its size alone, so that it needn't be loaded first. */
  checkLogSize(bytes: number): void;
}
