// The files in what was dropped or chosen: folders are walked, and ZIP files unpacked.
import { unzipSync } from "fflate";

export const MOST_FILES = 10_000;
/** Of all files together, unpacked. */
export const MOST_MEGABYTES = 300;

export interface Batch {
  files: File[];
  /** Those that could not be read or unpacked. */
  failed: { name: string; cause: "unreadable" | "bad-zip" }[];
}

export type Excess = "too-many" | "too-large";

class TooMuch extends Error {
  constructor(readonly excess: Excess) {
    super(excess);
  }
}

/** What systems leave in folders and ZIP files. */
const isLitter = (path: string): boolean => /(^|\/)(\.|__MACOSX\/|Thumbs\.db$|desktop\.ini$)|\/$/i.test(path);

class Gatherer {
  readonly batch: Batch = { files: [], failed: [] };
  #files = 0;
  #bytes = 0;

  #count(bytes: number): void {
    if (++this.#files > MOST_FILES) throw new TooMuch("too-many");
    this.#bytes += bytes;
    if (this.#bytes > MOST_MEGABYTES * 1e6) throw new TooMuch("too-large");
  }

  async addFile(file: File): Promise<void> {
    if (isLitter(file.webkitRelativePath || file.name)) return;
    if (!/\.zip$/i.test(file.name)) {
      this.#count(file.size);
      this.batch.files.push(file);
      return;
    }
    if (file.size > MOST_MEGABYTES * 1e6) throw new TooMuch("too-large");
    try {
      this.#unpack(new Uint8Array(await file.arrayBuffer()));
    } catch (error) {
      if (error instanceof TooMuch) throw error;
      this.batch.failed.push({ name: file.name, cause: "bad-zip" });
    }
  }

  #unpack(zip: Uint8Array): void {
    // The directory is read first, so that too much is refused before any of it is unpacked.
    unzipSync(zip, {
      filter: ({ name, size, originalSize }) => {
        if (!isLitter(name)) this.#count(Math.max(size, originalSize));
        return false;
      },
    });
    for (const [path, bytes] of Object.entries(unzipSync(zip, { filter: ({ name }) => !isLitter(name) })))
      this.batch.files.push(new File([bytes as Uint8Array<ArrayBuffer>], path.slice(path.lastIndexOf("/") + 1)));
  }

  async addEntry(entry: FileSystemEntry): Promise<void> {
    if (isLitter(entry.name) || entry.name === "__MACOSX") return;
    try {
      if (entry.isFile)
        return await this.addFile(
          await new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)),
        );
      // A folder is listed some entries at a time.
      const reader = (entry as FileSystemDirectoryEntry).createReader();
      const more = (): Promise<FileSystemEntry[]> =>
        new Promise((resolve, reject) => reader.readEntries(resolve, reject));
      for (let entries = await more(); entries.length > 0; entries = await more()) {
        for (const each of entries) await this.addEntry(each);
      }
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      this.batch.failed.push({ name: entry.name, cause: "unreadable" });
    }
  }
}

export async function gather(given: readonly (File | FileSystemEntry)[]): Promise<Batch | Excess> {
  const gatherer = new Gatherer();
  try {
    for (const each of given) await (each instanceof File ? gatherer.addFile(each) : gatherer.addEntry(each));
  } catch (error) {
    if (error instanceof TooMuch) return error.excess;
    throw error;
  }
  return gatherer.batch;
}
