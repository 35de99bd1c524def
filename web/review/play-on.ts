// Hands a decision of a log over to Play.
import type { Game } from "haisai";
import { haisai, randomSeed } from "../client/module.ts";
import { open } from "../state/address.ts";
import { savedGames } from "../state/saved-games.ts";
import { playLevel } from "../state/settings.ts";

/** `game` is one round up to the decision, with every hand known. A new seed draws the tiles that nobody has seen. */
export async function playOnFrom(game: Game, player: number): Promise<void> {
  const seed = randomSeed();
  const id = `log_${seed}`;
  await savedGames.set(id, {
    seed,
    wall: haisai.wallVersion(),
    rules: haisai.inspect(haisai.positionAt(game, player)).rules,
    level: playLevel.peek(),
    player,
    log: JSON.stringify([{ type: "start_game", id: player }, ...game.events]),
    choices: [],
    time: Date.now(),
    help: { hints: 0, coached: 0, takeBacks: 0 },
    isFromLog: true,
  });
  open({ view: "play", game: id });
}
