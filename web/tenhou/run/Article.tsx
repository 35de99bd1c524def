import type { JSX } from "preact";
import { formatInteger } from "../../i18n/numbers.ts";
import { meanHits } from "../format.ts";
import { nameOf, OUTCOMES, OutcomeHeading } from "../forms.tsx";
import { link } from "../link.ts";
import { estimate } from "./estimate.ts";
import { t } from "./messages.ts";
import { RunButton } from "./RunButton.tsx";
import { currentRun, startRun } from "./runs.ts";

const TITLE = "麻雀で天和に遭遇する確率をシミュレート＠C++";

/** The run that the article of that title reports. */
export const ARTICLE = {
  players: 4,
  deals: 1e9,
  wins: 2957,
  standard: 2582,
  sevenPairs: 376,
  thirteenOrphans: 0,
} as const;

function repeat(): void {
  startRun(ARTICLE.players, ARTICLE.deals);
  document.querySelector(".run-progress")?.scrollIntoView({ block: "nearest" });
}

export function Article(): JSX.Element {
  const run = currentRun.value;
  const isForFour = link.values.value.players === ARTICLE.players;
  // Only a whole billion can stand beside the article's.
  const totals = run?.totals.value.deals === ARTICLE.deals ? run.totals.value : undefined;
  return (
    <section class="card stack article">
      <div>
        <h2>{t.article.title}</h2>
        <p class="note">
          {t.article.before}
          <cite lang="ja">{TITLE}</cite>
          {t.article.after}
        </p>
      </div>
      {isForFour && (
        <>
          <table class="figures" aria-label={t.article.title}>
            <thead>
              <tr>
                {[nameOf("form"), t.article.article, t.article.ours, t.article.expected].map((heading) => (
                  <th key={heading} scope="col">
                    {heading}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {OUTCOMES.map((outcome) => (
                <tr key={outcome}>
                  <OutcomeHeading outcome={outcome} />
                  <td>{formatInteger(ARTICLE[outcome])}</td>
                  <td>
                    <b>{totals ? formatInteger(totals[outcome]) : "–"}</b>
                  </td>
                  <td>{meanHits(estimate(ARTICLE, outcome, ARTICLE.players).expected)}</td>
                </tr>
              ))}
            </tbody>
          </table>
          <p class="note">{t.article.note}</p>
        </>
      )}
      <div class="row">
        <RunButton label={t.article.preset} onClick={(!run || run.over) && repeat} />
      </div>
    </section>
  );
}
