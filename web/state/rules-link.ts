// The rules as parameters: a preset, and each rule that differs from it.
import type { RulePreset, Rules } from "haisai";
import { haisai } from "../client/module.ts";
import type { Params } from "./address.ts";
import { anyInteger, named, oneOf, spelled } from "./param.ts";
import { type Damage, readParams, type Schema, writeParams } from "./schema.ts";

const onOff = (key: string) => named(key, spelled({ on: true, off: false }));

/** Those that bear on one hand. The Rules panel offers both lists in their order. */
export const HAND_RULES = {
  redFives: onOff("red"),
  openTanyao: onOff("kuitan"),
  doubleYakuman: onOff("double"),
  stackedYakuman: onOff("stack"),
  countedYakuman: onOff("kazoe"),
  roundUpMangan: onOff("kiriage"),
  renhou: onOff("renhou"),
  dealtFourteen: onOff("fourteen"),
  callsBlockWaits: onOff("block"),
  abortiveDraws: onOff("abort"),
  doubleWindPairFu: named("windfu", oneOf([2, 4])),
  riichiKan: named("kan", oneOf(["waits", "shapes"])),
};

export const GAME_RULES = {
  length: oneOf(["hanchan", "east"]),
  startingPoints: named("start", anyInteger),
  returnPoints: named("return", anyInteger),
  firstUma: named("uma1", anyInteger),
  secondUma: named("uma2", anyInteger),
  splitTies: onOff("ties"),
  bust: onOff("bust"),
  extension: onOff("extension"),
  dealerStops: onOff("stop"),
  leftoverSticks: onOff("leftover"),
  ronWinners: named("rons", oneOf(["one", "two", "three"])),
  winnersShare: onOff("share"),
  nagashiMangan: onOff("nagashi"),
  liabilityForKans: onOff("paokan"),
  liabilityForAll: onOff("paoall"),
  liablePaysHonba: onOff("paohonba"),
  delayedKanDora: onOff("latedora"),
  riichiNeedsPoints: onOff("riichipoints"),
  riichiNeedsTiles: named("riichitiles", oneOf([0, 1, 2, 3, 4])),
  robClosedKan: onOff("robkan"),
};

/** The number of players, and what only three of them choose. */
export const THREE_RULES = { players: oneOf([3, 4]), tsumoLoss: onOff("tsumoloss") };

export const RULES: Schema<{ [Rule in keyof Rules]: Rules[Rule] | undefined }> = {
  ...HAND_RULES,
  ...GAME_RULES,
  ...THREE_RULES,
};
const NAMES = Object.keys(RULES) as (keyof Rules)[];

let known: RulePreset[] | undefined;
/** The first holds the defaults. */
export function presets(): RulePreset[] {
  known ??= haisai.rulePresets();
  return known;
}

export const presetsFor = (players: number): RulePreset[] => presets().filter(({ rules }) => rules.players === players);

const PRESET = { rules: oneOf(() => presets().map(({ key }) => key)) };

const differences = (rules: Partial<Rules>, preset: RulePreset): (keyof Rules)[] =>
  NAMES.filter((name) => (rules[name] ?? presets()[0]?.rules[name]) !== preset.rules[name]);

/** Any preset may be played East only. */
export const presetOf = (rules: Partial<Rules>): RulePreset | undefined =>
  presets().find((preset) => differences(rules, preset).every((name) => name === "length"));

/** Undefined where the link names none. */
export function readRules(all: Params, damage: Damage[]): Partial<Rules> | undefined {
  const preset = readParams(PRESET, all, damage).rules;
  const alone = Object.entries(readParams(RULES, all, damage)).filter(([, value]) => value !== undefined);
  if (!preset && alone.length === 0) return undefined;
  return { ...presets().find(({ key }) => key === preset)?.rules, ...Object.fromEntries(alone) };
}

/** From the nearest preset. */
export function writeRules(rules: Partial<Rules> = {}): Params {
  const [defaults] = presets() as [RulePreset];
  const nearest = presets().reduce((best, each) =>
    differences(rules, each).length < differences(rules, best).length ? each : best,
  );
  const alone = differences(rules, nearest).map((name) => [name, rules[name] ?? defaults.rules[name]]);
  return { rules: nearest === defaults ? undefined : nearest.key, ...writeParams(RULES, Object.fromEntries(alone)) };
}
