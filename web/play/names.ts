import { PLAYERS } from "./match/scene.ts";
import { t } from "./messages.ts";

/** By player. The others are named for where they sit, which holds all game. */
export const playerNames = (you: number): string[] =>
  PLAYERS.map((player) => t.players[(player - you + PLAYERS.length) % PLAYERS.length] as string);
