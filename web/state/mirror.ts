import { effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Listing, Shelf } from "./shelf.ts";

export interface Mirror<Value> {
  /** Undefined until it has been read. */
  listing: ReadonlySignal<Listing<Value> | undefined>;
  /** The listing, once it has every change so far. */
  settled(): Promise<Listing<Value>>;
}

/** A shelf of small items, in memory. It follows every write, also another tab's, and reads again only what changed. */
export function mirror<Value>(shelf: Shelf<Value>, ready: Promise<void> = Promise.resolve()): Mirror<Value> {
  const listing = signal<Listing<Value> | undefined>(undefined);
  const changed = new Set<string>();
  const catchUp = async (): Promise<void> => {
    const ids = [...changed];
    changed.clear();
    const known = listing.peek();
    // What was read while storage was failing may lack any item.
    if (!known || (isDoubtful && !shelf.trouble.peek())) listing.value = await shelf.list();
    else if (ids.length > 0) {
      const next = { items: new Map(known.items), unreadable: new Map(known.unreadable) };
      for (const [place, { value, unreadable }] of (await shelf.getMany(ids)).entries()) {
        const id = ids[place] as string;
        value === undefined ? next.items.delete(id) : next.items.set(id, value);
        unreadable ? next.unreadable.set(id, unreadable) : next.unreadable.delete(id);
      }
      listing.value = next;
    }
    isDoubtful = shelf.trouble.peek() !== undefined;
  };
  let isDoubtful = false;
  let reading = ready;
  effect(() => {
    for (const id of shelf.change.value?.ids ?? []) changed.add(id);
    reading = reading.then(catchUp);
  });
  return { listing, settled: () => reading.then(() => listing.peek() as Listing<Value>) };
}
