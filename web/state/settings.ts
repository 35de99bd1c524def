// Choices that belong to the device and not to a link, a line each. docs/links.md lists them.
import { type Signal, signal } from "@preact/signals";
import { choice, oneOf, type Param, spelled, text } from "./param.ts";

/** Storage can be switched off; the choice then lasts for this visit. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** Every setting as its text, for export and import. `set` says whether it understood the text. */
export const settings = new Map<string, { get(): string | undefined; set(text: string): boolean }>();

/** One string in localStorage, absent at its fallback. */
function setting<Value>(name: string, { fallback, read, write }: Param<Value>): Signal<Value> {
  const key = `haisai.${name}`;
  const saved = withStorage((storage) => storage.getItem(key));
  const current = signal((saved ? read(saved, {}) : undefined) ?? fallback);
  const get = (): string | undefined =>
    current.peek() === fallback ? undefined : write(current.peek() as NonNullable<Value>);
  const set = (given: string): boolean => {
    const value = read(given, {});
    if (value !== undefined) current.value = value;
    return value !== undefined;
  };
  settings.set(name, { get, set });
  current.subscribe(() => {
    const written = get();
    withStorage((storage) => (written === undefined ? storage.removeItem(key) : storage.setItem(key, written)));
  });
  return current;
}

export const savedLanguage = setting("language", oneOf(["en", "ja"]));
export const theme = setting("theme", choice(["auto", "light", "dark"]));
export const tileIndices = setting("indices", spelled({ on: true, off: false }, false));
/** As a link spells them: `rules=m-league`. */
export const savedRules = setting("rules", text());
export const practiceLevel = setting("practice-level", choice(["easy", "medium", "hard"]));
export const playLength = setting("play-length", choice(["hanchan", "east"]));
export const playLevel = setting("play-level", choice(["strong", "regular", "casual"]));
/** A preset's key. */
export const playRules = setting("play-rules", text());
export const PACES = ["normal", "slow", "fast", "instant"] as const;
export const playPace = setting("play-pace", choice(PACES));
export const playSound = setting("play-sound", spelled({ on: true, off: false }, false));
export const playCoach = setting("play-coach", spelled({ on: true, off: false }, false));
export const autoWin = setting("play-auto-win", spelled({ on: true, off: false }, false));
export const skipCalls = setting("play-skip-calls", spelled({ on: true, off: false }, false));
export const autoDiscard = setting("play-auto-discard", spelled({ on: true, off: false }, true));
/** The names last chosen in Review, a line each, the latest first. */
export const reviewedNames = setting("names", text());
