import "./centre.css";
import "./wind-mark.css";
import type { Inspection, Tile as TileName, Wind } from "haisai";
import type { JSX } from "preact";
import { formatInteger } from "../../i18n/numbers.ts";
import { playerLabel, tileLabels } from "../../i18n/tiles.ts";
import { Tile } from "../Tile.tsx";
import { t } from "./messages.ts";
import { roundName, type SeatView, windMark } from "./seats.ts";

interface CentreProps {
  table: Inspection;
  indicators: readonly TileName[];
  seats: readonly SeatView[];
  turn: Wind | undefined;
}

export function Centre({ table, indicators, seats, turn }: CentreProps): JSX.Element {
  return (
    <div class="board-centre">
      <div class="board-facts">
        <b class="board-round">{roundName(table)}</b>
        <span class="board-left">{t.tilesLeft(table.tilesLeft)}</span>
        <span
          class="tiles board-dora"
          role="img"
          aria-label={`${t.indicators}: ${tileLabels(indicators)}`}
          style={{ "--slots": indicators.length }}
        >
          {indicators.map((tile, place) => (
            <Tile key={place} tile={tile} silent />
          ))}
        </span>
        <span class="board-counters">
          <span role="img" aria-label={t.honba(table.honba)} title={t.honba(table.honba)}>
            <i class="stick honba" />
            {table.honba}
          </span>
          <span role="img" aria-label={t.sticks(table.sticks)} title={t.sticks(table.sticks)}>
            <i class="stick" />
            {table.sticks}
          </span>
        </span>
      </div>
      {seats.map(({ seat, side, discards }) => (
        <div key={side} class="board-score" data-side={side} data-turn={seat === turn || undefined}>
          <span class="wind-mark" data-wind={seat} role="img" aria-label={playerLabel(seat)}>
            {windMark(seat)}
          </span>
          {formatInteger(table.scores[seat])}
          {discards.riichi !== undefined && <i class="stick" role="img" aria-label={t.riichi} />}
        </div>
      ))}
    </div>
  );
}
