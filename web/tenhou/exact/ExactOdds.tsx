import type { JSX } from "preact";
import { Term } from "../../components/Term.tsx";
import { oneIn, percent } from "../format.ts";
import { FORMS, nameOf, OUTCOMES, OutcomeHeading } from "../forms.tsx";
import { link } from "../link.ts";
import styles from "../tenhou.module.css";
import { exactDeals } from "./counts.ts";
import { Fractions } from "./Fractions.tsx";
import { t } from "./messages.ts";

export function ExactOdds(): JSX.Element {
  const { players } = link.values.value;
  const exact = exactDeals(players);
  return (
    <section class="card stack exact-odds">
      <div>
        <h2>
          <Term help={t.odds.help}>{t.odds.title}</Term>
        </h2>
        <p class={styles.headline}>{oneIn(exact.odds.wins.oneIn)}</p>
        <p class="note">
          {t.odds.counted(percent(exact.odds.wins.chance))}
          {players === 3 && t.odds.three}
        </p>
      </div>
      <table class="figures" aria-label={t.odds.title}>
        <tbody>
          {[...FORMS, "both" as const].map((outcome) => (
            <tr key={outcome}>
              <OutcomeHeading outcome={outcome} />
              <td>{oneIn(exact.odds[outcome].oneIn)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Fractions
        total={exact.total}
        rows={[...OUTCOMES, "both" as const].map((key) => ({
          name: nameOf(key),
          count: exact[key],
          odds: exact.odds[key],
        }))}
      />
    </section>
  );
}
