import type { Wording } from "../wording.js";

const grouped = (count: unknown): string => Number(count).toLocaleString("en-US");

export const dealReasons = {
  "count-unreadable": () => "This is not a whole number. Write it like 1,000,000,000, 1e9 or 10億.",
  "count-out-of-range": ({ max }) => `Give a whole number from 1 to ${grouped(max)}.`,
  "not-a-chance": ({ value }) => `${value} is not a chance from 0 to 1.`,
  "deals-per-game-out-of-range": ({ min, max }) => `The deals as dealer in a game must be from ${min} to ${max}.`,
  "list-too-large": ({ megabytes }) => `The list is larger than ${megabytes} MB. Split it into smaller files.`,
  "list-too-many-lines": ({ max }) => `The list has more than ${grouped(max)} lines. Split it into smaller files.`,
  "list-not-text": () =>
    "This file can't be read as text. Save the list as text or CSV in UTF-8, with one hand a line.",
  "two-hands-in-row": ({ first, second }) =>
    `Columns ${first} and ${second} both hold a hand. Put the heading “hand” over the one to check, and no other.`,
  "number-or-tile": ({ text }) =>
    `“${text}” could be the line's number or a tile. Put a full stop after a number; join a tile to the next.`,
} satisfies Record<string, Wording>;
