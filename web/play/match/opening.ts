import { InputError } from "haisai";
import { ask } from "../../client/client.ts";
import { attempt, haisai } from "../../client/module.ts";
import { isPlayable, type SavedGame, savedGames } from "../../state/saved-games.ts";
import type { Unreadable } from "../../state/versions.ts";
import type { Terms } from "../link.ts";
import { playerNames } from "../names.ts";

export type Absence = Unreadable | "missing" | "deleted";
export type Obstacle = Absence | InputError;

export async function findGame(id: string): Promise<SavedGame | Absence> {
  const { value, unreadable, isDeleted } = await savedGames.get(id);
  if (!value) return unreadable ?? (isDeleted ? "deleted" : "missing");
  return isPlayable(value) ? value : "damaged";
}

/** A deleted game's link deals no new one by itself, or Back would bring the game back. After this it does. */
export async function forgetDeletion(id: string): Promise<void> {
  if ((await savedGames.get(id)).isDeleted) await savedGames.remove(id);
}

export async function newGame({ seed, level, rules }: Terms): Promise<SavedGame | InputError> {
  const { value: dealt, error } = attempt(() => haisai.playOn({ seed, rules, events: [] }, []));
  if (error) return error;
  const player = await ask("drawSeat", seed, rules);
  const log = JSON.stringify(dealt.with(0, { type: "start_game", names: playerNames({ player, rules }), id: player }));
  const help = { hints: 0, coached: 0, takeBacks: 0 };
  return { seed, wall: haisai.wallVersion(), rules, level, player, log, choices: [], time: Date.now(), help };
}

export const isObstacle = (found: SavedGame | Obstacle): found is Obstacle =>
  typeof found === "string" || found instanceof InputError;
