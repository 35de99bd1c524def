// A link names a game by its terms, so that it starts the same game for a friend and goes on with it for its owner.
import { computed } from "@preact/signals";
import type { ComputerLevel, Rules } from "haisai";
import { randomSeed } from "../client/module.ts";
import { open, type Params, params } from "../state/address.ts";
import { choice, integer, oneOf, text } from "../state/param.ts";
import { presets, readRules, writeRules } from "../state/rules-link.ts";
import { type Damage, readParams, writeParams } from "../state/schema.ts";
import { PACES, playPace } from "../state/settings.ts";

export type Pace = (typeof PACES)[number];

export interface Terms {
  seed: number;
  level: ComputerLevel;
  rules: Rules;
}

const SCHEMA = {
  seed: integer({ from: 0, to: Number.MAX_SAFE_INTEGER }),
  level: choice(["strong", "regular", "casual"]),
  try: integer({ from: 1, to: 9999 }, 1),
  game: text(),
  pace: oneOf(PACES),
};

export const LOBBY: Params = { view: "play" };

/** `attempt` counts the games on the same walls. */
export function paramsOf({ seed, level, rules }: Terms, attempt = 1): Params {
  return { view: "play", ...writeParams(SCHEMA, { seed, level, try: attempt }), ...writeRules(rules) };
}

/** "7_length.east": the key of the saved game. */
export function idOf(terms: Terms, attempt: number): string {
  const { view, seed, ...rest } = paramsOf(terms, attempt);
  return [seed, ...Object.entries(rest).flatMap(([key, value]) => (value ? `${key}.${value}` : []))].join("_");
}

export const link = computed(() => {
  const damage: Damage[] = [];
  const { seed, level, try: attempt, game, pace } = readParams(SCHEMA, params.value, damage);
  const rules = { ...presets()[0]?.rules, ...readRules(params.value, damage) } as Rules;
  const terms = seed === undefined || game ? undefined : { seed, level, rules };
  return { id: game ?? (terms && idOf(terms, attempt)), terms, pace, damage };
});

export const pace = computed<Pace>(() => link.value.pace ?? playPace.value);

export function choosePace(chosen: Pace): void {
  playPace.value = chosen;
  open({ ...params.value, pace: undefined }, { replace: true });
}

/** A link's pace lasts from game to game. */
export const openGame = (terms: Terms, attempt = 1): void =>
  open({ ...paramsOf(terms, attempt), pace: link.value.pace });

export const startGame = ({ level, rules }: Omit<Terms, "seed">): void =>
  openGame({ seed: randomSeed(), level, rules });
