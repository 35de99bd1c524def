import type { JSX } from "preact";
import { keepingFocus } from "../../components/keep-focus.ts";
import { changeTo } from "../input/entries.ts";
import { chooseTarget, type Target } from "../input/targets.ts";
import { AdvisedCard } from "../results/AdvisedCard.tsx";
import type { Answer } from "../results/answer.ts";
import resultsStyles from "../results/results-parts.module.css";
import type { HandState } from "../state/store.ts";
import { Advice, PlayOn } from "./Advice.tsx";
import { t } from "./messages.ts";
import styles from "./Offer.module.css";

const OFFER: Target = { field: "offer" };

function pickOffer(): void {
  chooseTarget(OFFER);
  // The picker lies far from here in the order of the Tab key.
  requestAnimationFrame(() => document.querySelector<HTMLElement>(".picker-tray :checked")?.focus());
}

/** Of a whole hand that waits: asks for another's discard, and answers whether to claim it. */
export function Offer({ state, answer }: { state: HandState; answer: Answer }): JSX.Element {
  const rows = state.advice?.rows;
  if (!state.position.offer) {
    return (
      <div class={`row ${styles.offerStart}`}>
        <button type="button" class="button primary" onClick={pickOffer}>
          {t.someoneDiscards}
        </button>
        <small>{t.someoneDiscardsNote}</small>
      </div>
    );
  }
  const takeBack = (): unknown => state.change(changeTo(state, OFFER, ""));
  return (
    <AdvisedCard isAwaited={state.awaitsAdvice}>
      <div class={resultsStyles.cardHead}>
        <h2>{t.callOrPass}</h2>
        <span>
          <button type="button" class="button quiet" onClick={pickOffer}>
            {t.anotherTile}
          </button>
          <button type="button" class="button quiet" onClick={(event) => keepingFocus(event, takeBack)}>
            {t.takeBack}
          </button>
        </span>
      </div>
      {rows?.length === 0 && <p class="note">{t.noClaim}</p>}
      {rows?.length === 0 && <PlayOn state={state} move={{ type: "pass" }} />}
      {rows && rows.length > 0 && <Advice state={state} answer={answer} rows={rows} />}
    </AdvisedCard>
  );
}
