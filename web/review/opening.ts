// From a file, a text, the sample or a game of Play to a kept game and its address.
import { batch, signal } from "@preact/signals";
import { InputError, type LogSource, type Refusal } from "haisai";
import { haisai } from "../client/module.ts";
import { open } from "../state/address.ts";
import { catalogue } from "../state/review-filing.ts";
import { reviewLogs, reviews } from "../state/reviews.ts";
import { gameOf, savedGames } from "../state/saved-games.ts";
import { type Excess, gather } from "./library/files.ts";
import { findWaiting, stash, stashed, unstash, waitingFiles } from "./library/inbox.ts";
import { ALL_GAMES } from "./link.ts";
import { playerNamed, recurringNames } from "./players.ts";
import { type Absence, type Arrival, keep, loadParts, setPlayer } from "./shelving.ts";

/** An address names up to this many games. */
const MOST_IDS = 200;

export interface Problem {
  cause: Refusal | Absence | "unloaded" | "unreadable" | "repeated" | Excess | "bad-zip" | "empty";
  fileName?: string | undefined;
}

/** Of the last opening. */
export const problems = signal<readonly Problem[]>([]);
export const reading = signal<{ done: number; total: number } | undefined>(undefined);

/** Counts them, since a game that is opened anew may have the address that the page is already at. */
export const openings = signal(0);

interface Source extends Arrival {
  /** Undefined if another tab has taken it from the inbox. */
  read(): Promise<string | Uint8Array | undefined>;
  /** Its key in the inbox. */
  key?: string | undefined;
  /** If it was pasted. */
  text?: string;
}

let latest = 0;
/** The last link that named a game on Tenhou without holding it. Its `tw=` is the point of view of that game alone. */
let awaited: { id: string; link: string; isFollowed: boolean } | undefined;

/** Of a link that `readLog` refused. */
export const tenhouIdOf = ({ reason, params }: Refusal): string | undefined =>
  reason === "log-is-tenhou-link" && typeof params.id === "string" ? params.id : undefined;

/** The user has gone to fetch the awaited log. */
export function followLink(): void {
  if (awaited) awaited.isFollowed = true;
}

/** Tenhou's XML doesn't hold its id, so a nameless one is taken for the awaited game only if the user went for it. */
function linkTo({ gameId, format }: LogSource, isAlone: boolean): string | undefined {
  const isAwaited = gameId ? gameId === awaited?.id : isAlone && format === "tenhou-xml" && awaited?.isFollowed;
  return isAwaited ? awaited?.link : undefined;
}

/** Whatever is still being read is then not opened. */
export function stopReading(): void {
  latest++;
  reading.value = undefined;
}

async function keepFrom(source: Source, isAlone: boolean): Promise<Awaited<ReturnType<typeof keep>> | undefined> {
  const file = await source.read();
  if (file === undefined) return undefined;
  const name = source.fileName ?? "";
  const log = haisai.readLog(file, { name });
  const link = linkTo(log.source, isAlone);
  return keep(link ? haisai.readLog(file, { name: `${name} ${link}` }) : log, source);
}

/** Where nothing tells whose games they are, they are those of whoever is in the most of them. */
async function guessPlayers(ids: ReadonlySet<string>, guessed: ReadonlySet<string>): Promise<void> {
  const entries = [...(await catalogue.settled()).items].filter(([id]) => ids.has(id));
  const [name = ""] = recurringNames(entries.map(([, entry]) => entry));
  for (const [id, entry] of entries) {
    const player = playerNamed(entry, name);
    if (guessed.has(id) && player !== undefined) await setPlayer(id, player);
  }
}

