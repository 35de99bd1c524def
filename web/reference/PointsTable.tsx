import type { PointsEntry, WaysPaid } from "haisai";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t as scores } from "../board/score/messages.ts";
import { Segmented } from "../components/controls.tsx";
import { formatInteger } from "../i18n/numbers.ts";
import { t } from "./messages.ts";
import styles from "./reference.module.css";

function Paid({ paid: { ron, tsumo } }: { paid: WaysPaid }): JSX.Element {
  return (
    <td>
      {ron ? formatInteger(ron.discarder) : "–"}
      <small>
        {tsumo?.eachNonDealer ?? "–"}
        {tsumo?.dealer ? (
          <>
            /<wbr />
            {tsumo.dealer}
          </>
        ) : null}
      </small>
    </td>
  );
}

export function PointsTable({ points }: { points: readonly PointsEntry[] }): JSX.Element {
  const [seat, setSeat] = useState<"nonDealer" | "dealer">("nonDealer");
  const small = points.filter(({ fu }) => fu !== null);
  const seats = (["nonDealer", "dealer"] as const).map((value) => ({ value, label: t.seats[value] }));
  return (
    <section class="card stack" id="points-table">
      <h3>{t.points}</h3>
      <Segmented label={t.seat} choices={seats} value={seat} onChange={setSeat} />
      <table class={`figures ${styles.points}`}>
        <thead>
          <tr>
            <th scope="col">{t.fu}</th>
            {[...new Set(small.map(({ han }) => han))].map((han) => (
              <th key={han} scope="col">
                {t.han(han)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...new Set(small.map(({ fu }) => fu))].map((fu) => (
            <tr key={fu}>
              <th scope="row">{fu}</th>
              {small.map((each) => each.fu === fu && <Paid key={each.han} paid={each[seat]} />)}
            </tr>
          ))}
        </tbody>
      </table>
      <table class={`figures ${styles.points}`}>
        <tbody>
          {points.slice(small.length).map((each) => (
            <tr key={each.han}>
              <th scope="row">
                {each.limit && scores.limits[each.limit]} {each.limit !== "yakuman" && <small>{t.han(each.han)}</small>}
              </th>
              <Paid paid={each[seat]} />
            </tr>
          ))}
        </tbody>
      </table>
      <p class="note">{t.pointsNote(seat === "dealer")}</p>
    </section>
  );
}
