// The address holds the state of the open view, and the browser's history is the page's only history.

import { batch, computed, signal } from "@preact/signals";
import { migrated } from "./link-migrations.ts";

export type Params = Readonly<Record<string, string | undefined>>;

/** Kept with each entry of the history, so that it survives a reload. A run is an unbroken stay in one view. */
interface Entry {
  run: number;
  step: number;
  lastStep: number;
}

const FIRST_ENTRY: Entry = { run: 0, step: 0, lastStep: 0 };

const readAddress = (): Params => migrated(Object.fromEntries(new URLSearchParams(location.search)));
const withoutLanguage = ({ lang, ...rest }: Params): Params => rest;

/** Views read these through their link (link.ts). */
export const params = signal(withoutLanguage(readAddress()));
const entry = signal<Entry>(history.state?.entry ?? FIRST_ENTRY);
const asked = signal<string | undefined>(readAddress().lang ?? history.state?.language);

/** The `lang` of the link that opened the page. It lasts for the visit, but is no part of any later address. */
export const linkLanguage = computed(() => asked.value);

export function forgetLinkLanguage(): void {
  asked.value = undefined;
  record("replaceState", params.value, entry.value);
}

/** A relative address with `all` as its query. Empty values are left out, but for the hand's: `?q=` is an empty hand. */
export function hrefOf(all: Params): string {
  const pairs = Object.entries(all).flatMap(([key, value]) =>
    value || (value === "" && (key === "q" || key === "p")) ? [[key, value]] : [],
  );
  const query = new URLSearchParams(pairs).toString();
  return query ? `?${query}` : location.pathname;
}

/** The whole address, for sharing. */
export const linkOf = (all: Params): string => new URL(hrefOf(all), location.href).href;

function record(how: "pushState" | "replaceState", all: Params, next: Entry): void {
  try {
    history[how]({ entry: next, language: asked.value }, "", hrefOf(all));
  } catch {
    // Safari refuses more than 100 changes in 10 seconds. The address catches up with the next one.
    return;
  }
  entry.value = next;
}

export interface StepOptions {
  /** For a change too small to be a step of its own, such as a slider's. */
  replace?: boolean | undefined;
}

/** Replaces every parameter, as one step of the history. */
export function open(all: Params, { replace = false }: StepOptions = {}): void {
  const href = hrefOf(withoutLanguage(all));
  if (href === hrefOf(params.value)) return;
  const next = Object.fromEntries(new URL(href, location.href).searchParams);
  const { run, step } = entry.value;
  batch(() => {
    if (replace) record("replaceState", next, entry.value);
    else if (next.view === params.value.view) record("pushState", next, { run, step: step + 1, lastStep: step + 1 });
    else {
      endRunHere();
      record("pushState", next, { ...FIRST_ENTRY, run: run + 1 });
    }
    params.value = next;
  });
}

function endRunHere(): void {
  record("replaceState", params.value, { ...entry.value, lastStep: entry.value.step });
}

export const canUndo = computed(() => entry.value.step > 0);
export const canRedo = computed(() => entry.value.step < entry.value.lastStep);

/** The browser moves a moment after it is asked, so quick presses wait their turn rather than run out of the view. */
let moves: (-1 | 1)[] = [];

function makeNextMove(): void {
  const [move] = moves;
  if (move && (move < 0 ? canUndo : canRedo).value) history.go(move);
  else moves = [];
}

function travel(move: -1 | 1): void {
  if (moves.push(move) === 1) makeNextMove();
}

export const undo = (): void => travel(-1);
export const redo = (): void => travel(1);

addEventListener("popstate", () => {
  const reached: Entry = history.state?.entry ?? FIRST_ENTRY;
  const { lastStep } = reached.run === entry.value.run ? entry.value : reached;
  batch(() => {
    params.value = withoutLanguage(readAddress());
    record("replaceState", params.value, { ...reached, lastStep });
  });
  moves.shift();
  makeNextMove();
});

// After a return from another site, what lies ahead may be that site.
const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
if (arrival?.type === "back_forward") endRunHere();
else record("replaceState", params.value, entry.value);
addEventListener("pageshow", ({ persisted }) => {
  moves = [];
  if (persisted) endRunHere();
});