async function openAll(sources: readonly Source[], found: Problem[] = []): Promise<void> {
  const turn = ++latest;
  const [ids, guessed] = [new Set<string>(), new Set<string>()];
  problems.value = [];
  reading.value = { done: 0, total: sources.length };
  const isLoaded = await loadParts().then(
    () => true,
    () => false,
  );
  if (!isLoaded) found.push({ cause: "unloaded" });
  for (const [done, source] of isLoaded ? sources.entries() : []) {
    if (turn !== latest) break;
    reading.value = { done, total: sources.length };
    const outcome = await keepFrom(source, sources.length === 1).catch((error) => {
      if (error instanceof InputError) return error;
      // A file that was moved after it was chosen.
      if (error instanceof DOMException) return "unreadable" as const;
      throw error;
    });
    // A game that storage only holds for this visit stays in the inbox.
    if (source.key && !reviewLogs.trouble.peek() && !reviews.trouble.peek()) await unstash(source.key);
    if (!outcome) continue;
    const id = outcome instanceof InputError ? tenhouIdOf(outcome) : undefined;
    if (id && source.text) awaited = { id, link: source.text, isFollowed: false };
    if (typeof outcome === "string" || outcome instanceof InputError)
      found.push({ cause: outcome, fileName: source.fileName });
    else if (ids.has(outcome.id)) found.push({ cause: "repeated", fileName: source.fileName });
    else {
      ids.add(outcome.id);
      if (outcome.isGuessed) guessed.add(outcome.id);
    }
  }
  if (ids.size > 1) await guessPlayers(ids, guessed);
  await findWaiting();
  // The bad files among those that were read before a stop are still named.
  if (turn !== latest && sources.length > 1) problems.value = [...found, ...problems.value];
  if (turn !== latest) return;
  reading.value = undefined;
  if (ids.size > 0) {
    awaited = undefined;
    batch(() => {
      open({ view: "review", [ids.size > 1 ? "games" : "game"]: ids.size > MOST_IDS ? ALL_GAMES : [...ids].join("-") });
      openings.value++;
    });
  }
  problems.value = found;
  scrollTo(0, 0);
}

async function bytesOf(file: File): Promise<Uint8Array> {
  haisai.checkLogSize(file.size);
  return new Uint8Array(await file.arrayBuffer());
}

export async function openFiles(given: readonly (File | FileSystemEntry)[]): Promise<void> {
  if (given.length === 0) return;
  const turn = ++latest;
  reading.value = { done: 0, total: 1 };
  const found = await gather(given);
  const keys = typeof found === "object" && found.files.length > 1 ? await stash(found.files) : [];
  if (turn !== latest) return findWaiting();
  if (typeof found === "string") return openAll([], [{ cause: found }]);
  const { files, failed } = found;
  const faults: Problem[] = failed.map(({ name, cause }) => ({ cause, fileName: name }));
  return openAll(
    files.map((file, place) => ({ origin: "file", fileName: file.name, key: keys[place], read: () => bytesOf(file) })),
    files.length + faults.length > 0 ? faults : [{ cause: "empty" }],
  );
}

/** Goes on with the files of a reading that was stopped. */
export function openWaiting(): void {
  const sourceOf = (key: string): Source => ({
    origin: "file",
    key,
    async read() {
      const file = await stashed(key);
      this.fileName = file?.name;
      return file && bytesOf(file);
    },
  });
  void openAll(waitingFiles.peek().map(sourceOf));
}

export function openText(text: string): void {
  void openAll([{ origin: "text", text, read: async () => text }]);
}

export function openSample(sample: string): void {
  void openAll([{ origin: "sample", viewpoint: 0, read: async () => sample }]);
}

/** The id that Review keeps it under. Of a game that goes on, only the rounds that are over, so that nobody peeks. */
export async function adoptPlayedGame(id: string): Promise<{ id: string } | Absence> {
  const { value: saved, unreadable } = await savedGames.get(id);
  if (!saved || saved.isFromLog) return unreadable ?? "missing";
  const { events } = gameOf(saved);
  const end = saved.result ? events.length : events.findLastIndex((event) => event?.type === "end_kyoku") + 1;
  const source = { playedAt: saved.time, ...(!saved.result && { stop: "unfinished" as const }) };
  return keep({ events: events.slice(0, end), rules: saved.rules, source }, { origin: "play", playId: id }).catch(
    (error) => {
      if (error instanceof InputError) return "damaged" as const;
      throw error;
    },
  );
}
