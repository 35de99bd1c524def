// The first answer needs only the felt and the picker. The rest of the view, and the adviser, are fetched after it.
import { signal } from "@preact/signals";
import { loadCore } from "../client/module.ts";
import type { AdviserState } from "./state/advice.ts";

export const details = signal<typeof import("./details.ts") | undefined>(undefined);
export const detailsFailed = signal(false);
export const adviser = signal<AdviserState>("loading");

/** Also tries again after a failure. */
export function loadTheRest(): void {
  if (adviser.peek() === "ready") return;
  adviser.value = "loading";
  const view = import("./details.ts").then((loaded) => {
    details.value = loaded;
  });
  view.catch(() => {
    detailsFailed.value = true;
  });
  const settle = (state: AdviserState) => (): void => {
    adviser.value = state;
  };
  Promise.all([view, loadCore("advice")]).then(settle("ready"), settle("failed"));
}
