// Looks into the page's storage, makes it fail, and carries backups in and out.
import { gunzipSync } from "node:zlib";
import { button, expect, savedFile } from "./fixtures.mjs";

/** Runs in the page. Stores `items`, and returns all that the shelf then holds. */
export function onShelf([name, items]) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(`haisai.${name}`);
    opening.onupgradeneeded = () => opening.result.createObjectStore("items");
    opening.onerror = reject;
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("items", "readwrite");
      const store = transaction.objectStore("items");
      for (const [id, item] of Object.entries(items)) store.put(item, id);
      const [ids, values] = [store.getAllKeys(), store.getAll()];
      transaction.onabort = reject;
      transaction.oncomplete = () => {
        opening.result.close();
        resolve(Object.fromEntries(ids.result.map((id, place) => [id, values.result[place]])));
      };
    };
  });
}

export const putOnShelf = (page, name, items) => page.evaluate(onShelf, [name, items]);
export const shelfOf = (page, name) => putOnShelf(page, name, {});

/** Makes this method of IndexedDB throw, on one shelf or all, until the function returned is called. */
export async function refuse(page, method, shelf = "") {
  const relent = await page.evaluateHandle(
    ([name, only]) => {
      const real = IDBObjectStore.prototype[name];
      IDBObjectStore.prototype[name] = function (...args) {
        if (!this.transaction.db.name.endsWith(only)) return real.apply(this, args);
        throw new DOMException("", name === "put" ? "QuotaExceededError" : "UnknownError");
      };
      return () => {
        IDBObjectStore.prototype[name] = real;
      };
    },
    [method, shelf],
  );
  return () => relent.evaluate((run) => run());
}

/** Holds up every use of a shelf, behind a transaction that ends when the function returned is called. */
export async function slowWrites(page, shelf) {
  const hold = await page.evaluateHandle(
    (name) =>
      new Promise((resolve) => {
        indexedDB.open(`haisai.${name}`).onsuccess = ({ target: { result } }) => {
          const state = { isOver: false };
          const store = result.transaction("items", "readwrite").objectStore("items");
          const again = () => {
            if (!state.isOver) store.count().onsuccess = again;
            resolve(state);
          };
          again();
        };
      }),
    shelf,
  );
  return () => hold.evaluate((state) => Object.assign(state, { isOver: true }));
}

export const BACKUP_PAGE = "?view=practice&page=backup";

/** A backup of version 1, which is one document, and so the easier to write by hand. */
export const backupOf = (shelves, settings = {}) => ({ format: "haisai-backup", version: 1, settings, shelves });

/** Imports bytes, a text or a document through the file picker, and expects the report. */
export async function imports(page, content, report) {
  const isRaw = typeof content === "string" || Buffer.isBuffer(content);
  const buffer = Buffer.from(isRaw ? content : JSON.stringify(content));
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Import…").click()]);
  await picker.setFiles({ name: "backup", mimeType: "application/octet-stream", buffer });
  await expect(page.locator("#import-report")).toHaveText(report);
}

export async function exported(page) {
  const { name, bytes } = await savedFile(page, button(page, "Export"));
  const text = String(gunzipSync(bytes));
  const [heading, ...lines] = text.trim().split("\n").map(JSON.parse);
  return { name, bytes, text, settings: heading.settings, lines: lines.slice(0, -1) };
}
