import type { UtakazeAdvice, UtakazeCheck, UtakazeChoice, UtakazeOpposedOdds, UtakazeShare } from "haisai";
import type { JSX } from "preact";
import { Term } from "../components/Term.tsx";
import { formatPercent } from "../i18n/numbers.ts";
import styles from "./Answer.module.css";
import { decimalsFor, formatPoints } from "./figures.ts";
import { type Goal, t } from "./messages.ts";
import { CHOICES, OUTCOMES, other } from "./state.ts";

interface VerdictProps {
  goal: Goal;
  advice: UtakazeAdvice;
  shares: Record<UtakazeChoice, UtakazeShare>;
  caution?: string | undefined;
}

function Verdict({ goal, advice: { verdict, gap }, shares, caution }: VerdictProps): JSX.Element {
  const decimals = decimalsFor(gap);
  const percent = (choice: UtakazeChoice): string => formatPercent(shares[choice].chance, decimals);
  return (
    <div id="advice" class={styles.advice} role="status" data-verdict={verdict}>
      <h2>{verdict === "impossible" ? t.answer.hopeless[goal] : t.answer.headline[verdict]}</h2>
      <p>
        {verdict === "normal" || verdict === "call"
          ? t.answer.better(goal, verdict, percent(verdict), percent(other(verdict)), formatPoints(gap, decimals))
          : t.answer.same(goal, percent("normal"))}{" "}
        {caution && <strong>{caution}</strong>}
      </p>
    </div>
  );
}

export function CheckAnswer({ odds }: { odds: UtakazeCheck }): JSX.Element {
  return (
    <>
      <Verdict goal="succeed" advice={odds} shares={odds} />
      <dl class={styles.chances}>
        {CHOICES.map((choice) => (
          <div key={choice} data-verdict={choice} class={odds.verdict === choice ? styles.best : undefined}>
            <dt>
              <Term help={t.help[choice]}>{t.choices[choice]}</Term>
            </dt>
            <dd style={{ "--share": odds[choice].chance }}>
              {formatPercent(odds[choice].chance, decimalsFor(odds.gap))}
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}

interface OpposedAnswerProps {
  /** By the opponent's choice. */
  odds: Record<UtakazeChoice, UtakazeOpposedOdds>;
  their: UtakazeChoice;
}

export function OpposedAnswer({ odds, their }: OpposedAnswerProps): JSX.Element {
  const advice = odds[their];
  const { safer } = advice;
  const decimals = decimalsFor({ chance: Math.abs(advice.normal.lose.chance - advice.call.lose.chance) });
  const loses = (choice: UtakazeChoice): string => formatPercent(advice[choice].lose.chance, decimals);
  return (
    <>
      <Verdict
        goal="win"
        advice={advice}
        shares={{ normal: advice.normal.win, call: advice.call.win }}
        caution={safer ? t.answer.safer(safer, loses(safer), loses(other(safer))) : undefined}
      />
      {CHOICES.map((theirs) => (
        <table
          key={theirs}
          class={theirs === their ? `figures ${styles.contest}` : `figures ${styles.contest} ${styles.unchosen}`}
        >
          <thead>
            <tr>
              <th scope="col">{t.ifThey[theirs]}</th>
              {OUTCOMES.map((outcome) => (
                <th key={outcome} scope="col">
                  {t.outcomes[outcome]}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {CHOICES.map((mine) => (
              <tr key={mine} data-verdict={mine} class={odds[theirs].verdict === mine ? styles.best : undefined}>
                <th scope="row">
                  <Term help={t.help[mine]}>{t.choices[mine]}</Term>
                </th>
                {OUTCOMES.map((outcome) => (
                  <td key={outcome}>{formatPercent(odds[theirs][mine][outcome].chance)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </>
  );
}
