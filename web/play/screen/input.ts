// The keys, the right click, and where the keyboard's focus goes.
import { useLayoutEffect, useRef } from "preact/hooks";
import { ignoreSecondTap } from "../../components/second-tap.ts";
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
  // Escape closes an open note, and must not pass a call as well.
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector(":popover-open")) return;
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
        // A tile does take two taps.
        const button = (event.target as Element).closest("button");
        if (button && !(controls.device === "touch" && button.closest(".own-hand"))) ignoreSecondTap(event);
      },
      first,
    );
    return () => listening.abort();
  }, [controls]);
}

/** At first, and then for a player at the keyboard, focus lands where Enter does no harm: never on a call or a pass. */
export function useFocusOnAsk(screen: Screen, controls: Controls): void {
  const { decision, warning, scene } = controls.match;
  const asked = [decision.value, warning.value, scene.value?.end, controls.isDeclaring.value, controls.doubted.value];
  const hasLanded = useRef(false);
  useLayoutEffect(() => {
    if ((hasLanded.current && controls.device !== "keyboard") || controls.isMenuOpen.peek()) return;
    const homes = ["[data-first]", ".own-hand [data-move]", ".prompt:has(button)"];
    // Once every part of the screen has been drawn.
    queueMicrotask(() => {
      const home = homes.map((selector) => all(screen, selector).at(-1)).find(Boolean);
      home?.focus();
      hasLanded.current ||= home !== undefined;
    });
  }, asked);
}

/** A panel that closes with the focus in it gives it back to where it came from, or else to the button with `shortcut`. */
export function usePanelFocus(panel: Screen, shortcut: string, takesFocus: boolean): void {
  useLayoutEffect(() => {
    const [element, before] = [panel.current, document.activeElement];
    if (takesFocus) element?.focus();
    return () => {
      if (!element?.contains(document.activeElement)) return;
      // Safari gives a button no focus when it is clicked.
      const isThere = before instanceof HTMLButtonElement && before.isConnected;
      (isThere ? before : document.querySelector<HTMLElement>(`[aria-keyshortcuts="${shortcut}"]`))?.focus();
    };
  }, []);
}
