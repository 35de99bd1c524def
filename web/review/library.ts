// Puts games on the shelves and takes them off, with their results.
import type { Game, JudgedDecision, Replay, ReviewSummary, Rules } from "haisai";
import { attempt, haisai, loadCore } from "../client/module.ts";
import { type Results, type ReviewEntry, type ReviewLog, reviewLogs, reviews } from "../state/reviews.ts";
import { gameOf } from "../state/saved-games.ts";
import { defaultPlayer, visiblePlayers } from "./players.ts";

export interface KeptGame {
  id: string;
  entry: ReviewEntry;
  game: Game;
  replay: Replay;
  source: ReviewLog["source"];
  decisions: ReviewLog["decisions"];
}

/** Why there is no game to show. */
export type Absence = "missing" | "newer" | "damaged" | "hidden" | "unplayed";

/** The start screen needs none of these, so they load behind it. */
export const loadParts = (): Promise<void> => loadCore("logs", "study");

let version: string | undefined;
const adviser = (): string => (version ??= haisai.reviewVersion());

/** Nothing if another adviser made it, or if the core refuses to `read` it. */
function currentResult<Result>(results: Results<Result>, player: number, read: (result: Result) => Result) {
  const kept = results[player];
  return kept?.adviser === adviser() ? attempt(() => read(kept.result)).value : undefined;
}

export const keptSummary = ({ summaries, player }: ReviewEntry): ReviewSummary | undefined =>
  currentResult(summaries, player, (summary) => haisai.sumReviews([summary]));

export const keptDecisions = ({ decisions }: KeptGame, player: number): JudgedDecision[] | undefined =>
  currentResult(decisions, player, (judged) => haisai.summarizeReview(judged) && judged);

/** FNV-1a twice over, so that a game opened again finds its results. `crypto.subtle` would need https. */
function idOf(text: string): string {
  let [low, high] = [0x811c9dc5, 0x9e3779b9];
  for (let place = 0; place < text.length; place++) {
    low = Math.imul(low ^ text.charCodeAt(place), 0x01000193);
    high = Math.imul(high ^ (low >>> 13), 0x01000193);
  }
  return (2 ** 32 * (high >>> 11) + (low >>> 0)).toString(36);
}

export interface Arrival extends Pick<ReviewEntry, "origin"> {
  fileName?: string | undefined;
  /** The point of view that a link or a file's name gives. */
  viewpoint?: number | undefined;
}

type Kept = { id: string; isGuessed: boolean };

/** `isGuessed` says that nothing told whose game it is. Throws the referee's refusal. */
export async function keep(
  { events, rules, source = {} }: Game & { rules: Rules; source?: ReviewLog["source"] },
  { origin, fileName = "", viewpoint }: Arrival,
): Promise<Kept | Absence> {
  const { rounds, standings } = haisai.replay({ events, rules });
  const players = visiblePlayers(events);
  if (rounds.length === 0) return "unplayed";
  if (players.length === 0) return "hidden";
  const start = events.find((event) => event.type === "start_game");
  const names = [0, 1, 2, 3].map((player) => start?.names?.[player] ?? "");
  const known = defaultPlayer({ origin, names, players }, start?.id ?? viewpoint);
  const log = JSON.stringify(events);
  const id = idOf(log + JSON.stringify(rules));
  const places = standings?.map(({ place }) => place) ?? null;
  let isGuessed = known === undefined;
  await reviewLogs.update(id, (here) => ({ log, rules, source, decisions: here?.decisions ?? {} }));
  await reviews.update(id, (here) => {
    isGuessed &&= !here;
    const player = here?.player ?? known ?? (players[0] as number);
    return { origin, fileName, time: Date.now(), names, players, player, places, summaries: here?.summaries ?? {} };
  });
  return { id, isGuessed };
}

export async function load(id: string): Promise<KeptGame | Absence> {
  const [entry, log] = await Promise.all([reviews.get(id), reviewLogs.get(id)]);
  if (!entry.value || !log.value) return entry.unreadable ?? log.unreadable ?? "missing";
  const game = gameOf(log.value);
  const replay = attempt(() => haisai.replay(game)).value;
  const players = replay?.rounds.length ? visiblePlayers(game.events) : [];
  if (!replay || !entry.value.players.every((player) => players.includes(player))) return "damaged";
  return { id, entry: entry.value, game, replay, source: log.value.source, decisions: log.value.decisions };
}

/** A game that has been deleted meanwhile stays deleted. */
export async function keepResult(kept: KeptGame, player: number, decisions: JudgedDecision[]): Promise<void> {
  const made = <Result>(result: Result): Results<Result> => ({ [player]: { adviser: adviser(), result } });
  const summary = haisai.summarizeReview(decisions);
  Object.assign(kept.decisions, made(decisions));
  await reviewLogs.update(kept.id, (here) => here && { ...here, decisions: { ...here.decisions, ...made(decisions) } });
  await reviews.update(kept.id, (here) => here && { ...here, summaries: { ...here.summaries, ...made(summary) } });
}

export const setPlayer = (id: string, player: number): Promise<unknown> =>
  reviews.update(id, (here) => (here?.players.includes(player) ? { ...here, player } : undefined));

/** Gives a function that puts it back, if it could be read. */
export async function remove(id: string): Promise<(() => Promise<void>) | undefined> {
  const [{ value: entry }, { value: log }] = await Promise.all([reviews.get(id), reviewLogs.get(id)]);
  await reviews.remove(id);
  await reviewLogs.remove(id);
  if (!entry || !log) return undefined;
  return async () => {
    await reviewLogs.set(id, log);
    await reviews.set(id, entry);
  };
}
