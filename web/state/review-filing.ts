// One game is one entry in Review, whatever its format, and however often it was opened while under way.
import type { Event, Game, Replay } from "haisai";
import { attempt, haisai } from "../client/module.ts";
import { mirror } from "./mirror.ts";
import { type About, type ReviewEntry, type ReviewLog, reviewLogs, reviews } from "./reviews.ts";
import { gameOf } from "./saved-games.ts";
import type { ImportOutcome } from "./shelf.ts";

export const catalogue = mirror(reviews);

export interface Review {
  entry: ReviewEntry;
  log: ReviewLog;
}

type Filed = readonly [id: string, entry: ReviewEntry];

const HIDDEN = "?";

const hides = (event: Event, player: number): boolean =>
  event.type === "tsumo"
    ? event.actor === player && event.pai === HIDDEN
    : event.type === "start_kyoku" && Boolean(event.tehais[player]?.includes(HIDDEN));

export const visiblePlayers = (events: readonly Event[], { scores }: Replay): number[] =>
  [...scores.keys()].filter((player) => !events.some((event) => hides(event, player)));

/** Undefined if the referee refuses the log, or if it doesn't show what its entry says. */
export function checked({ entry, log }: Review): { game: Game; replay: Replay } | undefined {
  const game = gameOf(log);
  const replay = attempt(() => haisai.replay(game)).value;
  if (!replay?.rounds.length) return undefined;
  const players = visiblePlayers(game.events, replay);
  return entry.players.every((player) => players.includes(player)) ? { game, replay } : undefined;
}

/** Each mark covers all play up to it, so the last of the shorter list decides. */
function isSameGame({ marks: one }: ReviewEntry, { marks: other }: ReviewEntry): boolean {
  const last = Math.min(one?.length ?? 0, other?.length ?? 0) - 1;
  return last >= 0 && one?.[last] === other?.[last];
}

/** Above 0 if `one` goes further. */
const lead = (one: ReviewEntry, other: ReviewEntry): number =>
  (one.marks?.length ?? 0) - (other.marks?.length ?? 0) || Number(one.places !== null) - Number(other.places !== null);

const isFromPlay = ({ origin }: ReviewEntry): boolean => origin === "play";

/** The fullest record first. Play's own knows the person's seat, which its saved files may not. */
const byFullness = ([, one]: Filed, [, other]: Filed): number =>
  lead(other, one) || Number(isFromPlay(other)) - Number(isFromPlay(one)) || other.time - one.time;

/** Of several that it could be, since games on the same walls may begin alike, the one that is nearest in length. */
function twinOf(entry: ReviewEntry, filed: ReadonlyMap<string, ReviewEntry>): Filed | undefined {
  const twins = [...filed].filter(([, each]) => isSameGame(each, entry));
  return twins.sort(([, one], [, other]) => Math.abs(lead(one, entry)) - Math.abs(lead(other, entry)))[0];
}

const withFormerIds = (entry: ReviewEntry, ids: readonly string[]): ReviewEntry => ({
  ...entry,
  formerIds: [...new Set([...entry.formerIds, ...ids])],
});

async function isWhole([id, entry]: Filed, soundLog: string): Promise<boolean> {
  const { value: log, unreadable } = await reviewLogs.get(id);
  return log ? log.log === soundLog || checked({ entry, log }) !== undefined : unreadable === "newer";
}

/** `wanted`, unless a sound entry has it. A damaged one gives way, since it was most likely of this game. */
async function freeId(wanted: string, filed: ReadonlyMap<string, ReviewEntry>): Promise<string> {
  const here = filed.get(wanted);
  return here && (await isWhole([wanted, here], "")) ? freeId(`${wanted}x`, filed) : wanted;
}

/** An older release kept no date with a log, but the name of its file may have one. */
export function aboutOf(
  { log, rules, source }: ReviewLog,
  { fileName, time }: Pick<ReviewEntry, "fileName" | "time">,
): About {
  const named = () => attempt(() => haisai.readLog(log, { name: fileName }).source.playedAt).value;
  const playedAt = source.playedAt ?? (/\d{6}/.test(fileName) ? named() : undefined);
  const { room, ranks } = source;
  return { rules, time: playedAt ?? time, isPlayedThen: playedAt !== undefined, room, ranks };
}

const MARKED_AT_ONCE = 20;

async function markUnmarked(): Promise<void> {
  const unmarked = [...(await catalogue.settled()).items]
    .filter(([, { marks, about }]) => !marks || !about)
    .map(([id]) => id);
  while (unmarked.length > 0) {
    const ids = unmarked.splice(0, MARKED_AT_ONCE);
    const logs = await reviewLogs.getMany(ids);
    for (const [place, { value: log }] of logs.entries()) {
      const marks = log && attempt(() => haisai.gameIdentity(gameOf(log))).value;
      if (marks)
        await reviews.update(ids[place] as string, (here) => here && { ...here, marks, about: aboutOf(log, here) });
    }
  }
}

async function mergeTwins(): Promise<void> {
  const byFirstMark = new Map<string | undefined, Filed[]>();
  for (const filed of [...(await catalogue.settled()).items].sort(byFullness)) {
    const [id, entry] = filed;
    const fuller = byFirstMark.get(entry.marks?.[0]) ?? [];
    const twin = fuller.find(([, each]) => isSameGame(each, entry));
    if (!twin || !(await isWhole(twin, ""))) {
      if (entry.marks) byFirstMark.set(entry.marks[0], [...fuller, filed]);
      continue;
    }
    const outcome = await reviews.update(twin[0], (here) => here && withFormerIds(here, [id, ...entry.formerIds]));
    if (outcome !== "saved") continue;
    await reviews.remove(id);
    await reviewLogs.remove(id);
  }
}

