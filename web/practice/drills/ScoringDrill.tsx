import type { Payment, Problem, WinScore } from "haisai";
import type { JSX } from "preact";
import { FuAndReadings } from "../../board/score/FuAndReadings.tsx";
import { valueText } from "../../board/score/wording.ts";
import { YakuList } from "../../board/score/YakuList.tsx";
import { Tiles } from "../../board/Tile.tsx";
import { haisai } from "../../client/module.ts";
import { formatInteger } from "../../i18n/numbers.ts";
import { t } from "../messages.ts";
import styles from "./drills.module.css";
import { type DrillProps, Felt, SituationFacts, Verdict } from "./parts.tsx";

/** As it is announced at the table: "3,900", "1,000 / 2,000", "2,000 all". */
function paymentText({ discarder, dealer, eachNonDealer }: Payment): string {
  if (discarder > 0) return formatInteger(discarder);
  const each = formatInteger(eachNonDealer);
  return dealer > 0 ? t.splitPayment(each, formatInteger(dealer)) : t.allPay(each);
}

export function ScoringDrill({ problem, question, given, onAnswer, onward }: DrillProps<number>): JSX.Element {
  const win = problem.win as NonNullable<Problem["win"]>;
  const grade = given === undefined ? undefined : haisai.gradePayment(problem, given);
  const score = grade && (haisai.score(problem.position, win) as WinScore);
  const chosen = question.payments.find(({ total }) => total === given);
  return (
    <div class={styles.drill}>
      <Felt position={problem.position}>
        <SituationFacts problem={problem} />
        {win.ura && (
          <li>
            {t.ura} <Tiles tiles={haisai.inspect({ hand: "", dora: win.ura }).dora} />
          </li>
        )}
        {win.riichi && <li class={styles.urgent}>{t.riichi}</li>}
        <li class={styles.urgent}>
          {t.ways[win.by]} <Tiles tiles={[haisai.inspect(problem.position).drawn as string]} />
        </li>
      </Felt>
      <div class={styles.drillPanel}>
        <Verdict
          right={grade?.right}
          question={[t.questions.scoring]}
          hint={t.hints.scoring(
            Boolean(question.payments[0]?.dealer),
            haisai.inspect(problem.position).rules.roundUpMangan,
          )}
          headline={grade && t.pays(paymentText(grade.payments))}
        >
          {score && <p>{valueText(score)}</p>}
          {chosen && !grade?.right && <p class="note">{t.youSaid(paymentText(chosen))}</p>}
        </Verdict>
        {score ? (
          <>
            {onward}
            <div class="card stack">
              <YakuList sheet={{ [win.by]: score }} />
              <FuAndReadings sheet={{ [win.by]: score }} />
            </div>
          </>
        ) : (
          <div class={`${styles.choices} ${styles.payments}`}>
            {question.payments.map((payment, place) => (
              <button
                key={payment.total}
                type="button"
                class="button"
                data-answer={payment.total}
                data-key={place + 1}
                onClick={() => onAnswer(payment.total, haisai.gradePayment(problem, payment.total).right)}
              >
                {paymentText(payment)}
              </button>
            ))}
          </div>
        )}
      </div>
    </div>
  );
}
