// A browser may clear a site's data unless it has agreed to keep it. Safari does so after seven days without a visit.
import { signal } from "@preact/signals";

export const isPersistenceRefused = signal(false);

let hasAsked = false;

/** Once a visit, and only when there is something to keep, because Firefox puts the question to the user. */
export async function askForPersistence(): Promise<void> {
  if (hasAsked) return;
  hasAsked = true;
  // A page served without https has no `navigator.storage`.
  isPersistenceRefused.value = !(await navigator.storage?.persist().catch(() => false));
}
