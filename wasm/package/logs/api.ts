import type { Game, Log } from "../generated/types.js";

export interface LogsApi {
  /** Tenhou's XML, tenhou.net/6 JSON or its links, or mjai lines. Bytes may be gzip. */
  readLog(file: string | Uint8Array): Log;
  /** With all that the referee works out filled in. */
  writeLog(game: Game, format: "mjai" | "tenhou-json"): string;
  /** Refuses a file that `readLog` would, by its size alone, so that it needn't be loaded first. */
  checkLogSize(bytes: number): void;
}
