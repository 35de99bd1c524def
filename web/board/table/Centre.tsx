import type { Inspection, Tile as TileName, Wind } from "haisai";
import type { JSX } from "preact";
import { tileLabels } from "../../i18n/tiles.ts";
import { Tile } from "../Tile.tsx";
import styles from "./Centre.module.css";
import { MarkKey } from "./MarkKey.tsx";
import { t } from "./messages.ts";
import { roundName, type SeatView } from "./seats.ts";

interface CentreProps {
  layout: Inspection;
  indicators: readonly TileName[];
  seats: readonly SeatView[];
  turn: Wind | undefined;
}

export function Centre({ layout, indicators, seats, turn }: CentreProps): JSX.Element {
  return (
    <div class={styles.boardCentre}>
      <div class={styles.boardFacts}>
        <b class={styles.boardRound}>{roundName(layout)}</b>
        <span class={styles.boardLeft}>{t.tilesLeft(layout.tilesLeft)}</span>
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
          <span role="img" aria-label={t.honba(layout.honba)} title={t.honba(layout.honba)}>
            <i class={`${styles.stick} ${styles.honba}`} />
            {layout.honba}
          </span>
          <span role="img" aria-label={t.sticks(layout.sticks)} title={t.sticks(layout.sticks)}>
            <i class={styles.stick} />
            {layout.sticks}
          </span>
        </span>
        <MarkKey class={styles.keyButton} />
      </div>
      {seats.map(({ seat, side, discards }) => (
        <div key={side} class={styles.edge} data-side={side} data-turn={seat === turn || undefined}>
          {discards.riichi !== undefined && <i class={styles.stick} />}
        </div>
      ))}
    </div>
  );
}
