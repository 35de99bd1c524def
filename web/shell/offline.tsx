// A service worker holds one whole release. A new one waits until the page reloads, so their files never mix.

import { registerSW } from "virtual:pwa-register";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "./messages.ts";
import styles from "./offline.module.css";

const applyUpdate = signal<(() => void) | undefined>(undefined);

/** Every open tab holds this lock, by which they can be counted. */
const OPEN_TAB = "haisai.tab";

/** Until the user has touched the page a reload costs nothing. After that, or in another tab, it could end a long run. */
async function isFreeToReload(): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  return navigator.userActivation?.hasBeenActive === false && held.filter(({ name }) => name === OPEN_TAB).length <= 1;
}

let isKept = false;

export function keepOffline(): void {
  if (isKept || !navigator.serviceWorker) return;
  isKept = true;
  navigator.locks.request(OPEN_TAB, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
  // A first visit's worker takes over with the same files. Any later one has deleted this tab's, whichever tab let it in.
  let isNextANewRelease = navigator.serviceWorker.controller !== null;
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (isNextANewRelease) location.reload();
    isNextANewRelease = true;
  });
  const update = registerSW({
    immediate: true,
    onNeedReload() {},
    async onNeedRefresh() {
      isNextANewRelease = true;
      if (await isFreeToReload()) update();
      else applyUpdate.value = () => update();
    },
  });
}

export function UpdateNotice(): JSX.Element | null {
  if (!applyUpdate.value) return null;
  return (
    <p class={`card row ${styles.update}`} role="status">
      {t.update}
      <button type="button" class="button primary" onClick={applyUpdate.value}>
        {t.reload}
      </button>
    </p>
  );
}
