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

/** One string in localStorage, absent at its fallback. */
function setting<Value>(name: string, { fallback, read, write }: Param<Value>): Signal<Value> {
  const key = `haisai.${name}`;
  const saved = withStorage((storage) => storage.getItem(key));
  const current = signal((saved ? read(saved, {}) : undefined) ?? fallback);
  current.subscribe((value) =>
    withStorage((storage) =>
      value === fallback ? storage.removeItem(key) : storage.setItem(key, write(value as NonNullable<Value>)),
    ),
  );
  return current;
}

export const savedLanguage = setting("language", oneOf(["en", "ja"]));
export const theme = setting("theme", choice(["auto", "light", "dark"]));
export const tileIndices = setting("indices", spelled({ on: true, off: false }, false));
/** As a link spells them: `rules=m-league`. */
export const savedRules = setting("rules", text());
