import type { Tile as TileName } from "haisai";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { formatInteger } from "../../i18n/numbers.ts";
import { playerLabel } from "../../i18n/tiles.ts";
import { River, TILES_A_ROW } from "../River.tsx";
import { Holding } from "./Holding.tsx";
import { t } from "./messages.ts";
import styles from "./Seat.module.css";
import { type Concealed, type SeatView, windMark } from "./seats.ts";
import windMarkStyles from "./wind-mark.module.css";

export interface SeatProps {
  view: SeatView;
  name: string | undefined;
  score: number;
  dora: readonly TileName[];
  isOnTurn: boolean;
  isLatest: boolean;
  /** The tiles, or how many lie face down. The player's own are under the table. */
  concealed: Concealed | number | undefined;
}

function Plate({ view: { seat, discards }, name, score }: SeatProps): JSX.Element {
  return (
    <div class={styles.plate}>
      <span class={styles.boardName}>
        <span class={windMarkStyles.windMark} data-wind={seat} aria-hidden="true">
          {windMark(seat)}
        </span>
        <bdi>{name}</bdi>
      </span>
      <span class={styles.boardScore}>{formatInteger(score)}</span>
      {discards.riichi !== undefined && <b>{t.riichi}</b>}
    </div>
  );
}

/** One player's part of the felt: the river, and in the corner beside it the name, the hand and the calls. */
export function Seat(props: SeatProps): JSX.Element {
  const { view, dora, isOnTurn, isLatest, concealed } = props;
  const label = playerLabel(view.seat) + (isOnTurn ? t.onTurn : "");
  // A step changes one seat or two, so the others' tiles are not drawn again.
  return useMemo(
    () => (
      <fieldset class={styles.boardSeat} data-side={view.side} data-turn={isOnTurn || undefined} aria-label={label}>
        <div class={styles.corner}>
          <Plate {...props} />
          {typeof concealed === "number" && (
            <div class={styles.backs} role="img" aria-label={t.concealed(concealed)} data-origin>
              {Array.from({ length: concealed }, (_, place) => (
                <i key={place} />
              ))}
            </div>
          )}
          <Holding
            concealed={typeof concealed === "object" ? concealed : undefined}
            calls={view.calls}
            norths={view.norths}
            dora={dora}
          />
        </div>
        <div class={styles.bank} style={{ "--rows": Math.ceil(view.river.length / TILES_A_ROW) }}>
          <River tiles={view.river} marks={view.discards} dora={dora} isLatest={isLatest} />
        </div>
      </fieldset>
    ),
    [JSON.stringify([props, label])],
  );
}
