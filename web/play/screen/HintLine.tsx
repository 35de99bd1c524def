import type { ComponentChildren, JSX } from "preact";
import { moveText } from "../../board/advice/moves.ts";
import { causeLine } from "../../board/advice/reasons/reasons.ts";
import { ProseParts } from "../../board/prose.tsx";
import type { Controls } from "./Controls.ts";
import styles from "./HintLine.module.css";

/** On a phone the hint takes the place of `children` and leaves the table in sight. A tap unfolds every move. */
export function HintLine({ controls, children }: { controls: Controls; children: ComponentChildren }): JSX.Element {
  const hint = controls.hint.value;
  const rows = Array.isArray(hint) ? hint : [];
  const [best] = rows;
  const offer = controls.match.decision.value?.position.offer;
  return (
    <div class={styles.hintPlace}>
      <div aria-live="polite">
        {best && (
          <button
            type="button"
            class={styles.hintLine}
            data-hint
            aria-expanded={controls.isHintUnfolded.value}
            onClick={() => {
              controls.isHintUnfolded.value = !controls.isHintUnfolded.value;
            }}
          >
            <span>
              <b>{moveText(best.move, offer)}</b>
              <span class={styles.why}>
                {" · "}
                <ProseParts prose={causeLine(best, rows, offer)} isPlain />
              </span>
            </span>
            <span class="chevron" />
          </button>
        )}
      </div>
      <div>{children}</div>
    </div>
  );
}
