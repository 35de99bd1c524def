// The keys, the right click, and where the keyboard's focus goes.
import { useLayoutEffect } from "preact/hooks";
import type { Controls } from "./Controls.ts";

type Screen = { current: HTMLElement | null };

const all = (screen: Screen, selector: string): HTMLElement[] => [
  ...(screen.current?.querySelectorAll<HTMLElement>(selector) ?? []),
];

/** Round the playable tiles and the prompt's buttons, or round those that share a key. */
function focusNext(among: HTMLElement[], step: 1 | -1): void {
  const place = among.indexOf(document.activeElement as HTMLElement);
  among.at(place < 0 ? Math.min(step, 0) : (place + step) % among.length)?.focus();
}

function onKey(event: KeyboardEvent, screen: Screen, controls: Controls): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  controls.device = "keyboard";
  const isArrow = event.key === "ArrowLeft" || event.key === "ArrowRight";
  if (isArrow && !(event.target instanceof HTMLInputElement)) {
    event.preventDefault();
    const reach = all(screen, ".own-hand [data-move], .prompt button, .round-end button");
    focusNext(reach, event.key === "ArrowLeft" ? -1 : 1);
  } else if (event.repeat) {
    // A key held down must not play on into the next decision.
    if (event.key === "Enter") event.preventDefault();
  } else if (event.key === "Escape") controls.back();
  else {
    const buttons = all(screen, "[aria-keyshortcuts]").filter(
      (button) => button.getAttribute("aria-keyshortcuts") === event.key.toUpperCase(),
    );
    if (buttons.length === 1) buttons[0]?.click();
    else focusNext(buttons, 1);
  }
}

export function useInput(screen: Screen, controls: Controls): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const first = { capture: true, signal: listening.signal };
    const element = screen.current as HTMLElement;
    document.addEventListener("keydown", (event) => onKey(event, screen, controls), listening);
    element.addEventListener(
      "pointerdown",
      ({ pointerType }) => {
        controls.device = pointerType === "mouse" ? "mouse" : "touch";
      },
      first,
    );
    element.addEventListener(
      "contextmenu",
      (event) => {
        event.preventDefault();
        // A long touch is a context menu too, and must pass nothing.
        if (controls.device === "mouse") controls.back();
      },
      first,
    );
    element.addEventListener(
      "click",
      (event) => {
        // The second half of a double click would land on the next decision. A tile does take two taps.
        const target = (event.target as Element).closest("[data-move]");
        const isTap = controls.device === "touch" && target?.closest(".own-hand");
        if (target && event.detail === 2 && !isTap) event.stopPropagation();
      },
      first,
    );
    return () => listening.abort();
  }, [controls]);
}

/** Whenever what is asked changes, the keyboard lands where Enter does no harm: never on a call or a pass. */
export function useFocusOnAsk(screen: Screen, controls: Controls): void {
  const { decision, warning, scene } = controls.match;
  const asked = [decision.value, warning.value, scene.value?.end, controls.isDeclaring.value, controls.doubted.value];
  useLayoutEffect(() => {
    if (controls.device !== "keyboard" || controls.isMenuOpen.peek()) return;
    const homes = ["[data-first]", ".own-hand [data-move]", ".prompt:has(button)"];
    // Once every part of the screen has been drawn.
    queueMicrotask(() =>
      homes
        .map((selector) => all(screen, selector).at(-1))
        .find(Boolean)
        ?.focus(),
    );
  }, asked);
}
