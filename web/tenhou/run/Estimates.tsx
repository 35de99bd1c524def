import type { Players } from "haisai";
import type { JSX } from "preact";
import { Term } from "../../components/Term.tsx";
import { formatInteger } from "../../i18n/numbers.ts";
import { exactDeals } from "../exact/counts.ts";
import { meanHits, shortOdds } from "../format.ts";
import { nameOf, OUTCOMES, OutcomeHeading } from "../forms.tsx";
import styles from "../tenhou.module.css";
import { estimate } from "./estimate.ts";
import { t } from "./messages.ts";
import type { Run } from "./Run.ts";
import { NO_DEALS } from "./Tally.ts";

export function Estimates({ run, players }: { run: Run | undefined; players: Players }): JSX.Element {
  const totals = run?.totals.value ?? NO_DEALS;
  return (
    <table class={`figures ${styles.estimates}`} aria-label={t.estimates.title}>
      <thead>
        <tr>
          <th scope="col">{nameOf("form")}</th>
          <th scope="col">
            <Term help={t.estimates.hitsHelp}>{t.estimates.hits}</Term>
            <small>{t.estimates.expected}</small>
          </th>
          <th scope="col">
            <Term help={t.estimates.estimateHelp}>{t.estimates.estimate}</Term>
            <small>{t.estimates.interval}</small>
          </th>
          <th scope="col">
            <Term help={t.estimates.exactHelp}>{t.estimates.exact}</Term>
          </th>
        </tr>
      </thead>
      <tbody>
        {OUTCOMES.map((outcome) => {
          const found = totals.deals > 0 ? estimate(totals, outcome, players) : undefined;
          return (
            <tr key={outcome}>
              <OutcomeHeading outcome={outcome} />
              <td>
                <b>{found ? formatInteger(totals[outcome]) : "–"}</b>
                <small>{found && meanHits(found.expected)}</small>
              </td>
              <td>
                {found ? shortOdds(found.chance) : "–"}
                <small class={styles.interval}>
                  <span>{found && shortOdds(found.low) + t.estimates.to}</span>{" "}
                  <span>{found && shortOdds(found.high)}</span>
                </small>
              </td>
              <td>{shortOdds(exactDeals(players).odds[outcome].chance)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
