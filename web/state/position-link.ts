// A position as a link to the Hand view, and back. docs/links.md lists the parameters.
import type { InputError, Opponent, Position, Wind } from "haisai";
import { callText, concealedOf, textOf, tilesOf } from "../board/tile-text.ts";
import { WINDS } from "../board/winds.ts";
import { attempt, haisai } from "../client/module.ts";
import type { Params } from "./address.ts";
import { anyInteger, named, oneOf, type Param, spelled } from "./param.ts";
import { RULES, readRules, writeRules } from "./rules-link.ts";
import { type Damage, prefixed, readParams, writeParams } from "./schema.ts";
import { calls, claims, offer, place, places, scores, tiles } from "./tile-params.ts";

/** Leaves out what the core assumes anyway. */
const unless = <Value>(usual: Value, param: Param<Value | undefined>): Param<Value | undefined> => ({
  ...param,
  write: (value) => (value === usual ? "" : param.write(value)),
});
const yes = unless(false, spelled({ 1: true, 0: false }));

// Each name is a field of `Position`.
const TABLE = {
  round: unless<Wind>("E", oneOf(WINDS)),
  roundNumber: named("number", unless(1, oneOf<number>([1, 2, 3, 4]))),
  seat: unless<Wind>("S", oneOf(WINDS)),
  dora: tiles,
  seen: tiles,
  honba: unless(0, anyInteger),
  sticks: anyInteger,
  scores,
  tilesLeft: named("wall", anyInteger),
  offer,
  justCalled: named("just-called", tiles),
  replacement: yes,
  declaring: yes,
};

const DISCARDS = {
  river: tiles,
  called: places,
  riichi: place,
  passed: tiles,
  tsumogiri: places,
  claims,
  doubleRiichi: named("double-riichi", yes),
  ippatsu: yes,
  norths: unless(0, anyInteger),
};

export const seatPrefix = (seat: Wind): string => `${seat.toLowerCase()}-`;
const OPPONENTS = WINDS.map((seat) => ({ seat, schema: prefixed(seatPrefix(seat), { ...DISCARDS, calls }) }));

/** As on Tenhou's page, `p` holds the hand instead of `q` for the standard form alone. */
export const handKey = (all: Params): "p" | "q" => (all.q === undefined && all.p !== undefined ? "p" : "q");

/** The Hand view's parameters for a position. Throws the core's refusal for an impossible one. */
export function positionParams(position: Position, key: "p" | "q" = "q"): Params {
  const layout = haisai.inspect(position);
  const opponents = position.opponents ?? [];
  const ofOpponents = OPPONENTS.map(({ seat, schema }) =>
    writeParams(schema, opponents.find((opponent) => opponent.seat === seat) ?? {}),
  );
  return {
    [key]: textOf(concealedOf(layout)),
    calls: calls.write(layout.calls.map(callText).join("")),
    ...writeParams(TABLE, position),
    ...writeParams(DISCARDS, position),
    ...Object.assign({}, ...ofOpponents),
    ...writeRules(layout.rules),
  };
}

/** Keeps all that the core accepts, and adds the rest to `damage`. */
export function readPosition(all: Params, damage: Damage[]): Position {
  const hand = readParams({ concealed: named(handKey(all), tiles), calls }, all, damage);
  if (all.p && all.q !== undefined) damage.push({ key: "p", text: all.p });
  const position: Position = {
    hand: (hand.concealed ?? "") + (hand.calls ?? ""),
    ...readParams(TABLE, all, damage),
    ...readParams(DISCARDS, all, damage),
    rules: readRules(all, damage),
    opponents: OPPONENTS.flatMap(({ seat, schema }) => {
      const values = readParams(schema, all, damage);
      return Object.values(values).some((value) => value !== undefined) ? { seat, ...values } : [];
    }),
  };
  for (;;) {
    const { error } = attempt(() => haisai.inspect(position));
    // Of a damaged opponent there may be nothing left.
    if (!error) return { ...position, opponents: position.opponents?.filter(isEntered) };
    for (const key of cutBack(position, error, all)) {
      if (!damage.some((each) => each.key === key)) damage.push({ key, text: all[key] ?? "", refusal: error });
    }
  }
}

const isEntered = ({ seat, ...known }: Opponent): boolean =>
  Object.values(known).some((value) => (Array.isArray(value) ? value.length > 0 : value || value === 0));

/** More than any list of a real table holds. */
const LONGEST_LIST = 40;

/** Takes a little off the field that the core refused. Returns the keys that it came from. */
function cutBack(position: Position, error: InputError, all: Params): string[] {
  const [, place, ofRules, name = ""] = /^(?:opponents\[(\d)\]\.|(rules)\.)?(\w+)/.exec(error.field) ?? [];
  const opponent: Opponent | undefined = place ? position.opponents?.[Number(place)] : undefined;
  const prefix = opponent ? seatPrefix(opponent.seat) : "";
  if (opponent && name === "seat") {
    position.opponents = position.opponents?.filter((other) => other !== opponent);
    return Object.keys(all).filter((key) => key.startsWith(prefix));
  }
  const owner = (opponent ?? (ofRules ? position.rules : position)) as Record<string, unknown>;
  const value = owner[name];
  if (!value && value !== 0) throw error;
  if (Array.isArray(value) && value.length > 1) owner[name] = value.slice(0, Math.min(value.length - 1, LONGEST_LIST));
  else owner[name] = typeof value === "string" ? withoutLast(value) : undefined;
  if (name === "hand") return [all.calls && /[\])]$/.test(value as string) ? "calls" : handKey(all)];
  const schema: Record<string, { key?: string }> = { ...RULES, ...TABLE, ...DISCARDS };
  return [prefix + (schema[name]?.key ?? name)];
}

/** Of tiles and calls in mpsz, which need not make sense together. */
function withoutLast(text: string): string {
  const lastCall = Math.max(text.lastIndexOf("["), text.lastIndexOf("("));
  return lastCall >= 0 ? text.slice(0, lastCall) : textOf(tilesOf(text).slice(0, -1));
}
