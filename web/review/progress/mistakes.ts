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
}

/** In the order of the games. Converted costs are in the rules' final points, as the progress beside them is. */
export const mistakesOf = (games: readonly Listed[], isConverted: boolean): Mistake[] =>
  games.flatMap((game) => {
    const scale = (isConverted && game.result?.record.scale) || 1;
    return (game.result?.mistakes ?? []).flatMap((decision) =>
      decision?.played && decision.advised ? { game, decision: { ...decision, cost: decision.cost / scale } } : [],
    );
  });

export const byCost = (mistakes: readonly Mistake[]): Mistake[] =>
  mistakes.toSorted((one, other) => other.decision.cost - one.decision.cost);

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
