import { useLayoutEffect } from "preact/hooks";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** The arrows move among the buttons with `data-answer`, and a button's `data-key` presses it. */
export function useDrillKeys(section: { current: HTMLElement | null }): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const target = event.target as HTMLElement;
      const step = STEPS[event.key];
      if (event.ctrlKey || event.metaKey || event.altKey || (step && target.matches("input"))) return;
      // A held key would answer one problem after another.
      if (event.repeat && (event.key === "Enter" || event.key.length === 1)) {
        event.preventDefault();
        return;
      }
      const buttons = [...(section.current?.querySelectorAll<HTMLElement>("button:enabled") ?? [])];
      if (step) {
        const answers = buttons.filter((button) => "answer" in button.dataset);
        const place = answers.indexOf(target);
        answers.at(place < 0 ? Math.min(step, 0) : (place + step) % answers.length)?.focus();
        return;
      }
      // On a marked wait, Enter checks the answer and Space marks.
      if (event.key === "Enter" && target.matches("a, summary, button:not(.wait-mark)")) return;
      const pressed = buttons.find((button) => button.dataset.key === event.key.toLowerCase());
      if (!pressed) return;
      event.preventDefault();
      pressed.click();
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);
}
