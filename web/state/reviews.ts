// The games opened in Review. Each has a small entry, which lists are made of, and its log under the same id.
import type { GameRecord, JudgedDecision, LogSource } from "haisai";
import * as v from "valibot";
import { count, ofTheCore, player, rules, time } from "./fields.ts";
import { Shelf } from "./shelf.ts";

/** By player. A result counts only while its `adviser` is this release's `reviewVersion()` with the present goal. */
export type Results<Result> = Record<string, { adviser: string; result: Result } | undefined>;

/** Another adviser's result may have any shape, and must not make its game unreadable. */
const results = <Result>(): v.GenericSchema<Results<Result>> =>
  v.record(v.string(), v.optional(v.object({ adviser: v.string(), result: v.custom<Result>(() => true) })));

/** What a list needs of a game's log. */
const ABOUT = v.object({
  rules,
  /** When it was played or, failing that, first opened. */
  time,
  isPlayedThen: v.boolean(),
  room: v.optional(v.string()),
  /** By player. */
  ranks: v.optional(v.array(v.string())),
});

/** One player's review, as far as the figures of many games need it. */
export interface KeptRecord {
  record: GameRecord;
  mistakes: JudgedDecision[];
}

const ENTRY = v.pipe(
  v.object({
    origin: v.picklist(["file", "text", "play", "sample"]),
    /** Empty unless it came from a file. */
    fileName: v.string(),
    /** The saved game that it was copied from, if it came from Play. */
    playId: v.optional(v.string()),
    /** When it was last opened from there. */
    time,
    /** By player; empty where the log has none. */
    names: v.pipe(v.array(v.string()), v.minLength(3), v.maxLength(4)),
    /** The players whose tiles the log shows, and the one to review. */
    players: v.array(player),
    player,
    /** By player; null for a game that isn't over. */
    places: v.nullable(v.array(count)),
    /** What tells this game from others, in any format; null until it has been worked out from the log. */
    marks: v.nullable(v.array(v.string())),
    /** Those of other entries for the same game, whose links now lead here. */
    formerIds: v.array(v.string()),
    /** Null until it has been worked out from the log. */
    about: v.nullable(ABOUT),
    summaries: results<KeptRecord>(),
  }),
  v.check((entry) => entry.players.includes(entry.player) && entry.player < entry.names.length),
);

const LOG = v.object({
  /** The events as JSON text. */
  log: v.string(),
  rules,
  source: ofTheCore<Partial<LogSource>>(),
  decisions: results<JudgedDecision[]>(),
});

export type ReviewEntry = v.InferOutput<typeof ENTRY>;
export type ReviewLog = v.InferOutput<typeof LOG>;

export type About = v.InferOutput<typeof ABOUT>;

export const reviews = new Shelf<ReviewEntry>("reviews", {
  schema: ENTRY,
  migrations: [(entry) => ({ ...entry, marks: null, formerIds: [], about: null })],
});

export const reviewLogs = new Shelf<ReviewLog>("review-logs", { schema: LOG });
