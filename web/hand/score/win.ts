// What the player says of a win, and its score.
import type { Reason, Refusal, ScoreSheet, WinSwitch } from "haisai";
import { attempt, haisai } from "../../client/module.ts";
import { refusalCause } from "../../i18n/refusals.ts";
import type { Change } from "../state/changes.ts";
import { SWITCHES } from "../state/link.ts";
import type { Reading } from "../state/reading.ts";

export interface Win {
  sheet: ScoreSheet;
  /** The sheet is scored without ura indicators that the core refused. */
  uraRefusal: Refusal | undefined;
  /** Why something that the link asks for was not counted. */
  uncounted: Reason[];
}

export const reasonText = (reason: Reason): string =>
  refusalCause({ code: "contradiction", reason, params: {}, field: "", at: undefined });

/** The switches that a position from a game holds in fields of its own. */
const FIELDS = { doubleRiichi: "doubleRiichi", ippatsu: "ippatsu", rinshan: "replacement" } as const;
const fieldOf = (name: WinSwitch) =>
  FIELDS[name as keyof typeof FIELDS] as (typeof FIELDS)[keyof typeof FIELDS] | undefined;

/** Of a complete hand of 14 tiles. */
export function winOf({ position, entered, view }: Reading): Win {
  const isInPosition = (name: WinSwitch, field = fieldOf(name)): boolean => Boolean(field && entered[field]);
  const isOnLastTile = (name: WinSwitch): boolean =>
    name === "lastTile" && entered.tilesLeft === 0 && !entered.replacement;
  const wanted = SWITCHES.filter((name) => view.win?.includes(name) || isInPosition(name) || isOnLastTile(name));
  const details = {
    ...Object.fromEntries(wanted.map((name) => [name, true])),
    honba: entered.honba,
    sticks: haisai.winnings(position).sticks,
  };
  const { value, error } = attempt(() => haisai.scoreSheet(position, { ...details, ura: view.ura }));
  const sheet = value ?? haisai.scoreSheet(position, details);
  const obstacles = wanted.map((name) => !sheet.switches[name].on && sheet.switches[name].obstacle);
  const uncounted = [...obstacles, view.ura ? sheet.uraObstacle : null].flatMap((reason) => reason || []);
  return { sheet, uraRefusal: error, uncounted };
}

/** What depended on a switch goes off with it. */
export function flipping({ position }: Reading, { sheet }: Win, flipped: WinSwitch, on: boolean): Change {
  const before = Object.fromEntries(SWITCHES.map((name) => [name, sheet.switches[name].on]));
  const { switches, uraObstacle } = haisai.scoreSheet(position, { ...before, [flipped]: on });
  const win = SWITCHES.filter((name) => switches[name].on && !switches[name].obstacle);
  const field = fieldOf(flipped);
  return { view: { win, ...(uraObstacle && { ura: undefined }) }, set: field && !on ? { [field]: undefined } : {} };
}
