import type { ResultSplit, ReviewSummary } from "haisai";
import type { ComponentChildren, JSX } from "preact";
import { costText, formatPay, signedPay } from "../board/advice/figures.ts";
import { haisai } from "../client/module.ts";
import { Term } from "../components/Term.tsx";
import { formatInteger, formatPercent } from "../i18n/numbers.ts";
import { t } from "./messages.ts";
import styles from "./Summary.module.css";

const GRADES = ["best", "close", "minor", "major"] as const;

/** A result, and the two parts that add up to it. */
function Split({ split, isMany }: { split: ResultSplit; isMany: boolean }): JSX.Element {
  return (
    <dl class={styles.resultSplit}>
      {(["result", "errors", "rest"] as const).map((part) => (
        <div key={part} data-part={part}>
          <dt>
            <Term help={t.splitHelp[part]}>{part === "result" && isMany ? t.resultPerGame : t.split[part]}</Term>
          </dt>
          <dd>{signedPay(split[part])}</dd>
        </div>
      ))}
    </dl>
  );
}

function Figures({ summary, split }: Pick<SummaryProps, "summary" | "split">): JSX.Element {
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
            <Term entry="pay" help={t.costHelp}>
              {isMany ? t.costPerGame : t.cost}
            </Term>
          </dt>
          <dd data-figure="cost">{unlessEmpty(costText(summary.costPerGame))}</dd>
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
            <th scope="col">
              <Term help={t.errorRateHelp}>{t.errorRate}</Term>
            </th>
          </tr>
        </thead>
        <tbody>
          {summary.kinds.map(({ kind, mistakes, errorRate, share }) => (
            <tr key={kind} style={{ "--share": share }}>
              <th scope="row">
                <Term help={t.kindHelp[kind]}>{t.kinds[kind]}</Term>
              </th>
              <td>{formatInteger(mistakes)}</td>
              <td>
                <span>{formatPay(errorRate)}</span>
              </td>
            </tr>
          ))}
          <tr data-figure="error-rate">
            <th scope="row">{t.allKinds}</th>
            <td>{formatInteger(summary.minor + summary.major)}</td>
            <td>
              <span>{formatPay(summary.errorRate)}</span>
            </td>
          </tr>
        </tbody>
      </table>
      {split && <Split split={split} isMany={isMany} />}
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
  /** Of a game that is over, or the mean of several. */
  split: ResultSplit | null;
  /** Until the review is finished. */
  progress: JSX.Element | undefined;
  /** Beside the title, once it is finished. */
  shortcut?: JSX.Element;
  /** Under the figures. */
  children: ComponentChildren;
}

export function Summary({ title, summary, split, progress, shortcut, children }: SummaryProps): JSX.Element {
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
      <Figures summary={summary} split={split} />
      {children}
      <Strength />
    </section>
  );
}
