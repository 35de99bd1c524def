import { useEffect } from "preact/hooks";
import { looksLikeLog, reviewLog } from "../../state/log-handoff.ts";

function handOver(event: Event, text: string | undefined): void {
  if (!text || !looksLikeLog(text)) return;
  event.preventDefault();
  event.stopPropagation();
  // A field applies its draft when it is left, which must come before the view changes and not after.
  (document.activeElement as HTMLElement | null)?.blur();
  reviewLog(text);
}

/** A game's log goes to Review, wherever in the view it is pasted. */
export function usePastedLog(): void {
  useEffect(() => {
    const mounted = new AbortController();
    const options = { capture: true, signal: mounted.signal };
    addEventListener("paste", (event) => handOver(event, event.clipboardData?.getData("text")), options);
    // A phone's keyboard pastes as if it typed.
    addEventListener("input", (event) => handOver(event, (event.target as HTMLInputElement).value), options);
    return () => mounted.abort();
  }, []);
}
