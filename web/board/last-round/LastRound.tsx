// What each ending of the last round does to the player's place.
import type { AdviceRow, PlaceRange, Position, RequirementMet } from "haisai";
import type { JSX } from "preact";
import { haisai } from "../../client/module.ts";
import { Fold } from "../../components/Fold.tsx";
import { formatInteger } from "../../i18n/numbers.ts";
import { playerLabel } from "../../i18n/tiles.ts";
import { t as advice } from "../advice/messages.ts";
import styles from "./LastRound.module.css";
import { t } from "./messages.ts";

const rangeText = ({ best, worst }: PlaceRange): string =>
  [...new Set([best, worst])].map(advice.place).join(t.through);

function Needs({ win }: { win: RequirementMet | undefined }): JSX.Element {
  if (!win) return <td>–</td>;
  const { han, fu, points, meets } = win;
  return (
    <td data-meets={meets}>
      <b>{formatInteger(points)}</b>
      <small>{han >= 5 ? t.han(han) : t.hanFu(han, fu)}</small>
      {meets && <small class={styles.meets}>{t.meets[meets]}</small>}
    </td>
  );
}

function Wins({ wins }: { wins: readonly RequirementMet[] }): JSX.Element {
  const places = [...new Set(wins.map(({ place }) => place))];
  return (
    <table class="figures">
      <thead>
        <tr>
          <th scope="col">{t.needs}</th>
          {places.map((place) => (
            <th key={place} scope="col">
              {advice.place(place)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[...new Set(wins.map(({ from }) => from))].map((from) => (
          <tr key={from ?? "tsumo"} data-from={from ?? "tsumo"}>
            <th scope="row">{from ? t.ronFrom(playerLabel(from)) : t.tsumo}</th>
            {places.map((place) => (
              <Needs key={place} win={wins.find((each) => each.place === place && each.from === from)} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface LastRoundProps {
  position: Position;
  /** The advised row, which says what becomes of the hand. */
  row?: AdviceRow | undefined;
  startOpen?: boolean;
  class?: string;
}

/** Nothing before the last round. */
export function LastRound({ position, row, startOpen = false, class: extra = "" }: LastRoundProps): JSX.Element | null {
  const discard = row && "tile" in row.move ? row.move.tile : undefined;
  const found = haisai.lastRound(position, { discard, winPoints: row?.winPoints || undefined });
  if (!found) return null;
  const { place, wins, dealIns, drawInTenpai, drawInNoten, mayExtend } = found;
  const summary = (
    <>
      {t.title} <small>{t.now(advice.place(place))}</small>
    </>
  );
  return (
    <Fold class={`${styles.lastRound} ${extra}`} summary={summary} startOpen={startOpen}>
      {wins.length > 0 ? <Wins wins={wins} /> : <p>{place === 1 ? t.leads : t.outOfReach}</p>}
      <dl>
        {place <= dealIns.length && (
          <div>
            <dt>{t.dealingIn}</dt>
            {dealIns.map(({ seat, points }) => (
              <dd key={seat}>
                {t.dealIn(playerLabel(seat), points === null ? null : points ? formatInteger(points) : undefined)}
              </dd>
            ))}
          </div>
        )}
        <div>
          <dt>{t.draw}</dt>
          <dd>{t.drawPlaces(rangeText(drawInTenpai), rangeText(drawInNoten))}</dd>
        </div>
      </dl>
      <p class="note">
        {t.note} {mayExtend && t.mayExtend}
      </p>
    </Fold>
  );
}
