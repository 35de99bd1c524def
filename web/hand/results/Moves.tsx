import type { JSX } from "preact";
import { Advice } from "../advice/Advice.tsx";
import type { Lens } from "../state/link.ts";
import type { HandState } from "../state/store.ts";
import { AdvisedCard } from "./AdvisedCard.tsx";
import type { Answer } from "./answer.ts";
import { Discards } from "./Discards.tsx";
import { chooseLens } from "./lens.ts";
import styles from "./Moves.module.css";
import { t } from "./messages.ts";
import resultsStyles from "./results-parts.module.css";

/** The one table of a hand that has drawn: the adviser's, unless another measure is asked for. */
export function Moves({ state, answer }: { state: HandState; answer: Answer }): JSX.Element {
  const { lens, lenses } = answer;
  const rows = state.advice?.rows;
  return (
    <AdvisedCard isAwaited={state.awaitsAdvice && (lens === "advice" || lens === "safety")}>
      <div class={resultsStyles.cardHead}>
        <h2>{t.moves}</h2>
        {lenses.length > 1 && (
          <label class={styles.lens}>
            {t.lens}
            <select value={lens} onChange={({ currentTarget }) => chooseLens(state, currentTarget.value as Lens)}>
              {lenses.map((each) => (
                <option key={each} value={each}>
                  {t.lenses[each]}
                </option>
              ))}
            </select>
          </label>
        )}
      </div>
      {state.position.riichi !== undefined && <p class="note">{t.locked}</p>}
      {lens === "advice" && rows ? (
        <Advice state={state} answer={answer} rows={rows} />
      ) : (
        <Discards state={state} answer={answer} />
      )}
    </AdvisedCard>
  );
}
