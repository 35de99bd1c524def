// Whose play is reviewed.
import type { ReviewEntry } from "../state/reviews.ts";
import { reviewedNames } from "../state/settings.ts";
import { t } from "./messages.ts";

type Roster = Pick<ReviewEntry, "origin" | "names" | "players">;

const NAMES_KEPT = 8;

/** Longer than any site allows. A log may hold a name of any length. */
const LONGEST_NAME = 32;

export function shownName(name: string): string {
  const letters = [...name];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME).join("")}…` : name;
}

export const shownNames = ({ names }: Roster): string[] =>
  names.map((name, player) => shownName(name) || t.player(player + 1));

/** Nobody if two players share the name, as Tenhou's guests do. The names in our own games say nothing. */
export function playerNamed({ origin, names, players }: Roster, name: string): number | undefined {
  const player = names.indexOf(name);
  const isTelling = name !== "" && player === names.lastIndexOf(name) && origin !== "play" && origin !== "sample";
  return isTelling && players.includes(player) ? player : undefined;
}

const remembered = (): string[] => reviewedNames.value?.split("\n") ?? [];

export function remember(roster: Roster, player: number): void {
  const name = roster.names[player] as string;
  if (playerNamed(roster, name) === undefined) return;
  // The others at this table are then not the user, whatever was chosen before.
  const others = remembered().filter((each) => !roster.names.includes(each));
  reviewedNames.value = [name, ...others].slice(0, NAMES_KEPT).join("\n");
}

/** A name chosen before, else the log's point of view, else the only hand that shows. */
export function defaultPlayer(roster: Roster, viewpoint: number | undefined): number | undefined {
  const { players } = roster;
  const named = remembered().map((name) => playerNamed(roster, name));
  const only = players.length === 1 ? players[0] : undefined;
  return [...named, viewpoint, only].find((player) => player !== undefined && players.includes(player));
}

/** The names that are in two games or more, the commonest first. */
export function recurringNames(rosters: readonly Roster[]): string[] {
  const counts = new Map<string, number>();
  for (const roster of rosters) {
    for (const name of roster.names.filter((each) => playerNamed(roster, each) !== undefined))
      counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return [...counts]
    .filter(([, count]) => count > 1)
    .sort((one, other) => other[1] - one[1])
    .map(([name]) => name);
}
