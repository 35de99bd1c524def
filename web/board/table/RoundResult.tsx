import type { Position, RoundRecord, ScoredHand, Tile, WinRecord } from "haisai";
import type { JSX } from "preact";
import { haisai } from "../../client/module.ts";
import { formatInteger } from "../../i18n/numbers.ts";
import { playerLabel } from "../../i18n/tiles.ts";
import { withSources } from "../Call.tsx";
import { t as scoring } from "../score/messages.ts";
import { hanFuText, limitText } from "../score/wording.ts";
import { yakuGloss, yakuName } from "../score/yaku-names.ts";
import { Tiles } from "../Tile.tsx";
import { tilesOf } from "../tile-text.ts";
import { t } from "./messages.ts";
import styles from "./RoundResult.module.css";
import { roundTitle, seatOf, windMark } from "./seats.ts";
import { TileLine } from "./TileLine.tsx";
import windMarkStyles from "./wind-mark.module.css";

interface RoundResultProps {
  /** One that has ended. */
  round: RoundRecord;
  /** `positionsOf` the game up to that round's end. They have the tenpai hands, and the scores before the payments. */
  positions: readonly (Position | undefined)[];
  /** By player. */
  names?: readonly string[] | undefined;
  /** The player whose row stands out. */
  you?: number | undefined;
}

export const formatScore = (points: number): string => formatInteger(points).replace("-", "−");

export const signed = (points: number): string =>
  `${points > 0 ? "+" : points < 0 ? "−" : "±"}${formatInteger(Math.abs(points))}`;

export const endingName = ({ ending, wins }: RoundRecord): string =>
  wins.length > 1 ? t.manyRons(wins.length) : ending ? t.endings[ending] : "";

function ShownHand({
  position,
  hand,
  last,
}: {
  position?: Position | undefined;
  hand: string;
  last?: Tile | undefined;
}): JSX.Element {
  const { tiles, calls } = haisai.inspect(hand);
  const table = position && haisai.inspect(position);
  const laid = table ? withSources(table.calls, table.seat, position.claims, table.rules.players) : calls;
  return <TileLine tiles={tiles} drawn={last} calls={laid} dora={table?.dora} />;
}

function Value({ score, win, round }: { score: ScoredHand; win: WinRecord; round: RoundRecord }): JSX.Element {
  const dora = (["dora", "red", "ura"] as const).filter((sort) => score.dora[sort] > 0);
  return (
    <>
      <ul class={styles.resultYaku}>
        {score.yaku.map(({ key, han, yakuman }) => (
          <li key={key}>
            <span title={yakuGloss(key)}>{yakuName(key)}</span>{" "}
            <b>{yakuman ? limitText({ ...score, yakuman }) : t.han(han)}</b>
          </li>
        ))}
        {dora.map((sort) => (
          <li key={sort}>
            <span>{scoring.dora[sort]}</span> <b>{t.han(score.dora[sort])}</b>
          </li>
        ))}
      </ul>
      <div class={styles.resultValue}>
        <p class={styles.resultIndicators}>
          <span>
            {t.indicatorRows.dora} <Tiles tiles={round.indicators} />
          </span>
          {win.ura.length > 0 && (
            <span>
              {t.indicatorRows.ura} <Tiles tiles={win.ura} />
            </span>
          )}
        </p>
        <p>
          {hanFuText(score)} {limitText(score) && <em>{limitText(score)}</em>}{" "}
          <strong>{formatInteger(score.points)}</strong>
        </p>
      </div>
    </>
  );
}

/** What the winner takes beyond the hand's points. The sticks are the part that no player pays now. */
function Extras({ points, win, round }: { points: number; win: WinRecord; round: RoundRecord }): JSX.Element | null {
  const total = win.deltas[win.player] ?? 0;
  const sticks = win.deltas.reduce((sum, delta) => sum + delta, 0);
  const honba = round.honba > 0 ? total - sticks - points : 0;
  const parts = [
    honba > 0 && `${t.honba(round.honba)} ${signed(honba)}`,
    sticks > 0 && `${t.riichiSticks} ${signed(sticks)}`,
  ];
  return parts.some(Boolean) ? <p class={`note ${styles.resultExtras}`}>{parts.filter(Boolean).join(" · ")}</p> : null;
}

/** How a round ended: the winning or the tenpai hands, and each player's points. */
export function RoundResult({ round, positions, names, you }: RoundResultProps): JSX.Element {
  const nameOf = (player: number): string => names?.[player] || playerLabel(seatOf(player, round, positions.length));
  const before = positions.find(Boolean)?.scores;
  const players = positions.map((position, player) => ({
    position,
    player,
    seat: seatOf(player, round, positions.length),
  }));
  const tenpai = players.filter(({ player }) => round.tenpai[player]);
  // The tile that ended the round lies in `seen`.
  const declarer = round.ending === "nine-terminals" ? players.find(({ position }) => position?.seen) : undefined;
  return (
    <section class={styles.roundResult} data-ending={round.ending}>
      <div>
        <header>
          <h2>{endingName(round)}</h2>
          <span>{roundTitle(round)}</span>
        </header>
        {round.wins.map((win) => (
          <div key={win.player} class={styles.resultHand}>
            <h3>
              <bdi>{nameOf(win.player)}</bdi>
              <small>{win.from === win.player ? t.byTsumo : t.from(nameOf(win.from))}</small>
              {win.liable !== null && <small>{t.liable(nameOf(win.liable))}</small>}
            </h3>
            {win.score ? (
              <>
                <ShownHand position={positions[win.player]} hand={win.score.hand} last={win.score.tile} />
                <Value score={win.score} win={win} round={round} />
                <Extras points={win.score.points} win={win} round={round} />
              </>
            ) : (
              <p class="note">{t.hiddenHand}</p>
            )}
          </div>
        ))}
        {tenpai.map(({ player, position }) => (
          <div key={player} class={styles.resultHand}>
            <h3>
              <bdi>{nameOf(player)}</bdi> <small>{t.tenpai}</small>
              {position && (
                <small>
                  {t.waitingOn} <Tiles tiles={haisai.analyze(position).accepts.map(({ tile }) => tile)} wrap />
                </small>
              )}
            </h3>
            {position && <ShownHand position={position} hand={position.hand} />}
          </div>
        ))}
        {round.ending === "exhaustive-draw" && tenpai.length === 0 && <p>{t.nobodyTenpai}</p>}
        {declarer?.position && (
          <div class={styles.resultHand}>
            <h3>
              <bdi>{nameOf(declarer.player)}</bdi>
            </h3>
            <ShownHand
              position={declarer.position}
              hand={declarer.position.hand}
              last={tilesOf(declarer.position.seen)[0]}
            />
          </div>
        )}
      </div>
      {before && round.deltas && (
        <table class={`figures ${styles.resultPoints}`} aria-label={t.points}>
          <tbody>
            {players.map(({ player, seat }) => {
              const delta = round.deltas?.[player] ?? 0;
              return (
                <tr key={player} class={player === you ? styles.you : undefined}>
                  <th scope="row">
                    <span class={windMarkStyles.windMark} data-wind={seat} aria-hidden="true">
                      {windMark(seat)}
                    </span>{" "}
                    <bdi>{nameOf(player)}</bdi>
                  </th>
                  <td class={delta > 0 ? styles.gain : styles.loss}>{delta !== 0 && <span>{signed(delta)}</span>}</td>
                  <td>{formatScore((before[seat] ?? 0) + delta)}</td>
                </tr>
              );
            })}
          </tbody>
        </table>
      )}
    </section>
  );
}
