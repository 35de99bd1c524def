import type { Inspection, Tile as TileName, Wind } from "haisai";
import type { JSX } from "preact";
import { formatInteger } from "../../i18n/numbers.ts";
import { playerLabel, tileLabels } from "../../i18n/tiles.ts";
import { Tile } from "../Tile.tsx";
import styles from "./Centre.module.css";
import { t } from "./messages.ts";
import { roundName, type SeatView, windMark } from "./seats.ts";
import windMarkStyles from "./wind-mark.module.css";

interface CentreProps {
  table: Inspection;
  indicators: readonly TileName[];
  seats: readonly SeatView[];
  turn: Wind | undefined;
}

export function Centre({ table, indicators, seats, turn }: CentreProps): JSX.Element {
  return (
    <div class={styles.boardCentre}>
      <div class={styles.boardFacts}>
        <b class={styles.boardRound}>{roundName(table)}</b>
        <span class={styles.boardLeft}>{t.tilesLeft(table.tilesLeft)}</span>
        <span
          class={`tiles ${styles.boardDora}`}
          role="img"
          aria-label={`${t.indicators}: ${tileLabels(indicators)}`}
          style={{ "--slots": indicators.length }}
        >
          {indicators.map((tile, place) => (
            <Tile key={place} tile={tile} silent />
          ))}
        </span>
        <span class={styles.boardCounters}>
          <span role="img" aria-label={t.honba(table.honba)} title={t.honba(table.honba)}>
            <i class={`${styles.stick} ${styles.honba}`} />
            {table.honba}
          </span>
          <span role="img" aria-label={t.sticks(table.sticks)} title={t.sticks(table.sticks)}>
            <i class={styles.stick} />
            {table.sticks}
          </span>
        </span>
      </div>
      {seats.map(({ seat, side, discards }) => (
        <div key={side} class={styles.boardScore} data-side={side} data-turn={seat === turn || undefined}>
          <span class={windMarkStyles.windMark} data-wind={seat} role="img" aria-label={playerLabel(seat)}>
            {windMark(seat)}
          </span>
          {formatInteger(table.scores[seat] ?? 0)}
          {discards.riichi !== undefined && <i class={styles.stick} role="img" aria-label={t.riichi} />}
        </div>
      ))}
    </div>
  );
}
