// Puts games on the shelves and takes them off, with their results.
import { signal } from "@preact/signals";
import type { AdviceGoal, Game, JudgedDecision, Replay, Rules } from "haisai";
import * as v from "valibot";
import { attempt, haisai, loadCore } from "../client/module.ts";
import { count } from "../state/fields.ts";
import { nameOfGoal } from "../state/goal.ts";
import { aboutOf, checked, file, type Review, visiblePlayers } from "../state/review-filing.ts";
import {
  type KeptRecord,
  type Results,
  type ReviewEntry,
  type ReviewLog,
  reviewLogs,
  reviews,
} from "../state/reviews.ts";
import { goalFor } from "./goal.ts";
import { defaultPlayer } from "./players.ts";

export interface KeptGame extends Omit<ReviewLog, "rules"> {
  id: string;
  entry: ReviewEntry;
  game: Game;
  replay: Replay;
}

/** Why there is no game to show. */
export type Absence = "missing" | "newer" | "damaged" | "hidden" | "unplayed";

/** The start screen needs none of these, so they load behind it. */
export const loadParts = (): Promise<void> => loadCore("logs", "study");

let version: string | undefined;
const adviser = (): string => (version ??= haisai.reviewVersion());

/** Names the adviser and the goal. Results are never mixed across either. */
const judgeOf = (entry: ReviewEntry, player: number): string =>
  `${adviser()} ${nameOfGoal(goalFor(entry, player).goal)}`;

function currentResult<Result>(results: Results<Result>, entry: ReviewEntry, player: number): Result | undefined {
  const kept = results[player];
  return kept?.adviser === judgeOf(entry, player) ? kept.result : undefined;
}

/** As far as the page itself reads it. The core checks the rest when it adds records up. */
const RECORD = v.object({
  record: v.object({
    summary: v.object({ cost: count, decisions: count, errorRate: v.number(), agreement: v.number() }),
    counts: v.object({}),
  }),
  mistakes: v.instance(Array),
});

export function keptRecord(entry: ReviewEntry): KeptRecord | undefined {
  const result = entry.about ? currentResult(entry.summaries, entry, entry.player) : undefined;
  return v.is(RECORD, result) ? result : undefined;
}

export function keptDecisions({ decisions, entry }: KeptGame, player: number): JudgedDecision[] | undefined {
  const judged = currentResult(decisions, entry, player);
  return judged && attempt(() => haisai.summarizeReview(judged) && judged).value;
}

export interface Arrival extends Pick<ReviewEntry, "origin" | "playId"> {
  fileName?: string | undefined;
  /** The point of view of a log that names none. */
  viewpoint?: number | undefined;
}

type Kept = { id: string; isGuessed: boolean };

/** `isGuessed` says that nothing told whose game it is. Throws the referee's refusal. */
export async function keep(
  { events, rules, source = {} }: Game & { rules: Rules; source?: ReviewLog["source"] },
  { origin, playId, fileName = "", viewpoint }: Arrival,
): Promise<Kept | Absence> {
  const replay = haisai.replay({ events, rules });
  const players = visiblePlayers(events, replay);
  if (replay.rounds.length === 0) return "unplayed";
  if (players.length === 0) return "hidden";
  const start = events.find((event) => event.type === "start_game");
  const names = replay.scores.map((_, player) => start?.names?.[player] ?? "");
  const known = defaultPlayer({ origin, names, players }, start?.id ?? viewpoint);
  const log = { log: JSON.stringify(events), rules, source, decisions: {} };
  const time = Date.now();
  const { id, isNew } = await file({
    entry: {
      origin,
      playId,
      fileName,
      time,
      names,
      players,
      player: known ?? (players[0] as number),
      places: replay.standings?.map(({ place }) => place) ?? null,
      marks: haisai.gameIdentity({ events, rules }),
      formerIds: [],
      about: aboutOf(log, { fileName, time }),
      summaries: {},
    },
    log,
  });
  return { id, isGuessed: isNew && known === undefined };
}

export async function load(id: string): Promise<KeptGame | Absence> {
  const [entry, log] = await Promise.all([reviews.get(id), reviewLogs.get(id)]);
  if (!entry.value || !log.value) return entry.unreadable ?? log.unreadable ?? "missing";
  const played = checked({ entry: entry.value, log: log.value });
  const about = entry.value.about ?? aboutOf(log.value, entry.value);
  return played ? { ...log.value, ...played, id, entry: { ...entry.value, about } } : "damaged";
}

/**
 * `decisions` were judged under `goal`. It drops other advisers' results. A game that has been deleted or has gone
 * further meanwhile is left as it is.
 */
export async function keepResult(
  kept: KeptGame,
  player: number,
  decisions: JudgedDecision[],
  goal: AdviceGoal,
): Promise<void> {
  const added = <Result>(results: Results<Result>, result: Result): Results<Result> => ({
    ...Object.fromEntries(Object.entries(results).filter(([, each]) => each?.adviser.startsWith(`${adviser()} `))),
    [player]: { adviser: `${adviser()} ${nameOfGoal(goal)}`, result },
  });
  const summary = {
    record: haisai.gameRecord(kept.game, player, decisions, { goal }),
    mistakes: decisions.filter(({ kind }) => kind),
  };
  kept.decisions = added(kept.decisions, decisions);
  const outcome = await reviewLogs.update(kept.id, (here) =>
    here?.log === kept.log ? { ...here, decisions: added(here.decisions, decisions) } : undefined,
  );
  if (outcome === "unchanged") return;
  await reviews.update(
    kept.id,
    (here) => here && { ...here, about: here.about ?? kept.entry.about, summaries: added(here.summaries, summary) },
  );
}

export const setPlayer = (id: string, player: number): Promise<unknown> =>
  reviews.update(id, (here) => (here?.players.includes(player) ? { ...here, player } : undefined));

/** Those deleted during this visit, which can be put back. */
export const deleted = signal<ReadonlyMap<string, Review>>(new Map());

export async function remove(ids: readonly string[]): Promise<void> {
  const [entries, logs] = await Promise.all([reviews.getMany(ids), reviewLogs.getMany(ids)]);
  const readable = ids.flatMap((id, place) => {
    const [entry, log] = [entries[place]?.value, logs[place]?.value];
    return entry && log ? [[id, { entry, log }] as const] : [];
  });
  deleted.value = new Map([...deleted.value, ...readable]);
  await reviews.remove(...ids);
  await reviewLogs.remove(...ids);
}

/** A game that has been opened again since stays as it is now. */
export async function putBack(): Promise<void> {
  const games = [...deleted.value];
  deleted.value = new Map();
  await Promise.all(games.map(([id, { log }]) => reviewLogs.update(id, (here) => (here ? undefined : log))));
  await Promise.all(games.map(([id, { entry }]) => reviews.update(id, (here) => (here ? undefined : entry))));
}
