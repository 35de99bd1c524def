import type { DealOdds } from "haisai";
import type { JSX } from "preact";
import { Fold } from "../../components/Fold.tsx";
import { formatInteger } from "../../i18n/numbers.ts";
import { oneIn } from "../format.ts";
import styles from "../tenhou.module.css";
import { t } from "./messages.ts";

interface FractionsProps {
  total: bigint;
  rows: readonly { name: string; count: bigint; odds: DealOdds }[];
}

export function Fractions({ total, rows }: FractionsProps): JSX.Element {
  return (
    <Fold summary={t.fractions.title}>
      <p class="note">{t.fractions.total(formatInteger(total))}</p>
      <dl class={styles.fractions}>
        {rows.map(({ name, count, odds }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{oneIn(odds.oneIn)}</dd>
            <dd class="note">{t.fractions.deals(formatInteger(count))}</dd>
            <dd class="note">
              {formatInteger(odds.numerator)} / {formatInteger(odds.denominator)}
            </dd>
          </div>
        ))}
      </dl>
    </Fold>
  );
}
