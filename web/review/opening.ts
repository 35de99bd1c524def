// From a file, a text, the sample or a game of Play to a kept game and its address.
import { batch, signal } from "@preact/signals";
import { InputError, type Refusal } from "haisai";
import { haisai } from "../client/module.ts";
import { open } from "../state/address.ts";
import { catalogue } from "../state/review-filing.ts";
import { gameOf, savedGames } from "../state/saved-games.ts";
import { type Absence, type Arrival, keep, loadParts, setPlayer } from "./library.ts";
import { playerNamed, recurringNames } from "./players.ts";

export const MOST_FILES = 200;

export interface Problem {
  cause: Refusal | Absence | "unloaded" | "unreadable" | "repeated" | "too-many";
  fileName?: string | undefined;
  /** Of a link to a game on Tenhou. */
  tenhouId?: string | undefined;
}

/** Of the last opening. */
export const problems = signal<readonly Problem[]>([]);
export const reading = signal<{ done: number; total: number } | undefined>(undefined);

/** Counts them, since a game that is opened anew may have the address that the page is already at. */
export const openings = signal(0);

interface Source extends Arrival {
  read(): Promise<string | Uint8Array>;
  tenhouId?: string | undefined;
}

let latest = 0;
/** The last link that named a game without holding it. Its file comes next, and has no point of view of its own. */
let awaited: { viewpoint: number | undefined } | undefined;

/** Tenhou puts it in its links, and in the names of the files that it saves. */
function viewpointIn(text: string): number | undefined {
  const digit = /[?&]tw=([0-3])/.exec(text)?.[1];
  return digit === undefined ? undefined : Number(digit);
}

/** Whatever is still being read is then not opened. */
export function stopReading(): void {
  latest++;
  reading.value = undefined;
}

async function keepFrom(source: Source): ReturnType<typeof keep> {
  return keep(haisai.readLog(await source.read()), source);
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
    const outcome = await keepFrom(source).catch((error) => {
      if (error instanceof InputError) return error;
      // A folder, or a file that was moved after it was chosen.
      if (error instanceof DOMException) return "unreadable" as const;
      throw error;
    });
    if (typeof outcome === "string" || outcome instanceof InputError)
      found.push({ cause: outcome, fileName: source.fileName, tenhouId: source.tenhouId });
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
    viewpoint: viewpointIn(file.name) ?? (files.length === 1 ? awaited?.viewpoint : undefined),
    async read() {
      haisai.checkLogSize(file.size);
      return new Uint8Array(await file.arrayBuffer());
    },
  });
  void openAll(files.map(sourceOf));
}

export function openText(text: string): void {
  const tenhouId = /\d{10}gm-[\da-f]{4}-\w{4,5}-\w+/.exec(text.slice(0, 2048))?.[0];
  const viewpoint = awaited?.viewpoint;
  if (tenhouId) awaited = { viewpoint: viewpointIn(text) };
  void openAll([{ origin: "text", tenhouId, viewpoint, read: async () => text }]);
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
