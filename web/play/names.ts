import { PLAYERS } from "./match/scene.ts";
import { t } from "./messages.ts";

/** By player. Each name keeps its side of the table, in every game. */
export const playerNames = (you: number): string[] =>
  PLAYERS.map((player) => t.players[(player - you + PLAYERS.length) % PLAYERS.length] as string);
