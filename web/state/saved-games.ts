// The games of Play, finished or not. `?view=review&game=ID` opens one in Review.
import type { Event, Game, Rules } from "haisai";
import * as v from "valibot";
import { attempt, haisai } from "../client/module.ts";
import { count, player, rules, time } from "./fields.ts";
import { Shelf } from "./shelf.ts";

const SAVED_GAME = v.object({
  seed: count,
  /** `wallVersion()` as the game began. */
  wall: v.string(),
  rules,
  level: v.picklist(["casual", "regular", "strong"]),
  /** The person. It is also the `id` of `start_game`. */
  player,
  /** The events as JSON text, so that a list of many games is quick to read. */
  log: v.string(),
  /** For each move that can be taken back, the number of events before it. */
  choices: v.array(count),
  /** Of the last save. */
  time,
  /** The decisions with a hint, those that the coach watched, and the moves taken back. */
  help: v.object({ hints: count, coached: count, takeBacks: count }),
  /** It goes on from a decision in a log, and doesn't count among the player's games. */
  isFromLog: v.optional(v.boolean()),
  /** Absent until the game is over. */
  result: v.optional(
    v.object({
      place: count,
      points: v.pipe(v.number(), v.finite()),
      rounds: count,
      wins: count,
      dealIns: count,
      riichi: count,
      calls: count,
    }),
  ),
});

export type SavedGame = v.InferOutput<typeof SAVED_GAME>;

/** Without `start_game`, whose names are in the device's language. */
const movesIn = ({ log }: SavedGame): string => log.slice(log.indexOf("}"), -1);

/** Whether `later` has all that `earlier` has. Only a take-back removes events, and it is counted. */
export const continues = (later: SavedGame, earlier: SavedGame): boolean =>
  later.help.takeBacks >= earlier.help.takeBacks && movesIn(later).startsWith(movesIn(earlier));

/** A log that is no list of events gives none. */
export function gameOf({ log, rules }: { log: string; rules: Rules }): Game {
  const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), v.instance(Array)), log);
  return { events: success ? (output as Event[]) : [], rules };
}

/** The referee accepts its events, and they are those that Play writes: every hand known, every deal with its table. */
export function isPlayable(saved: SavedGame): boolean {
  const game = gameOf(saved);
  const replay = attempt(() => haisai.replay(game)).value;
  return (
    replay !== undefined &&
    replay.rounds.length > 0 &&
    saved.player < replay.scores.length &&
    game.events.every((event) => event.type !== "start_kyoku" || (event.oya !== undefined && event.scores)) &&
    !saved.log.includes('"?"') &&
    (!saved.result || game.events.at(-1)?.type === "end_game")
  );
}

export const savedGames = new Shelf<SavedGame>("games", {
  schema: SAVED_GAME,
  // Every game of the first version was for four players, and its rules don't say so.
  migrations: [(game) => ({ ...game, rules: { players: 4, tsumoLoss: true, ...(game.rules as object) }, choices: [] })],
  isWhole: isPlayable,
  choose(arriving, here) {
    if (movesIn(here).startsWith(movesIn(arriving))) return "here";
    return continues(arriving, here) ? "arriving" : "both";
  },
});
