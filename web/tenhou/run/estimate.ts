import type { ChanceEstimate, Players } from "haisai";
import { haisai } from "../../client/module.ts";
import { exactDeals } from "../exact/counts.ts";
import type { Outcome } from "../forms.tsx";
import type { Totals } from "./Tally.ts";

// The chart asks again for all its points each time that it gains one.
const known = new WeakMap<Totals, Partial<Record<Outcome, ChanceEstimate>>>();

/** Of at least one deal. */
export function estimate(totals: Totals, outcome: Outcome, players: Players): ChanceEstimate & { expected: number } {
  const estimates = known.get(totals) ?? {};
  known.set(totals, estimates);
  const exact = exactDeals(players).odds[outcome].chance;
  estimates[outcome] ??= haisai.estimateChance({ hits: totals[outcome], deals: totals.deals, exact });
  return estimates[outcome] as ChanceEstimate & { expected: number };
}
