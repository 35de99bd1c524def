import type { JSX } from "preact";
import { RoundResult } from "../../board/table/RoundResult.tsx";
import type { Scene } from "../match/scene.ts";
import { t } from "../messages.ts";
import { playerNames } from "../names.ts";
import { TakeBackButton } from "./Bar.tsx";
import type { Controls } from "./Controls.ts";
import styles from "./RoundEnd.module.css";

export function RoundEnd({ end, controls }: { end: NonNullable<Scene["end"]>; controls: Controls }): JSX.Element {
  const saved = controls.match.saved.peek();
  const isAside = controls.isLookingAtTable.value;
  return (
    <div class={styles.roundEnd} data-aside={isAside || undefined}>
      <div class="card">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls on a small screen, by the keyboard too. */}
        <div tabIndex={0} hidden={isAside}>
          <RoundResult round={end.round} positions={end.positions} names={playerNames(saved)} you={saved.player} />
        </div>
        <footer>
          <TakeBackButton controls={controls} />
          <button
            type="button"
            class="button"
            onClick={() => {
              controls.isLookingAtTable.value = !isAside;
            }}
          >
            {isAside ? t.seeResult : t.seeTable}
          </button>
          <button
            type="button"
            class="button primary"
            data-move="next"
            data-first
            aria-keyshortcuts="N"
            onClick={() => {
              controls.isLookingAtTable.value = false;
              controls.match.nextRound();
            }}
          >
            {t.next}
          </button>
        </footer>
      </div>
    </div>
  );
}
