import type { JSX } from "preact";
import { AppLink } from "../../components/AppLink.tsx";
import { autoDiscard, autoWin, skipCalls } from "../../state/settings.ts";
import { LOBBY } from "../link.ts";
import { t } from "../messages.ts";
import styles from "./Bar.module.css";
import type { Controls } from "./Controls.ts";

const SWITCHES = { autoWin, skipCalls, autoDiscard };

/** The switches play for the player, so they are always in sight. */
export function Bar({ controls }: { controls: Controls }): JSX.Element {
  return (
    <div class={styles.gameBar}>
      <AppLink to={LOBBY} class={`${styles.chip} ${styles.icon} ${styles.leave}`} label={t.leave}>
        <svg viewBox="0 0 20 20" aria-hidden="true">
          <path d="M12.5 4l-6 6 6 6" />
        </svg>
      </AppLink>
      <div>
        {(Object.keys(SWITCHES) as (keyof typeof SWITCHES)[]).map((name) => (
          <button
            key={name}
            type="button"
            class={styles.chip}
            title={t.switches[name][1]}
            aria-pressed={SWITCHES[name].value}
            onClick={() => {
              SWITCHES[name].value = !SWITCHES[name].value;
              controls.match.isFollowing.value = false;
            }}
          >
            {t.switches[name][0]}
          </button>
        ))}
      </div>
      <button
        type="button"
        class={`${styles.chip} ${styles.icon}`}
        aria-label={t.menu}
        aria-keyshortcuts="M"
        aria-expanded={controls.isMenuOpen.value}
        onClick={() => {
          controls.isMenuOpen.value = !controls.isMenuOpen.value;
        }}
      >
        <svg viewBox="0 0 20 20" aria-hidden="true">
          <path d="M4 5.5h12M4 10h12M4 14.5h12" />
        </svg>
      </button>
    </div>
  );
}

export function HintButton({ controls }: { controls: Controls }): JSX.Element {
  return (
    <button
      type="button"
      class={styles.chip}
      aria-keyshortcuts="H"
      aria-expanded={controls.hint.value !== undefined}
      aria-disabled={!controls.match.decision.value}
      onClick={() => controls.toggleHint()}
    >
      {t.hint}
    </button>
  );
}

export function TakeBackButton({ controls: { match } }: { controls: Controls }): JSX.Element | null {
  // The coach's warning has a button of its own.
  if (match.warning.value) return null;
  return (
    <button
      type="button"
      class={`${styles.chip} ${styles.icon}`}
      data-part="take-back"
      aria-label={t.takeBackLast}
      title={t.takeBackLast}
      aria-keyshortcuts="U"
      aria-disabled={!match.canTakeBack.value}
      onClick={() => match.takeBack()}
    >
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <path d="M7.5 3.5l-4 4 4 4M4 7.5h8a4.5 4.5 0 0 1 0 9H8" />
      </svg>
    </button>
  );
}
