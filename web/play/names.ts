import type { Rules } from "haisai";
import { playersOf } from "./match/scene.ts";
import { t } from "./messages.ts";

/** By player. Each name keeps its side of the table, in every game. */
export function playerNames({ player: you, rules }: { player: number; rules: Rules }): string[] {
  const names = rules.players === 3 ? t.players.toSpliced(2, 1) : t.players;
  return playersOf(rules).map((player) => names[(player - you + rules.players) % rules.players] as string);
}
