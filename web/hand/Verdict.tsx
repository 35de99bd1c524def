import type { JSX } from "preact";
import { PhraseParts } from "../board/Phrase.tsx";
import { ProseParts } from "../board/prose.tsx";
import { isAmong, Tile } from "../board/Tile.tsx";
import type { Reading } from "./state/reading.ts";
import styles from "./Verdict.module.css";
import type { Verdict as Words } from "./verdict-words.ts";

/** The one answer. Its text starts with the shanten, though the eye finds the move first. */
export function Verdict({ state, verdict }: { state: Reading; verdict: Words }): JSX.Element {
  const { headline, phrase, badges, move } = verdict;
  const waits = phrase.find((part) => typeof part !== "string")?.length;
  return (
    <p
      id="verdict"
      class={move && styles.advised}
      role="status"
      aria-live="polite"
      aria-atomic="true"
      aria-busy={state.awaitsAdvice}
    >
      <span class={styles.standing} style={{ "--waits": waits }}>
        {headline && <strong>{headline}</strong>}
        {headline && " "}
        <span class={styles.outlook}>
          <PhraseParts phrase={phrase} />
          {badges.map(({ text, isDanger }) => (
            <span key={text} class={isDanger ? "badge danger" : "badge"}>
              {" "}
              {text}
            </span>
          ))}
        </span>
      </span>
      {move && (
        <>
          {" "}
          <Tile tile={move.tile} dora={isAmong(state.layout.dora, move.tile)} dimmed={move.isPassed} silent />
          <strong class={styles.advisedMove}>{move.text}</strong>{" "}
          <span class={styles.reason}>
            <ProseParts prose={move.reason} />
          </span>
        </>
      )}
    </p>
  );
}
