import * as v from "valibot";
import { loadCore } from "../../client/module.ts";
import { importReviews } from "../review-filing.ts";
import { settings } from "../settings.ts";
import type { ImportOutcome } from "../shelf.ts";
import {
  ANY_VERSION,
  ENDING,
  FORMAT,
  fromVersion1,
  HEADING,
  LINE,
  type Line,
  SHELVES,
  type ShelfName,
  VERSION,
  VERSION_1,
} from "./format.ts";
import { firstOf, linesOf, piecesOf, TooLong, wholeText } from "./lines.ts";

export type Refused = "too-large" | "unreadable" | "cut-short" | "no-backup" | "newer" | "unloaded";
/** `settings` counts those that changed. */
export type Restored = Record<ImportOutcome | "settings", number>;

interface Contents {
  settings: Record<string, unknown>;
  count: number;
  lines: Iterable<unknown> | AsyncIterable<unknown>;
}

/** The referee checks each game, so a batch of them must be short enough for the page to stay alive. */
const BATCH: Record<ShelfName, number> = { games: 25, reviews: 25, missed: 500, answers: 2000 };

const JSON_TEXT = v.pipe(v.string(), v.parseJson());

function parsed(text: string | undefined): unknown {
  const { success, output } = v.safeParse(JSON_TEXT, text);
  return success ? output : undefined;
}

async function* itemLines(file: Blob, count: number): AsyncGenerator<unknown> {
  let place = 0;
  for await (const line of linesOf(file)) {
    if (place > 0 && place <= count) yield parsed(line);
    place++;
  }
}

/** Reads to the end of the file, so that one which is cut short is refused before anything is changed. */
async function contentsOf(file: Blob): Promise<Contents | Refused> {
  const start = (await firstOf(piecesOf(file))) ?? "";
  if (!start.trimStart().startsWith("{")) return "no-backup";
  const heading = parsed(await firstOf(linesOf(file))) ?? parsed(await wholeText(file));
  if (!v.is(ANY_VERSION, heading)) return start.includes(`"${FORMAT}"`) ? "cut-short" : "no-backup";
  if (heading.version > VERSION) return "newer";
  if (v.is(VERSION_1, heading)) {
    const contents = fromVersion1(heading);
    return { ...contents, count: contents.lines.length };
  }
  let [count, last] = [-2, ""];
  for await (last of linesOf(file)) count++;
  const ending = parsed(last);
  if (!v.is(HEADING, heading) || !v.is(ENDING, ending) || ending.items !== count) return "cut-short";
  return { settings: heading.settings, count, lines: itemLines(file, count) };
}

function refusalFor(error: unknown): Refused {
  if (error instanceof TooLong) return "too-large";
  // A file that can't be read throws the first, and damaged gzip the second.
  if (error instanceof DOMException) return "unreadable";
  if (error instanceof TypeError) return "cut-short";
  throw error;
}

const isShelf = (name: string): name is ShelfName => Object.hasOwn(SHELVES, name);

async function restoreItems({ lines, count }: Contents, counts: Restored, onProgress: (share: number) => void) {
  const batches: Record<ShelfName, Line[]> = { games: [], reviews: [], missed: [], answers: [] };
  let done = 0;
  const add = (outcomes: readonly ImportOutcome[]): void => {
    for (const outcome of outcomes) counts[outcome]++;
    done += outcomes.length;
    onProgress(done / count);
  };
  const take = async (shelf: ShelfName): Promise<void> => {
    const batch = batches[shelf].splice(0);
    if (batch.length > 0) add(await (shelf === "reviews" ? importReviews(batch) : SHELVES[shelf].import(batch)));
  };
  try {
    for await (const line of lines) {
      if (!v.is(LINE, line)) add(["damaged"]);
      else if (!isShelf(line.shelf)) add(["newer"]);
      else if (batches[line.shelf].push(line) === BATCH[line.shelf]) await take(line.shelf);
    }
    for (const shelf of Object.keys(batches) as ShelfName[]) await take(shelf);
  } catch (error) {
    // The file was moved or changed between the two readings.
    refusalFor(error);
    counts.failed += count - done;
  }
}

function restoreSettings(chosen: Contents["settings"], counts: Restored): void {
  for (const [name, text] of Object.entries(chosen)) {
    const setting = settings.get(name);
    const outcome = setting && (text === null || typeof text === "string" ? setting.import(text) : "damaged");
    if (outcome === "changed") counts.settings++;
    else if (outcome === "damaged" || outcome === "failed") counts[outcome]++;
    else if (!setting && text !== null) counts.newer++;
  }
}

/** Adds to what is here, and takes on the file's settings. A refused file changes nothing. */
export async function restore(file: Blob, onProgress: (share: number) => void): Promise<Restored | Refused> {
  const contents = await contentsOf(file).catch(refusalFor);
  if (typeof contents === "string") return contents;
  try {
    await loadCore("hand", "game", "logs");
  } catch {
    return "unloaded";
  }
  const counts: Restored = { added: 0, kept: 0, failed: 0, newer: 0, damaged: 0, settings: 0 };
  await restoreItems(contents, counts, onProgress);
  restoreSettings(contents.settings, counts);
  return counts;
}
