// Choices that belong to the device and not to a link, a line each. docs/links.md lists them.
import { type Signal, signal } from "@preact/signals";
import { choice, oneOf, type Param, spelled, text } from "./param.ts";

/** Storage can be switched off; the choice then lasts for this visit. */
export function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** A setting as its text, which is null at the default. */
interface Portable {
  get(): string | null;
  import(text: string | null): "changed" | "unchanged" | "damaged" | "failed";
}

export const settings = new Map<string, Portable>();

/** One string in localStorage, absent at its fallback. `merge` joins an imported value to the one here. */
function setting<Value>(
  name: string,
  { fallback, read, write }: Param<Value>,
  merge = (imported: Value, _here: Value) => imported,
): Signal<Value> {
  const key = `haisai.${name}`;
  const current = signal(fallback);
  const textOf = (value: Value): string | null => (value === fallback ? null : write(value as NonNullable<Value>));
  /** What storage was last seen to hold. Text that can't be read is left there, since a later release may have written it. */
  let stored: { text: string | null; value: Value } = { text: null, value: fallback };

  const load = (): void => {
    const text = withStorage((storage) => storage.getItem(key));
    if (text === undefined || text === stored.text) return;
    stored = { text, value: (text ? read(text, {}) : undefined) ?? fallback };
    current.value = stored.value;
  };
  const save = (value: Value): void => {
    if (value === stored.value) return;
    const text = textOf(value);
    withStorage((storage) => {
      text === null ? storage.removeItem(key) : storage.setItem(key, text);
      stored = { text, value };
    });
  };
  load();
  current.subscribe(save);
  // Another tab has changed something, perhaps while this one slept in the browser's history.
  for (const type of ["storage", "pageshow"]) addEventListener(type, load);

  settings.set(name, {
    get() {
      load();
      return textOf(current.peek());
    },
    import(text) {
      const value = text === null ? fallback : read(text, {});
      if (value === undefined && text !== null) return "damaged";
      load();
      const before = stored.value;
      current.value = merge(value as Value, current.peek());
      save(current.peek());
      return stored.value !== current.peek() ? "failed" : stored.value === before ? "unchanged" : "changed";
    },
  });
  return current;
}

export const savedLanguage = setting("language", oneOf(["en", "ja"]));
export const theme = setting("theme", choice(["auto", "light", "dark"]));
export const tileIndices = setting("indices", spelled({ on: true, off: false }, false));
/** As a link spells them: `rules=m-league`. */
export const savedRules = setting("rules", text());
/** As a link spells it: `houou-dan-8`. */
export const savedGoal = setting("goal", text());
export const practicePlayers = setting("practice-players", choice([4, 3]));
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
export const reviewedNames = setting(
  "names",
  text(),
  (imported, here) =>
    [...new Set([here, imported].flatMap((names) => names?.split("\n") ?? []))].join("\n") || undefined,
);
