// What the page keeps on the device beyond its settings: a database for each kind of thing.
import { type ReadonlySignal, signal } from "@preact/signals";
import { createStore, entries, getMany, keys, type UseStore } from "idb-keyval";
import { askForPersistence } from "./persistence.ts";
import { Transaction } from "./transaction.ts";
import {
  DELETED,
  type Format,
  type Found,
  readVersioned,
  type Unreadable,
  type Versioned,
  versioned,
} from "./versions.ts";

export type StorageTrouble = "full" | "blocked";
export type ImportOutcome = "added" | "kept" | "failed" | Unreadable;

export interface Listing<Value> {
  items: Map<string, Value>;
  unreadable: Map<string, Unreadable>;
}

export interface Change {
  ids: readonly string[];
  isElsewhere: boolean;
}

interface ShelfOptions<Value> extends Format<Value> {
  /** A check beyond the schema's, too slow for every reading. An import makes it of both sides. */
  isWhole?(value: Value): boolean;
  /** Which stays, when an item from elsewhere has the id of one here. By default the one here does. */
  choose?(arriving: Value, here: Value): "arriving" | "here" | "both";
}

/** Where both stay, the later ones are "ID~2", "ID~3" and so on. */
const siblingId = (id: string, number: number): string => id.replace(/~\d+$/, "") + (number > 1 ? `~${number}` : "");

/** Only `ids` and `export` reject. A write that storage refuses is held for the visit, and tried again with each later one. */
export class Shelf<Value> {
  readonly #options: ShelfOptions<Value>;
  readonly #database: UseStore;
  readonly #otherTabs: BroadcastChannel;
  /** `over` is the text of the stored item that it was meant to replace. */
  readonly #unsaved = new Map<string, { value: Value; over: string | undefined }>();
  readonly #trouble = signal<StorageTrouble | undefined>(undefined);
  readonly #change = signal<Change | undefined>(undefined);
  #queue: Promise<unknown> = Promise.resolve();

  /** Stands until everything has been saved. */
  readonly trouble: ReadonlySignal<StorageTrouble | undefined> = this.#trouble;
  /** The latest write or removal, in this tab or another. */
  readonly change: ReadonlySignal<Change | undefined> = this.#change;