let tidying: Promise<void> | undefined;

/** The part of the entries' migration that needs their logs and the core. It runs once a visit, and resumes on the next. */
export function tidy(): Promise<void> {
  tidying ??= markUnmarked().then(mergeTwins);
  return tidying;
}

/** The id under which a game is kept now. */
export const presentId = (id: string, filed: ReadonlyMap<string, ReviewEntry>): string | undefined =>
  filed.has(id) ? id : [...filed].find(([, { formerIds }]) => formerIds.includes(id))?.[0];

/** Of a game's formats, only some tell who was disconnected. */
async function losesAbsences(id: string, log: ReviewLog): Promise<boolean> {
  const hasAny = (each: ReviewLog): boolean => "absences" in (gameOf(each).events[0] ?? {});
  const { value: here } = await reviewLogs.get(id);
  return here !== undefined && !hasAny(log) && hasAny(here);
}

/** Keeps a game that was opened. It takes the place of an earlier record of that game, unless that one is fuller. */
export async function file({ entry, log }: Review): Promise<{ id: string; isNew: boolean }> {
  await tidy();
  const { items } = await catalogue.settled();
  // A take-back can change a round that was reviewed.
  const underWay = [...items].find(([, { playId, places }]) => playId && playId === entry.playId && !places);
  const twin = underWay ?? twinOf(entry, items);
  const id = twin?.[0] ?? (await freeId(entry.marks?.at(-1) ?? entry.time.toString(36), items));
  const isFuller = async ([, here]: Filed): Promise<boolean> =>
    (lead(here, entry) || Number((isFromPlay(here) && !isFromPlay(entry)) || (await losesAbsences(id, log)))) > 0;
  if (twin && !underWay && (await isFuller(twin)) && (await isWhole(twin, log.log))) {
    await reviews.update(id, (here) => here && { ...here, time: entry.time });
    return { id, isNew: false };
  }
  // Results name events by their places, so they hold for the very same record alone.
  let isUnchanged = false;
  await reviewLogs.update(id, (here) => {
    isUnchanged = here?.log === log.log && JSON.stringify(here.rules) === JSON.stringify(log.rules);
    return here && isUnchanged ? { ...log, decisions: here.decisions } : log;
  });
  await reviews.update(id, (here) => {
    if (!here) return entry;
    const keepsPlayer = entry.players.includes(here.player) && (isFromPlay(here) || !isFromPlay(entry));
    const summaries = isUnchanged ? here.summaries : {};
    // Not every format tells when and where a game was played.
    const about = entry.about && { ...entry.about, ...(!entry.about.isPlayedThen && here.about), rules: log.rules };
    return { ...entry, about, player: keepsPlayer ? here.player : entry.player, formerIds: here.formerIds, summaries };
  });
  return { id, isNew: !twin };
}

/** Adds exported reviews. A game that is here already stays as it is, unless it is damaged or the file's goes further. */
export async function importReviews(
  items: readonly { id: string; item: unknown; log?: unknown }[],
): Promise<ImportOutcome[]> {
  await tidy();
  // What storage refused earlier is saved now, if it can be. Otherwise it doesn't count as being here.
  await Promise.all([reviewLogs.import([]), reviews.import([])]);
  const listing = await catalogue.settled();
  const held = new Set([...reviews.heldIds(), ...reviewLogs.heldIds()]);
  const filed = new Map([...listing.items].filter(([id]) => !held.has(id)));
  const [entries, logs] = [new Map<string, ReviewEntry>(), new Map<string, ReviewLog>()];
  const put = (id: string, entry: ReviewEntry): void => {
    filed.set(id, entry);
    entries.set(id, entry);
  };

  const place = async (wanted: string, { entry, log }: Review): Promise<ImportOutcome> => {
    const twin = twinOf(entry, filed);
    if (!twin && listing.unreadable.get(wanted) === "newer") return "kept";
    const id = twin?.[0] ?? (await freeId(logs.has(wanted) ? `${wanted}x` : wanted, filed));
    const formerIds = [wanted, ...entry.formerIds, ...(twin?.[1].formerIds ?? [])].filter((each) => each !== id);
    const isFuller = twin && (lead(entry, twin[1]) || Number(isFromPlay(entry) && !isFromPlay(twin[1]))) > 0;
    if (twin && !isFuller && (logs.has(id) || (await isWhole(twin, log.log)))) {
      if (formerIds.some((each) => !twin[1].formerIds.includes(each))) put(id, withFormerIds(twin[1], formerIds));
      return "kept";
    }
    put(id, withFormerIds({ ...entry, formerIds: [] }, formerIds));
    logs.set(id, log);
    return "added";
  };

  const outcomes: ImportOutcome[] = [];
  for (const item of items) {
    const [entry, log] = [reviews.read(item.item), reviewLogs.read(item.log)];
    const game = entry.value && log.value && checked({ entry: entry.value, log: log.value })?.game;
    if (!entry.value || !log.value || !game) outcomes.push(entry.unreadable ?? log.unreadable ?? "damaged");
    else
      outcomes.push(
        await place(item.id, {
          entry: {
            ...entry.value,
            marks: haisai.gameIdentity(game),
            about: entry.value.about ?? aboutOf(log.value, entry.value),
          },
          log: log.value,
        }),
      );
  }
  // The logs first: one without its entry is never seen, and the next import writes over it.
  const isSaved = (await reviewLogs.setMany(logs)) && (await reviews.setMany(entries));
  return outcomes.map((outcome) => (outcome === "added" && !isSaved ? "failed" : outcome));
}
