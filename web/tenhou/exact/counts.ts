import type { ExactDeals, Players } from "haisai";
import { haisai } from "../../client/module.ts";

const counted = new Map<string, ExactDeals>();

/** Counted when first asked for, and then kept. */
export function exactDeals(players: Players, tiles: 14 | 13 = 14): ExactDeals {
  const key = `${players} ${tiles}`;
  const deals = counted.get(key) ?? haisai.exactDeals({ players, tiles });
  counted.set(key, deals);
  return deals;
}
