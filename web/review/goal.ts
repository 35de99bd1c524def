import { type ChosenGoal, goalOf } from "../state/goal.ts";
import type { ReviewEntry } from "../state/reviews.ts";
import { savedGoal } from "../state/settings.ts";

export interface ReviewGoal extends ChosenGoal {
  isFromLog: boolean;
}

/** Thousands of games have a few goals among them. */
const known = new Map<string, ChosenGoal>();

/** The room and the rank that the log names, or else the player's own choice. */
export function goalFor({ about, names }: ReviewEntry, player: number): ReviewGoal {
  const rules = { players: names.length === 3 ? (3 as const) : (4 as const), length: about?.rules.length };
  const read = (name: string | undefined): ChosenGoal => {
    const key = [name, rules.players, rules.length].join(" ");
    if (!known.has(key)) known.set(key, goalOf(name, rules));
    return known.get(key) as ChosenGoal;
  };
  const logged = about?.room && `${about.room}-${about.ranks?.[player]}`;
  const isFromLog = Boolean(logged) && read(logged).name === logged;
  return { ...read(isFromLog ? logged : savedGoal.value), isFromLog };
}
