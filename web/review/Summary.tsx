import type { ReviewSummary } from "haisai";
import type { ComponentChildren, JSX } from "preact";
import { formatGain } from "../board/advice/figures.ts";
import { haisai } from "../client/module.ts";
import { Term } from "../components/Term.tsx";
import { formatInteger, formatPercent } from "../i18n/numbers.ts";
import { t } from "./messages.ts";
import styles from "./Summary.module.css";

const GRADES = ["best", "close", "minor", "major"] as const;

function Figures({ summary }: { summary: ReviewSummary }): JSX.Element {
  const isMany = summary.games > 1;
  const unlessEmpty = (figure: string): string => (summary.decisions > 0 ? figure : "–");
  return (
    <div class="stack">
      <dl class={styles.reviewHeadline}>
        <div>
          <dt>
            <Term help={t.agreementHelp}>{t.agreement}</Term>
          </dt>
          <dd data-figure="agreement">{unlessEmpty(formatPercent(summary.agreement, 0))}</dd>
        </div>
        <div>
          <dt>
            <Term help={t.costHelp}>{isMany ? t.costPerGame : t.cost}</Term>
          </dt>
          <dd data-figure="cost">{unlessEmpty(formatGain(-summary.costPerGame))}</dd>
        </div>
      </dl>
      <div class={styles.gradeShares} aria-hidden="true">
        {GRADES.map((grade) => (
          <i key={grade} data-grade={grade} style={{ flexGrow: summary[grade] }} />
        ))}
      </div>
      <ul class={styles.gradeCounts}>
        {GRADES.map((grade) => (
          <li key={grade} data-grade={grade}>
            {t.grades[grade]} <b>{formatInteger(summary[grade])}</b>
          </li>
        ))}
      </ul>
      <table class={`figures ${styles.kindTotals}`}>
        <thead>
          <tr>
            <th scope="col">{t.kind}</th>
            <th scope="col">{t.mistakes}</th>
            <th scope="col">{isMany ? t.totalPoints : t.pointsColumn}</th>
          </tr>
        </thead>
        <tbody>
          {summary.kinds.map(({ kind, mistakes, cost, share }) => (
            <tr key={kind} style={{ "--share": share }}>
              <th scope="row">
                <Term help={t.kindHelp[kind]}>{t.kinds[kind]}</Term>
              </th>
              <td>{formatInteger(mistakes)}</td>
              <td>
                <span>{formatGain(-cost)}</span>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Strength(): JSX.Element {
  const { games, meanPlace, standardError } = haisai.adviserStrength();
  return (
    <p class={`note ${styles.adviserStrength}`}>
      {t.strength(formatInteger(games), meanPlace.toFixed(2), standardError.toFixed(2))}
      {t.joiner}
      {t.weighIt}
    </p>
  );
}

interface SummaryProps {
  title: string;
  summary: ReviewSummary;
  /** Until the review is finished. */
  progress: JSX.Element | undefined;
  /** Beside the title, once it is finished. */
  shortcut?: JSX.Element;
  /** Under the figures. */
  children: ComponentChildren;
}

export function Summary({ title, summary, progress, shortcut, children }: SummaryProps): JSX.Element {
  return (
    <section
      class={`card ${styles.reviewSummary}`}
      data-part="review-summary"
      id={progress ? undefined : "review-summary"}
    >
      <header>
        <h2>{title}</h2>
        {progress ?? <small>{t.decisions(formatInteger(summary.decisions))}</small>}
        {!progress && shortcut}
      </header>
      <Figures summary={summary} />
      {children}
      <Strength />
    </section>
  );
}
