import type { Game, Hindsight as Opponent } from "haisai";
import type { JSX } from "preact";
import { Tile } from "../board/Tile.tsx";
import { windMark } from "../board/table/seats.ts";
import windMarkStyles from "../board/table/wind-mark.module.css";
import { haisai } from "../client/module.ts";
import { formatPercent } from "../i18n/numbers.ts";
import styles from "./Hindsight.module.css";
import { t } from "./messages.ts";

function Chances({ tiles }: { tiles: Opponent["waits"] }): JSX.Element {
  return (
    <span class={styles.tileChances}>
      {tiles.map(({ tile, chance }) => (
        <span key={tile}>
          <Tile tile={tile} />
          <small>{formatPercent(chance)}</small>
        </span>
      ))}
    </span>
  );
}

interface HindsightProps {
  game: Game;
  player: number;
  names: readonly string[];
}

/** Each opponent's true waits, beside what the adviser believed. */
export function Hindsight({ game, player, names }: HindsightProps): JSX.Element {
  return (
    <section class={`card stack ${styles.hindsight}`}>
      <table class="figures">
        <thead>
          <tr>
            <th scope="col">{t.opponent}</th>
            <th scope="col" class="text">
              {t.truth}
            </th>
            <th scope="col" class="text">
              {t.belief}
            </th>
          </tr>
        </thead>
        <tbody>
          {haisai.hindsight(game, player).map(({ player: each, seat, tenpai, feared, shanten, waits, furiten }) => (
            <tr key={seat}>
              <th scope="row">
                <span class={windMarkStyles.windMark} data-wind={seat}>
                  {windMark(seat)}
                </span>{" "}
                <bdi>{names[each]}</bdi>
              </th>
              <td class="text">
                {shanten === null ? t.hidden : t.shanten(shanten)}{" "}
                {furiten && <span class="badge caution">{t.furiten}</span>}
                <Chances tiles={waits} />
              </td>
              <td class="text">
                {t.tenpaiChance(formatPercent(tenpai, 0))}
                <Chances tiles={feared} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="note">{t.hindsightNote}</p>
    </section>
  );
}
