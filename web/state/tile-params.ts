// The kinds of parameter that spell parts of a position.
import type { Claim, Offer, Position, Wind } from "haisai";
import { callsOf, callText, handText, textOf } from "../board/tile-text.ts";
import { attempt, haisai } from "../client/module.ts";
import { anyInteger, list, type Param, readInteger, text } from "./param.ts";

/** What `given` says before the first place that can't be read. */
function readableStart(given: string): string {
  for (let rest = given; ; ) {
    const { value, error } = attempt(() => haisai.parse(rest));
    if (value) return handText(value.tiles, value.calls);
    const at = error.code === "too-long" ? 0 : Math.min(error.at ?? 0, rest.length - 1);
    // Cutting at a fifth copy would also cut off the suit of the tiles before it, so that digit alone is left out.
    const isFifthDigit = error.code === "too-many-copies" && /\d/.test(rest.charAt(at));
    rest = rest.slice(0, at) + (isFifthDigit ? rest.slice(at + 1) : "");
  }
}

const toMpsz = (given: string): string => given && haisai.toMpsz(given);

/** Read in any notation, and written in mpsz. */
export const tiles: Param<string | undefined> = { ...text(toMpsz, toMpsz), salvage: readableStart };

const CLOSED_KAN = "k";
const callList = list(text((word) => toMpsz(word.startsWith(CLOSED_KAN) ? `(${word.slice(1)})` : `[${word}]`)));

/** "[345p](1111s)" is written "345p-k1111s", because chat programs end a link at a bracket. */
export const calls: Param<string | undefined> = {
  fallback: undefined,
  read: (given, all) => callList.read(given, all)?.join(""),
  salvage: (given) => callList.salvage?.(given)?.join(""),
  write: (given) =>
    callsOf(given)
      .map((call) => (call.closed ? CLOSED_KAN + textOf(call.tiles) : callText(call).slice(1, -1)))
      .join("-"),
};

export const place = text((word) => readInteger(word));
const placeList = list(place);

/** Places in a river; a repeated one counts once. */
export const places: Param<number[] | undefined> = {
  ...placeList,
  read(given, all) {
    const read = placeList.read(given, all);
    return read && [...new Set(read)];
  },
};

/** "0W5pt3k0p": call 0 took West's 5p after three discards, and 0p was added to it. */
export const claims = list(
  text<Claim>(
    (word) => {
      const [, call, from, tile, turn, added] =
        /^(\d)([ESWN])(\d[mpsz])(?:t(\d\d?))?(?:k(\d[mpsz]))?$/.exec(word) ?? [];
      return tile ? { call: Number(call), from: from as Wind, tile, turn: readInteger(turn ?? ""), added } : undefined;
    },
    ({ call, from, tile, turn, added }) =>
      `${call}${from}${tile}${typeof turn === "number" ? `t${turn}` : ""}${added ? `k${added}` : ""}`,
  ),
);

/** "W5p" is West's discard, and "W5p-added-kan" a kan's tile. */
export const offer = text<Offer>(
  (given) => {
    const [, from, tile, type] = /^([ESWN])(\d[mpsz])(?:-(added-kan|closed-kan|north))?$/.exec(given) ?? [];
    return tile ? { tile, from: from as Wind, type: type as Offer["type"] } : undefined;
  },
  ({ tile, from, type = "discard" }) => from + tile + (type === "discard" ? "" : `-${type}`),
);

/** From East's, joined by underscores, since a score can be negative. */
export const scores = text<NonNullable<Position["scores"]>>(
  (given) => {
    const words = given.split("_");
    const [E, S, W, N, ...rest] = words.map((word) => anyInteger.read(word, {}));
    const isWhole =
      E !== undefined &&
      S !== undefined &&
      W !== undefined &&
      (N !== undefined || words.length === 3) &&
      rest.length === 0;
    return isWhole ? { E, S, W, N } : undefined;
  },
  ({ E, S, W, N }) => [E, S, W, N].filter((score) => score !== undefined).join("_"),
);
