// From a file, a text, the sample or a game of Play to a kept game and its address.
import { batch, signal } from "@preact/signals";
import { InputError, type LogSource, type Refusal } from "haisai";
import { haisai } from "../client/module.ts";
import { open } from "../state/address.ts";
import { catalogue } from "../state/review-filing.ts";
import { gameOf, savedGames } from "../state/saved-games.ts";
import { type Absence, type Arrival, keep, loadParts, setPlayer } from "./library.ts";
import { playerNamed, recurringNames } from "./players.ts";

export const MOST_FILES = 200;

export interface Problem {
  cause: Refusal | Absence | "unloaded" | "unreadable" | "repeated" | "too-many" | "three-players";
  fileName?: string | undefined;
}

/** Of the last opening. */
export const problems = signal<readonly Problem[]>([]);
export const reading = signal<{ done: number; total: number } | undefined>(undefined);

/** Counts them, since a game that is opened anew may have the address that the page is already at. */
export const openings = signal(0);

interface Source extends Arrival {
  read(): Promise<string | Uint8Array>;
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

async function keepFrom(source: Source, isAlone: boolean): Promise<Awaited<ReturnType<typeof keep>> | "three-players"> {
  const [file, name = ""] = [await source.read(), source.fileName];
  const log = haisai.readLog(file, { name });
  if (log.rules.players === 3) return "three-players";
  const link = linkTo(log.source, isAlone);
  return keep(link ? haisai.readLog(file, { name: `${name} ${link}` }) : log, source);
}

/** Where nothing tells whose games they are, they are those of whoever is in the most of them. */
async function guessPlayers(ids: readonly string[], guessed: ReadonlySet<string>): Promise<void> {
  const entries = [...(await catalogue.settled()).items].filter(([id]) => ids.includes(id));
  const [name = ""] = recurringNames(entries.map(([, entry]) => entry));
  for (const [id, entry] of entries) {
    const player = playerNamed(entry, name);
    if (guessed.has(id) && player !== undefined) await setPlayer(id, player);
  }
}

async function openAll(sources: readonly Source[]): Promise<void> {
  const turn = ++latest;
  const [ids, guessed, found] = [new Set<string>(), new Set<string>(), [] as Problem[]];
  problems.value = [];
  reading.value = { done: 0, total: sources.length };
  await loadParts().catch(() => found.push({ cause: "unloaded" }));
  for (const [done, source] of found.length > 0 ? [] : sources.entries()) {
    if (turn !== latest) return;
    reading.value = { done, total: sources.length };
    const outcome = await keepFrom(source, sources.length === 1).catch((error) => {
      if (error instanceof InputError) return error;
      // A folder, or a file that was moved after it was chosen.
      if (error instanceof DOMException) return "unreadable" as const;
      throw error;
    });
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
  if (ids.size > 1) await guessPlayers([...ids], guessed);
  if (turn !== latest) return;
  reading.value = undefined;
  if (ids.size > 0) {
    awaited = undefined;
    batch(() => {
      open({ view: "review", [ids.size > 1 ? "games" : "game"]: [...ids].join("-") });
      openings.value++;
    });
  }
  problems.value = found;
  scrollTo(0, 0);
}

export function openFiles(files: readonly File[]): void {
  if (files.length > MOST_FILES) problems.value = [{ cause: "too-many" }];
  if (files.length > MOST_FILES || files.length === 0) return;
  const sourceOf = (file: File): Source => ({
    origin: "file",
    fileName: file.name,
    async read() {
      haisai.checkLogSize(file.size);
      return new Uint8Array(await file.arrayBuffer());
    },
  });
  void openAll(files.map(sourceOf));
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
  if (!saved) return unreadable ?? "missing";
  const { events } = gameOf(saved);
  const end = saved.result ? events.length : events.findLastIndex((event) => event?.type === "end_kyoku") + 1;
  const source = saved.result ? {} : { stop: "unfinished" as const };
  return keep({ events: events.slice(0, end), rules: saved.rules, source }, { origin: "play", playId: id }).catch(
    (error) => {
      if (error instanceof InputError) return "damaged" as const;
      throw error;
    },
  );
}
