// The list being checked. It outlives the view, so that opening a hand in the calculator doesn't lose it.

import { batch, signal } from "@preact/signals";
import { type CheckedLine, InputError } from "haisai";
import { askWith } from "../../client/client.ts";
import { WorkerFailed } from "../../client/failures.ts";
import { haisai } from "../../client/module.ts";
import { refusalText } from "../../i18n/refusals.ts";
import { t } from "./messages.ts";

/** More would make typing slow, so a longer paste stays out of the box. */
export const LONGEST_IN_BOX = 200_000;
/** Typing is checked at its first pause. */
const SETTLE_MS = 80;
/** The largest list is one call, and a phone is slow. */
const PATIENCE_SECONDS = 180;

export const EXAMPLE = [
  "m1m9p1p9s1s9wewswwwndwdgdrm1",
  "22334455667788p",
  "一二三④⑤⑥789東東白白",
  "147m258p369s12345z",
  "123m456p789s11122",
].join("\n");

export type ListedLine = CheckedLine & {
  /** Only when several files are open. */
  file?: string;
};

export interface List {
  source: "example" | "box" | "paste" | "files";
  /** Of the files. */
  names: string[];
  lines: readonly ListedLine[];
  /** It is the last list but for a keystroke, so the filter and the page stay. */
  isEdit: boolean;
}

export const typed = signal("");
export const list = signal<List | undefined>(undefined);
export const reading = signal(false);
/** The last list stays on show beside it. `text` is a function, to follow the language. */
export const failure = signal<{ text(): string } | { worker: WorkerFailed; retry(): void } | undefined>(undefined);

let settling: ReturnType<typeof setTimeout> | undefined;
/** Of the list being read. */
let job: AbortController | undefined;

async function check(source: List["source"], parts: readonly (File | string)[], isEdit = false): Promise<void> {
  clearTimeout(settling);
  // Typing keeps its worker; a file that is no longer wanted ends it.
  if (reading.value) job?.abort();
  const ownJob = new AbortController();
  const ask = askWith({ signal: ownJob.signal, isLong: true, patience: PATIENCE_SECONDS });
  job = ownJob;
  reading.value = source === "files" || source === "paste";
  failure.value = undefined;
  const files = parts.filter((part) => part instanceof File);
  const names = files.map((file) => file.name);
  let blamed = names.join(", ");
  try {
    haisai.checkListSize(files.reduce((sum, file) => sum + file.size, 0));
    const lists: ListedLine[][] = [];
    for (const [i, part] of parts.entries()) {
      blamed = names[i] ?? "";
      const given = part instanceof File ? new Uint8Array(await part.arrayBuffer()) : part;
      const lines: ListedLine[] = await ask("checkHands", given);
      if (files.length > 1) for (const line of lines) line.file = blamed;
      lists.push(lines);
    }
    if (job !== ownJob) return;
    const empty = names.filter((_, i) => lists[i]?.length === 0);
    batch(() => {
      if (empty.length > 0) failure.value = { text: () => t.check.failed(empty.join(", "), t.check.empty) };
      if (empty.length < parts.length) list.value = { source, names, lines: lists.flat(), isEdit };
      if (source === "paste") typed.value = "";
    });
  } catch (cause) {
    if (job !== ownJob) return;
    const text = () => t.check.failed(blamed, cause instanceof InputError ? refusalText(cause) : t.check.unreadable);
    failure.value = cause instanceof WorkerFailed ? { worker: cause, retry: () => check(source, parts) } : { text };
  }
  reading.value = false;
}

let isOnlyKeys = true;

export function showTyped(text: string, isKeystroke = false): void {
  typed.value = text;
  isOnlyKeys &&= isKeystroke;
  clearTimeout(settling);
  settling = setTimeout(() => {
    check(text ? "box" : "example", [text || EXAMPLE], isOnlyKeys && list.value?.source === "box");
    isOnlyKeys = true;
  }, SETTLE_MS);
}

/** `text` is the paste with what was typed around it. */
export const showPasted = (text: string): Promise<void> => check("paste", [text]);

export function openFiles(files: readonly File[]): void {
  if (files.length > 0) check("files", files);
}
