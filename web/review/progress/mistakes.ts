// The mistakes of many games, each with its game.
import type { JudgedDecision } from "haisai";
import { attempt, haisai } from "../../client/module.ts";
import { addToPractice } from "../../state/practice-deck.ts";
import { goalFor } from "../goal.ts";
import type { Listed } from "../library/listing.ts";
import { roundUpTo } from "../moments.ts";
import { load } from "../shelving.ts";

export interface Mistake {
  game: Listed;
  decision: JudgedDecision;
  /** Its cost in the rules' final points, by which games under different goals compare. */
  weight: number;
}

/** In the order of the games. */
export const mistakesOf = (games: readonly Listed[]): Mistake[] =>
  games.flatMap(
    (game) =>
      game.result?.mistakes.flatMap((decision) =>
        decision?.played && decision.advised
          ? { game, decision, weight: decision.cost / (game.result?.record.scale ?? 1) }
          : [],
      ) ?? [],
  );

export const byCost = (mistakes: readonly Mistake[]): Mistake[] =>
  mistakes.toSorted((one, other) => other.weight - one.weight);

/** Says whether storage took them all. */
export async function sendToPractice(mistakes: readonly Mistake[]): Promise<boolean> {
  let isSaved = true;
  for (const { game, decision } of mistakes) {
    const kept = await load(game.id);
    const { player } = game.entry;
    const position =
      typeof kept === "object" && attempt(() => haisai.positionAt(roundUpTo(kept, decision.event), player)).value;
    if (position && (await addToPractice(position, goalFor(game.entry, player).goal)) === "unsaved") isSaved = false;
  }
  return isSaved;
}
