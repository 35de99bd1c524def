import type { AdviceRow } from "haisai";
import type { JSX } from "preact";
import { formatPercent } from "../../i18n/numbers.ts";
import styles from "./AdviceDetail.module.css";
import { t } from "./messages.ts";
import { closeLine, reasonSentences } from "./reasons.ts";

export function PlaceChances({ places }: Pick<AdviceRow, "places">): JSX.Element {
  return (
    <div class={styles.placeChances}>
      <span>{t.places}</span>
      <ol>
        {places.map((chance, place) => (
          <li key={place} style={{ "--share": chance }}>
            <small>{t.place(place + 1)}</small> {formatPercent(chance, 0)}
          </li>
        ))}
      </ol>
    </div>
  );
}

/** All of a row's reasons, and its chances of each final place. */
export function AdviceDetail({ row, rows }: { row: AdviceRow; rows: readonly AdviceRow[] }): JSX.Element {
  return (
    <>
      <p class={styles.adviceReasons}>
        {[...new Set([...reasonSentences(row, rows), closeLine(row, rows) ?? []].flat())].join(t.joiner)}
      </p>
      <PlaceChances places={row.places} />
    </>
  );
}
