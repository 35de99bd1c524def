import { InputError } from "haisai";
import { ask } from "../../client/client.ts";
import { attempt, haisai } from "../../client/module.ts";
import { gameOf, type SavedGame, savedGames } from "../../state/saved-games.ts";
import type { Unreadable } from "../../state/shelf.ts";
import type { Terms } from "../link.ts";
import { playerNames } from "../names.ts";

export type Obstacle = Unreadable | "missing" | InputError;

/** The referee accepts its events, and they are those that Play writes: every hand known, every deal with its table. */
function isPlayable(saved: SavedGame): boolean {
  const game = gameOf(saved);
  return (
    !attempt(() => haisai.replay(game)).error &&
    game.events.some(({ type }) => type === "start_kyoku") &&
    game.events.every((event) => event.type !== "start_kyoku" || (event.oya !== undefined && event.scores)) &&
    !saved.log.includes('"?"') &&
    (!saved.result || game.events.at(-1)?.type === "end_game")
  );
}

export async function findGame(id: string): Promise<SavedGame | Unreadable | "missing"> {
  const { value, unreadable } = await savedGames.get(id);
  if (!value) return unreadable ?? "missing";
  return isPlayable(value) ? value : "damaged";
}

export async function newGame({ seed, level, rules }: Terms): Promise<SavedGame | InputError> {
  const { value: dealt, error } = attempt(() => haisai.playOn({ seed, rules, events: [] }, []));
  if (error) return error;
  const player = await ask("drawSeat", seed);
  const log = JSON.stringify(dealt.with(0, { type: "start_game", names: playerNames(player), id: player }));
  const help = { hints: 0, coached: 0, takeBacks: 0 };
  return { seed, wall: haisai.wallVersion(), rules, level, player, log, time: Date.now(), help };
}

export const isObstacle = (found: SavedGame | Obstacle): found is Obstacle =>
  typeof found === "string" || found instanceof InputError;
