// What the page keeps on the device beyond its settings: a database for each kind of thing, and a version on each item.
import { type ReadonlySignal, signal } from "@preact/signals";
import { createStore, del, entries, get, type UseStore, update } from "idb-keyval";

export type StorageTrouble = "full" | "blocked";

/** An item as it is stored and exported. */
interface Versioned {
  version: number;
  value: unknown;
}

/** By shelf and then by id; plain JSON if the values are. */
export type ShelfExport = Record<string, Record<string, Versioned>>;

/** Why an item is left alone: a later release wrote it, or it hasn't the shape of its version. */
export type Unreadable = "newer" | "damaged";
export type Found<Value> = { value: Value; unreadable?: undefined } | { value?: undefined; unreadable?: Unreadable };

export type ImportCounts = Record<"added" | "kept" | "failed" | Unreadable, number>;

interface ShelfOptions<Value> {
  version: number;
  /** An imported file can hold anything. */
  isSound(value: unknown): value is Value;
  /** Whether an imported item takes the place of the one here. By default it doesn't. */
  replaces?(imported: Value, here: Value): boolean;
}

/** Ends a transaction that has nothing to write. */
class Unchanged extends Error {}

const shelves = new Map<string, Pick<Shelf<unknown>, "export" | "import">>();

/** No method rejects. What storage refuses is kept for this visit, and `trouble` says so. */
export class Shelf<Value> {
  readonly #options: ShelfOptions<Value>;
  readonly #store: UseStore;
  readonly #otherTabs: BroadcastChannel;
  readonly #unsaved = new Map<string, Versioned>();
  readonly #trouble = signal<StorageTrouble | undefined>(undefined);
  readonly #change = signal<{ id: string; isElsewhere: boolean } | undefined>(undefined);

  /** Stands until everything has been saved. */
  readonly trouble: ReadonlySignal<StorageTrouble | undefined> = this.#trouble;
  /** The latest write or removal, in this tab or another. */
  readonly change: ReadonlySignal<{ id: string; isElsewhere: boolean } | undefined> = this.#change;

  constructor(name: string, options: ShelfOptions<Value>) {
    this.#options = options;
    const store = createStore(`haisai.${name}`, "items");
    // Blocked storage throws from the opening itself.
    this.#store = async (mode, work) => store(mode, work);
    this.#otherTabs = new BroadcastChannel(`haisai.${name}`);
    this.#otherTabs.onmessage = ({ data }) => {
      this.#change.value = { id: data, isElsewhere: true };
    };
    shelves.set(name, this);
  }

  async get(id: string): Promise<Found<Value>> {
    return this.#read(this.#unsaved.get(id) ?? (await get(id, this.#store).catch((error) => this.#report(error))));
  }

  async list(): Promise<{ items: Map<string, Value>; unreadable: Map<string, Unreadable> }> {
    const listing = { items: new Map<string, Value>(), unreadable: new Map<string, Unreadable>() };
    for (const [id, stored] of Object.entries(await this.export())) {
      const { value, unreadable } = this.#read(stored);
      if (unreadable) listing.unreadable.set(id, unreadable);
      else listing.items.set(id, value as Value);
    }
    return listing;
  }

  set(id: string, value: Value): Promise<"saved" | "unchanged" | "unsaved"> {
    return this.update(id, () => value);
  }

  /** One transaction, so no other tab comes between. Nothing is written if `change` gives undefined, or over a newer item. */
  async update(
    id: string,
    change: (here: Value | undefined) => Value | undefined,
  ): Promise<"saved" | "unchanged" | "unsaved"> {
    const changed = (stored: unknown): Versioned | undefined => {
      const here = this.#read(this.#unsaved.get(id) ?? stored);
      const value = here.unreadable === "newer" ? undefined : change(here.value);
      return value === undefined ? undefined : { version: this.#options.version, value };
    };
    let next: Versioned | undefined;
    const write = (stored: unknown): Versioned => {
      next = changed(stored);
      if (!next) throw new Unchanged();
      return next;
    };
    try {
      await update(id, write, this.#store);
      this.#saved(id);
      return "saved";
    } catch (error) {
      if (error instanceof Unchanged) return "unchanged";
      this.#report(error);
      next ??= changed(undefined);
      if (!next) return "unchanged";
      this.#unsaved.set(id, next);
      this.#change.value = { id, isElsewhere: false };
      return "unsaved";
    }
  }

  async remove(id: string): Promise<void> {
    try {
      await del(id, this.#store);
      this.#saved(id);
    } catch (error) {
      this.#unsaved.delete(id);
      this.#report(error);
      this.#change.value = { id, isElsewhere: false };
    }
  }

  /** Every item, the unreadable ones too. */
  async export(): Promise<ShelfExport[string]> {
    const stored = await entries<string, Versioned>(this.#store).catch((error) => this.#report(error));
    return Object.fromEntries([...(stored ?? []), ...this.#unsaved]);
  }

  async import(id: string, item: unknown): Promise<keyof ImportCounts> {
    const { value, unreadable } = this.#read(item);
    if (value === undefined) return unreadable ?? "damaged";
    const outcome = await this.update(id, (here) =>
      here === undefined || this.#options.replaces?.(value, here) ? value : undefined,
    );
    return ({ saved: "added", unchanged: "kept", unsaved: "failed" } as const)[outcome];
  }

  #read(stored: unknown): Found<Value> {
    if (stored === undefined) return {};
    const { version, value } = (stored ?? {}) as Partial<Versioned>;
    if (Number(version) > this.#options.version) return { unreadable: "newer" };
    return version === this.#options.version && this.#options.isSound(value) ? { value } : { unreadable: "damaged" };
  }

  #saved(id: string): void {
    this.#unsaved.delete(id);
    if (this.#unsaved.size === 0) this.#trouble.value = undefined;
    this.#change.value = { id, isElsewhere: false };
    this.#otherTabs.postMessage(id);
  }

  #report(error: unknown): undefined {
    this.#trouble.value = (error as Error | null)?.name === "QuotaExceededError" ? "full" : "blocked";
  }
}

/** Of the shelves whose files have been imported. */
export async function exportShelves(): Promise<ShelfExport> {
  return Object.fromEntries(await Promise.all([...shelves].map(async ([name, shelf]) => [name, await shelf.export()])));
}

/** Adds what `exportShelves` gave. The items of a shelf that this release doesn't have count as newer. */
export async function importShelves(file: Record<string, unknown>): Promise<ImportCounts> {
  const counts: ImportCounts = { added: 0, kept: 0, failed: 0, newer: 0, damaged: 0 };
  for (const [name, items] of Object.entries(file)) {
    if (!isRecord(items)) counts.damaged++;
    else {
      const imports = Object.entries(items).map(([id, item]) => shelves.get(name)?.import(id, item));
      for (const outcome of await Promise.all(imports)) counts[outcome ?? "newer"]++;
    }
  }
  return counts;
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
