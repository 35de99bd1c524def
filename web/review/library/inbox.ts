// Files that have been handed over and not yet read, so that reading can stop, and go on after a reload.
// If storage refuses them they are still read; only the going on is lost.
import { signal } from "@preact/signals";
import { clear, createStore, del, get, keys, setMany, type UseStore } from "idb-keyval";

interface Stashed {
  name: string;
  /** Safari's private windows can't store a `File`. */
  bytes: ArrayBuffer;
}

const database = createStore("haisai.inbox", "files");
// Blocked storage throws from the opening itself.
const store: UseStore = async (mode, work) => database(mode, work);
const ignore = (): undefined => undefined;

/** Their keys, in the order to read them in. */
export const waitingFiles = signal<readonly string[]>([]);

export async function findWaiting(): Promise<void> {
  waitingFiles.value = (await keys<string>(store).catch(ignore)) ?? [];
}

const STASHED_AT_ONCE = 200;

/** Returns the key of each file. */
export async function stash(files: readonly File[]): Promise<string[]> {
  const batch = Date.now();
  const all = files.map((_, place) => `${batch} ${`${place}`.padStart(6, "0")}`);
  for (let first = 0; first < files.length; first += STASHED_AT_ONCE) {
    const reading = files
      .slice(first, first + STASHED_AT_ONCE)
      .map(async (file, place): Promise<[string, Stashed][]> => {
        const bytes = await file.arrayBuffer().catch(ignore);
        return bytes ? [[all[first + place] as string, { name: file.name, bytes }]] : [];
      });
    await setMany((await Promise.all(reading)).flat(), store).catch(ignore);
  }
  return all;
}

export async function stashed(key: string): Promise<File | undefined> {
  const found = await get<Stashed>(key, store).catch(ignore);
  return found && new File([found.bytes], found.name);
}

export const unstash = (key: string): Promise<unknown> => del(key, store).catch(ignore);
export const emptyInbox = (): Promise<void> => clear(store).catch(ignore).then(findWaiting);