  constructor(name: string, options: ShelfOptions<Value>) {
    this.#options = options;
    const database = createStore(`haisai.${name}`, "items");
    // Blocked storage throws from the opening itself.
    this.#database = async (mode, work) => database(mode, work);
    this.#otherTabs = new BroadcastChannel(`haisai.${name}`);
    this.#otherTabs.onmessage = ({ data }) => {
      this.#change.value = { ids: [data].flat(), isElsewhere: true };
    };
  }

  /** Brings a stored or exported item up to today's version, and checks its shape. */
  read(stored: unknown): Found<Value> {
    return readVersioned(this.#options, stored);
  }

  versioned(value: Value): Versioned {
    return versioned(this.#options, value);
  }

  async get(id: string): Promise<Found<Value>> {
    return (await this.getMany([id]))[0] as Found<Value>;
  }

  getMany(ids: readonly string[]): Promise<Found<Value>[]> {
    return this.#inTurn(async () => {
      const stored = await getMany([...ids], this.#database).catch((error) => this.#report(error));
      return ids.map((id, place) => this.read(this.#held(id) ?? stored?.[place]));
    });
  }

  list(): Promise<Listing<Value>> {
    return this.#inTurn(async () => {
      const stored = new Map(await entries<string, unknown>(this.#database).catch((error) => this.#report(error)));
      const listing: Listing<Value> = { items: new Map(), unreadable: new Map() };
      for (const id of new Set([...stored.keys(), ...this.#unsaved.keys()])) {
        const { value, unreadable } = this.read(this.#held(id) ?? stored.get(id));
        if (unreadable) listing.unreadable.set(id, unreadable);
        else if (value !== undefined) listing.items.set(id, value);
      }
      return listing;
    });
  }

  set(id: string, value: Value): Promise<"saved" | "unchanged" | "unsaved"> {
    return this.update(id, () => value);
  }

  /** One transaction, so no other tab comes between. Nothing is written if `change` gives undefined, or over a newer item. */
  update(
    id: string,
    change: (here: Value | undefined, isDeleted: boolean) => Value | undefined,
  ): Promise<"saved" | "unchanged" | "unsaved"> {
    const changed = (stored: unknown) => {
      const here = this.read(this.#held(id) ?? stored);
      return here.unreadable === "newer" ? undefined : change(here.value, here.isDeleted ?? false);
    };
    return this.#inTurn(async () => {
      await this.#saveHeld();
      const held = this.#unsaved.get(id);
      let tried: { value: Value | undefined; stored: unknown } | undefined;
      const write = async (transaction: Transaction): Promise<void> => {
        const stored = await transaction.get(id);
        tried = { value: changed(stored), stored };
        if (tried.value !== undefined) transaction.put(id, this.versioned(tried.value));
      };
      const isSaved = !held && (await this.#write(write));
      const value = tried ? tried.value : changed(undefined);
      if (value === undefined) return "unchanged";
      if (isSaved) return "saved";
      this.#unsaved.set(id, { value, over: held ? held.over : JSON.stringify(tried?.stored) });
      this.#change.value = { ids: [id], isElsewhere: false };
      return "unsaved";
    });
  }

  /** All or none, and nothing is held. Says whether they were saved. */
  setMany(values: ReadonlyMap<string, Value>): Promise<boolean> {
    return this.#replace([...values].map(([id, value]) => [id, this.versioned(value)]));
  }

  async remove(...ids: string[]): Promise<void> {
    const wasHeld = ids.filter((id) => this.#unsaved.delete(id));
    if (!(await this.#replace(ids.map((id) => [id, undefined]))))
      this.#change.value = { ids: wasHeld, isElsewhere: false };
  }

  /** Removes it, and leaves a trace that `get` and `update` report as `isDeleted`. */
  async markDeleted(id: string): Promise<void> {
    if (await this.#replace([[id, DELETED]])) return;
    // Full storage takes no trace until the item has made room.
    await this.remove(id);
    await this.#replace([[id, DELETED]]);
  }

  /** Those of the items held for this visit. */
  heldIds(): string[] {
    return [...this.#unsaved.keys()];
  }

  /** Those of the stored items. */
  ids(): Promise<string[]> {
    return this.#inTurn(() => keys<string>(this.#database));
  }

  /** Each as it is stored, so that an unreadable one is carried along too. Undefined where there is none. */
  export(ids: readonly string[]): Promise<unknown[]> {
    return this.#inTurn(async () => {
      const stored = ids.every((id) => this.#unsaved.has(id)) ? [] : await getMany([...ids], this.#database);
      return ids.map((id, place) => this.#held(id) ?? (stored[place]?.deleted ? undefined : stored[place]));
    });
  }

  /** Adds exported items, in one transaction. Only what storage has taken counts as added, or as here already. */
  import(items: readonly { id: string; item: unknown }[]): Promise<ImportOutcome[]> {
    const found = items.map(({ id, item }) => ({ id, ...this.read(item) }));
    const sound = found.flatMap(({ id, value }) => (value !== undefined && this.#isWhole(value) ? { id, value } : []));
    const faults = found.filter(({ unreadable }) => unreadable === "newer").map((): ImportOutcome => "newer");
    while (faults.length + sound.length < items.length) faults.push("damaged");
    return this.#inTurn(async () => {
      await this.#saveHeld();
      const outcomes: ImportOutcome[] = [];
      const isSaved = await this.#write(async (transaction) => {
        // Asked for one after another, each would wait for a round trip.
        await Promise.all(sound.map(({ id }) => transaction.get(id)));
        for (const { id, value } of sound) outcomes.push(await this.#place(transaction, id, value));
      });
      return [
        ...faults,
        ...sound.map((_, place) => (isSaved || outcomes[place] === "kept" ? outcomes[place] : undefined) ?? "failed"),
      ];
    });
  }

  /** Puts in an item that was made without sight of what is stored, and loses neither. */
  async #place(transaction: Transaction, id: string, arriving: Value): Promise<"added" | "kept"> {
    let free: string | undefined;
    for (let number = 1; ; number++) {
      const place = siblingId(id, number);
      const stored = await transaction.get(place);
      const { value: here, unreadable } = this.read(stored);
      if (unreadable === "newer") return "kept";
      if (here !== undefined && JSON.stringify(here) === JSON.stringify(arriving)) return "kept";
      const choice = here !== undefined && this.#isWhole(here) && (this.#options.choose?.(arriving, here) ?? "here");
      if (choice === "here") return "kept";
      if (choice === "both") continue;
      free = choice === "arriving" ? place : (free ?? place);
      // A deleted or damaged item may have siblings after it, of which the arriving one is another save.
      if (!choice && stored !== undefined) continue;
      transaction.put(free, this.versioned(arriving));
      return "added";
    }
  }

  async #saveHeld(): Promise<void> {
    if (this.#unsaved.size === 0) return;
    const ids = this.heldIds();
    const write = async (transaction: Transaction): Promise<void> => {
      for (const [id, { value, over }] of this.#unsaved) {
        if (JSON.stringify(await transaction.get(id)) === over) transaction.put(id, this.versioned(value));
        else await this.#place(transaction, id, value);
      }
    };
    await this.#write(write, ids);
  }

  #replace(items: readonly (readonly [string, unknown])[]): Promise<boolean> {
    const write = (transaction: Transaction): void => {
      for (const [id, item] of items) transaction.put(id, item);
    };
    return this.#inTurn(async () => {
      const isSaved = await this.#write(
        write,
        items.map(([id]) => id),
      );
      await this.#saveHeld();
      return isSaved;
    });
  }

  /** Says whether storage took it. What was held under the ids `settled` is then held no longer. */
  async #write(work: (transaction: Transaction) => Promise<void> | void, settled: string[] = []): Promise<boolean> {
    const written = await Transaction.run(this.#database, work).catch((error) => this.#report(error));
    if (!written) return false;
    for (const id of settled) this.#unsaved.delete(id);
    const ids = [...new Set([...written, ...settled])];
    if (ids.length === 0) return true;
    if (this.#unsaved.size === 0) this.#trouble.value = undefined;
    this.#change.value = { ids, isElsewhere: false };
    this.#otherTabs.postMessage(ids);
    void askForPersistence();
    return true;
  }

  /** One thing at a time, so that a reading sees every write that was asked for before it. */
  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  #held(id: string): unknown {
    const held = this.#unsaved.get(id);
    return held && this.versioned(held.value);
  }

  #isWhole(value: Value): boolean {
    return this.#options.isWhole?.(value) ?? true;
  }

  #report(error: unknown): undefined {
    this.#trouble.value = (error as Error | null)?.name === "QuotaExceededError" ? "full" : "blocked";
  }
}
