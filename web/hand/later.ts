// The first answer needs only the felt and the picker. The rest of the view is fetched after it.
import { signal } from "@preact/signals";

export const details = signal<typeof import("./details.ts") | undefined>(undefined);
export const detailsFailed = signal(false);

export function loadTheRest(): void {
  import("./details.ts").then(
    (loaded) => {
      details.value = loaded;
    },
    () => {
      detailsFailed.value = true;
    },
  );
}
