// The view's URL parameters; docs/links.md lists them.
import { haisai } from "../client/module.ts";
import { open, params } from "../state/address.ts";
import { defineLink } from "../state/link.ts";
import { choice, flag, integer, text } from "../state/param.ts";

export const SEEDS = { from: 0, to: Number.MAX_SAFE_INTEGER };

export const readCount = (given: string): number => haisai.parseDealCount(given);

/** Undefined for what is no number; the core refuses one out of range. */
export function readDealsPerGame(given: string): number | undefined {
  const folded = given.normalize("NFKC").trim();
  if (!/^(\d+\.?\d*|\.\d+)$/.test(folded)) return undefined;
  haisai.chanceInGames({ chance: 0, games: 0, dealsPerGame: Number(folded) });
  return Number(folded);
}

export const link = defineLink("tenhou", {
  tab: choice(["odds", "list"]),
  players: choice([4, 3]),
  deals: text(readCount),
  seed: integer(SEEDS),
  gen: text(),
  /** The page drew `seed` for an empty field, and will draw another. */
  random: flag,
  games: text(readCount),
  dealer: text(readDealsPerGame),
  tiles: choice([14, 13]),
});

// Whoever is sent the address wants its run. Only Back and a reload return to the empty field.
const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
if (arrival?.type === "navigate" && params.value.view === "tenhou") {
  open({ ...params.value, random: undefined }, { replace: true });
}
