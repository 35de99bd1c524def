// The address holds the state of the open view, and the browser's history is the page's only history.

import { batch, computed, signal } from "@preact/signals";
import { migrated } from "./link-migrations.ts";

export type Params = Readonly<Record<string, string | undefined>>;

/** An unbroken line of edits in one view. */
interface Trail {
  /** Where in the history each step lies. After a visit to another view they are no neighbours. */
  steps: number[];
  step: number;
  /** A setting's text, on the two sides of a step that changed it. */
  setting?: string | undefined;
}

/** Kept with each entry of the history, so that it survives a reload. */
interface Entry extends Trail {
  /** Its place in the history, from the page's first entry. */
  at: number;
  /** Where the other views were left. Coming back to just that takes their trail up again. */
  left: Record<string, (Trail & { href: string }) | undefined>;
}

const FIRST_ENTRY: Entry = { at: 0, steps: [0], step: 0, left: {} };

const readAddress = (): Params => migrated(Object.fromEntries(new URLSearchParams(location.search)));
const withoutLanguage = ({ lang, ...rest }: Params): Params => rest;

/** Views read these through their link (link.ts). */
export const params = signal(withoutLanguage(readAddress()));
const entry = signal<Entry>(history.state?.place ?? FIRST_ENTRY);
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
    history[how]({ place: next, language: asked.value }, "", hrefOf(all));
  } catch {
    // Safari refuses more than 100 changes in 10 seconds. The address catches up with the next one.
    return;
  }
  entry.value = next;
}

export interface StepOptions {
  /** For a change too small to be a step of its own, such as a slider's. */
  replace?: boolean | undefined;
  /** A setting that the step changes as well. Undo and Redo report it in `settingCrossed`. */
  setting?: { before: string; after: string } | undefined;
}

export const settingCrossed = signal<{ text: string } | undefined>(undefined);

const viewOf = (all: Params): string => all.view ?? "hand";

/** The present trail, without what lies ahead. */
const trailSoFar = ({ steps, step, at, setting }: Entry): Trail => ({
  steps: [...steps.slice(0, step), at],
  step,
  setting,
});

function entryFor(next: Params): Entry {
  const at = entry.value.at + 1;
  const here = trailSoFar(entry.value);
  const { left } = entry.value;
  if (viewOf(next) === viewOf(params.value)) return { at, left, steps: [...here.steps, at], step: here.step + 1 };
  const earlier = left[viewOf(next)];
  const { steps, step, setting } = earlier?.href === hrefOf(next) ? earlier : FIRST_ENTRY;
  const leaving = { [viewOf(params.value)]: { ...here, href: hrefOf(params.value) } };
  return { at, left: { ...left, ...leaving }, steps: steps.with(step, at), step, setting };
}

/** Replaces every parameter, as one step of the history. */
export function open(all: Params, { replace = false, setting }: StepOptions = {}): void {
  const href = hrefOf(withoutLanguage(all));
  if (href === hrefOf(params.value)) return;
  const next = Object.fromEntries(new URL(href, location.href).searchParams);
  batch(() => {
    if (replace) record("replaceState", next, entry.value);
    else {
      if (setting) record("replaceState", params.value, { ...entry.value, setting: setting.before });
      if (viewOf(next) !== viewOf(params.value)) endTrailHere();
      record("pushState", next, { ...entryFor(next), ...(setting && { setting: setting.after }) });
    }
    params.value = next;
  });
}

function endTrailHere(): void {
  record("replaceState", params.value, { ...entry.value, ...trailSoFar(entry.value) });
}

/** How far the history must move for a step back or on; undefined where the trail ends, or the browser has forgotten. */
function distanceOf(move: -1 | 1): number | undefined {
  const { steps, step, at } = entry.value;
  const target = steps[step + move];
  const isKept = target !== undefined && Math.max(at, ...steps) - target < history.length;
  return isKept ? target - at : undefined;
}

export const canUndo = computed(() => distanceOf(-1) !== undefined);
export const canRedo = computed(() => distanceOf(1) !== undefined);

/** The browser moves a moment after it is asked, so quick presses wait their turn rather than run out of the view. */
let moves: (-1 | 1)[] = [];

function makeNextMove(): void {
  const [move] = moves;
  const distance = move && distanceOf(move);
  if (distance) history.go(distance);
  else moves = [];
}

function travel(move: -1 | 1): void {
  if (moves.push(move) === 1) makeNextMove();
}

export const undo = (): void => travel(-1);
export const redo = (): void => travel(1);

addEventListener("popstate", () => {
  const reached: Entry = history.state?.place ?? FIRST_ENTRY;
  const from = entry.value;
  // An entry doesn't know of the steps that were taken after it.
  const isOnTrail = from.steps[reached.step] === reached.at;
  batch(() => {
    params.value = withoutLanguage(readAddress());
    record("replaceState", params.value, { ...reached, steps: isOnTrail ? from.steps : reached.steps });
    if (isOnTrail && from.setting !== undefined && reached.setting !== undefined)
      settingCrossed.value = { text: reached.setting };
  });
  moves.shift();
  makeNextMove();
});

// After a return from another site, what lies ahead may be that site.
const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
if (arrival?.type === "back_forward") endTrailHere();
else record("replaceState", params.value, entry.value);
addEventListener("pageshow", ({ persisted }) => {
  moves = [];
  if (persisted) endTrailHere();
});
