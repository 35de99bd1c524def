// The Hand view's link: a position, and how it is looked at. docs/links.md lists the parameters.
import type { Position, Wind, WinSwitch } from "haisai";
import { WINDS } from "../../board/winds.ts";
import type { Params } from "../../state/address.ts";
import { goalParam } from "../../state/goal.ts";
import type { ValuesOf } from "../../state/link.ts";
import { choice, flag, integer, list, oneOf, spelled, text } from "../../state/param.ts";
import { handKey, positionParams, readPosition, seatPrefix } from "../../state/position-link.ts";
import { type Damage, readParams, writeParams } from "../../state/schema.ts";
import { tiles } from "../../state/tile-params.ts";

const SWITCH_WORDS: Record<string, WinSwitch> = {
  riichi: "riichi",
  double: "doubleRiichi",
  ippatsu: "ippatsu",
  rinshan: "rinshan",
  chankan: "chankan",
  last: "lastTile",
  first: "firstDraw",
};
export const SWITCHES = Object.values(SWITCH_WORDS);

/** A discard is named by its tile, and any other move as "riichi3m" or "pass". */
const ROW_NAME = /^(?:(?:riichi|chi|pon|kan)?(?:\d[mpsz]){1,4}|win|pass|nineterminals)$/;
export const rowName = (moveKey: string): string => moveKey.replace(/^discard|-/g, "");

/** What belongs to one hand at one table, and is no part of its position. */
const OF_THE_HAND = {
  win: list(spelled(SWITCH_WORDS)),
  ura: tiles,
  turn: integer({ from: 0, to: 19 }),
  fold: flag,
  map: oneOf(["all", ...WINDS, "off"]),
  open: list(text((word) => (ROW_NAME.test(word) ? word : undefined))),
  back: flag,
  /** Chosen on the danger map. */
  tile: text((word) => (/^(?:[1-9][mps]|[1-7]z)$/.test(word) ? word : undefined)),
  /** The position was played on, so the others' rivers lag behind. "draw" and "kan" say what tile comes next. */
  played: oneOf(["1", "draw", "kan"]),
};

/** What a new hand keeps. */
const HABITS = {
  /** The adviser's goal. `goal` is that of the solo value. */
  pay: goalParam,
  goal: choice(["value", "win", "tenpai"]),
  detours: spelled({ on: true, off: false }, true),
  sort: choice(["advice", "left", "tenpai", "win", "value", "danger"]),
};

export const VIEW = { ...OF_THE_HAND, ...HABITS };
export type View = ValuesOf<typeof VIEW>;

/** Which figures the table of moves shows. */
export type Lens = "advice" | "efficiency" | "value" | "safety";

/** The sort that each lens starts with. */
export const SORT_OF = { advice: "advice", efficiency: "left", value: "value", safety: "danger" } as const;
const LENS_OF = { left: "efficiency", tenpai: "value", win: "value", value: "value", danger: "safety" } as const;

/** A sort brings its column into sight. */
export const lensOf = ({ sort = "advice" }: Partial<View>): Lens => (sort === "advice" ? "advice" : LENS_OF[sort]);

export interface HandLink {
  /** As it was entered. */
  entered: Position;
  standardOnly: boolean;
  /** By seat, the worked-out passed tiles that the user has struck out. */
  unpassed: Partial<Record<Wind, string>>;
  view: Partial<View>;
}

const unpassedSchema = ({ seat }: Position) =>
  Object.fromEntries(
    WINDS.map((each) => [each, { ...tiles, key: `${each === (seat || "S") ? "" : seatPrefix(each)}unpassed` }]),
  );

export function readLink(all: Params): HandLink & { view: View; damage: Damage[] } {
  const damage: Damage[] = [];
  const entered = readPosition(all, damage);
  const unpassed = readParams<Record<string, string | undefined>>(unpassedSchema(entered), all, damage);
  return { entered, standardOnly: handKey(all) === "p", unpassed, view: readParams(VIEW, all, damage), damage };
}

/** Throws the core's refusal for an impossible position. */
export const writeLink = ({ entered, standardOnly, unpassed, view }: HandLink): Params => ({
  ...positionParams(entered, standardOnly ? "p" : "q"),
  ...writeParams<Record<string, string | undefined>>(unpassedSchema(entered), unpassed),
  ...writeParams(VIEW, view),
});
