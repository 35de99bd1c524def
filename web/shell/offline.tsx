// A service worker holds one whole release. A new one waits until the page reloads, so their files never mix.

import { registerSW } from "virtual:pwa-register";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "./messages.ts";
import styles from "./offline.module.css";

const applyUpdate = signal<(() => void) | undefined>(undefined);

let isKept = false;

export function keepOffline(): void {
  if (isKept) return;
  isKept = true;
  const update = registerSW({
    immediate: true,
    onNeedRefresh() {
      // Until the user has touched the page a reload costs nothing; after that it could end a long run.
      if (navigator.userActivation?.hasBeenActive === false) update();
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
