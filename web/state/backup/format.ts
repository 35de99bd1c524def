// The file that carries all that a device holds: gzipped lines of JSON, which can be written and read a few at a time.
// A heading comes first, then a line for each item, and last the number of items, by which a whole file is known.
import * as v from "valibot";
import { count } from "../fields.ts";
import { answerLog } from "../practice-answers.ts";
import { deck } from "../practice-deck.ts";
import { reviews } from "../reviews.ts";
import { savedGames } from "../saved-games.ts";

export const FORMAT = "haisai-backup";
export const VERSION = 2;

export const SHELVES = { games: savedGames, reviews, missed: deck, answers: answerLog };
export type ShelfName = keyof typeof SHELVES;

const byName = <Schema extends v.GenericSchema>(schema: Schema) => v.record(v.string(), schema);

export const ANY_VERSION = v.object({ format: v.literal(FORMAT), version: v.number() });
/** A setting that has its default is null. */
export const HEADING = v.object({ version: v.literal(VERSION), settings: byName(v.unknown()) });
/** A review has its log beside it. */
export const LINE = v.object({ shelf: v.string(), id: v.string(), item: v.unknown(), log: v.optional(v.unknown()) });
export const ENDING = v.object({ items: count });

export type Line = v.InferOutput<typeof LINE>;

/** Version 1 is one JSON document. */
export const VERSION_1 = v.object({
  version: v.literal(1),
  settings: byName(v.unknown()),
  shelves: byName(byName(v.unknown())),
});

/** It leaves out those that have their defaults. */
const SETTINGS_OF_VERSION_1 = [
  ...["language", "theme", "indices", "rules", "names", "practice-level", "play-length", "play-level", "play-rules"],
  ...["play-pace", "play-sound", "play-coach", "play-auto-win", "play-skip-calls", "play-auto-discard"],
];

export function fromVersion1({ settings, shelves }: v.InferOutput<typeof VERSION_1>) {
  const { "review-logs": logs = {}, ...rest } = shelves;
  return {
    settings: { ...Object.fromEntries(SETTINGS_OF_VERSION_1.map((name) => [name, null])), ...settings },
    lines: Object.entries(rest).flatMap(([shelf, items]) =>
      Object.entries(items).map(
        ([id, item]): Line => ({ shelf, id, item, log: shelf === "reviews" ? logs[id] : undefined }),
      ),
    ),
  };
}
