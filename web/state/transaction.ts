import { promisifyRequest, type UseStore } from "idb-keyval";

/** One transaction's view of a database: it reads its own writes, and makes them all or none. */
export class Transaction {
  readonly written = new Map<string, unknown>();
  readonly #read = new Map<string, Promise<unknown>>();

  private constructor(readonly store: IDBObjectStore) {}

  /** Resolves with the ids written, once they are. `work` may wait for nothing but `get`. */
  static run(database: UseStore, work: (transaction: Transaction) => Promise<void> | void): Promise<string[]> {
    return database("readwrite", async (store) => {
      const transaction = new Transaction(store);
      await work(transaction);
      try {
        for (const [id, item] of transaction.written) item === undefined ? store.delete(id) : store.put(item, id);
      } catch (error) {
        store.transaction.abort();
        throw error;
      }
      // Its `error` is set only on the abort that follows a request's error.
      await new Promise((resolve, reject) => {
        store.transaction.oncomplete = resolve;
        store.transaction.onabort = () => reject(store.transaction.error);
      });
      return [...transaction.written.keys()];
    });
  }

  async get(id: string): Promise<unknown> {
    if (this.written.has(id)) return this.written.get(id);
    if (!this.#read.has(id)) this.#read.set(id, promisifyRequest(this.store.get(id)));
    return this.#read.get(id);
  }

  /** Undefined deletes. */
  put(id: string, item: unknown): void {
    this.written.set(id, item);
  }
}
