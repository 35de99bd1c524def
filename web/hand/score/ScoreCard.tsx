import type { ScoreSheet, WayScore } from "haisai";
import type { JSX } from "preact";
import { FuAndReadings } from "../../board/score/FuAndReadings.tsx";
import { t as scores } from "../../board/score/messages.ts";
import {
  hanFuText,
  headline,
  isPaid,
  limitText,
  paymentLines,
  valueText,
  WAYS,
  type Way,
} from "../../board/score/wording.ts";
import { YakuList } from "../../board/score/YakuList.tsx";
import { Tile } from "../../board/Tile.tsx";
import { Alert } from "../../components/controls.tsx";
import { Fold } from "../../components/Fold.tsx";
import { Term } from "../../components/Term.tsx";
import { formatInteger } from "../../i18n/numbers.ts";
import { refusalText } from "../../i18n/refusals.ts";
import { tileLabel } from "../../i18n/tiles.ts";
import { t as input } from "../input/messages.ts";
import resultsStyles from "../results/results-parts.module.css";
import type { HandState } from "../state/store.ts";
import { t } from "./messages.ts";
import styles from "./ScoreCard.module.css";
import scoreStyles from "./score.module.css";
import { WinSwitches } from "./WinSwitches.tsx";
import { reasonText, type Win } from "./win.ts";

function explanation(score: WayScore): string[] {
  if (score.result === "win") return score.furiten ? [t.furitenRon(formatInteger(score.points))] : paymentLines(score);
  if (score.result === "no-yaku") return [t.noYakuCauses[score.cause]];
  return score.result === "impossible" ? [reasonText(score.reason)] : [];
}

function WayResult({ way, score }: { way: Way; score: WayScore }): JSX.Element {
  const [name, help] = scores.ways[way];
  return (
    <div class={isPaid(score) ? scoreStyles.way : `${scoreStyles.way} ${scoreStyles.unpaid}`} data-way={way}>
      <h3>
        <Term entry={way} help={help}>
          {name}
        </Term>
      </h3>
      <p class={scoreStyles.wayPoints}>{headline(score)}</p>
      {score.result === "win" && (
        <p class={scoreStyles.wayValue}>
          {hanFuText(score)}
          {score.limit && (
            <span class="badge">
              <Term entry="limit" help={t.limitHelp}>
                {limitText(score)}
              </Term>
            </span>
          )}
        </p>
      )}
      {explanation(score).map((line) => (
        <small key={line}>{line}</small>
      ))}
    </div>
  );
}

function WinningTiles({ sheet, onChoose }: { sheet: ScoreSheet; onChoose(hand: string): void }): JSX.Element {
  return (
    <div class={`stack ${styles.winningTiles}`}>
      <h3>
        <Term help={t.winningTileHelp}>{t.winningTile}</Term> <small>{t.winningTileNote}</small>
      </h3>
      <div>
        {sheet.winningTiles.map((each) => (
          <button
            key={each.tile}
            type="button"
            class="tile-button"
            aria-pressed={each.tile === sheet.tile}
            onClick={() => onChoose(each.hand)}
          >
            <span class="visually-hidden">
              {t.winOn(tileLabel(each.tile), headline(each.ron), headline(each.tsumo))}
            </span>
            <Tile tile={each.tile} silent />
            {WAYS.map((way) => (
              <span key={way} aria-hidden="true">
                {isPaid(each[way]) ? headline(each[way]) : "–"}
              </span>
            ))}
          </button>
        ))}
      </div>
    </div>
  );
}

export function ScoreCard({ state, win }: { state: HandState; win: Win }): JSX.Element {
  const { sheet, uraRefusal, uncounted } = win;
  return (
    <section class="card stack score-card" aria-label={t.score}>
      <div class={resultsStyles.cardHead}>
        <h2>
          {t.score} <small>{state.layout.seat === "E" ? t.dealer : t.nonDealer}</small>
        </h2>
        <small class={styles.wonOn}>
          {t.wonOn} <Tile tile={sheet.tile} />
        </small>
      </div>
      <div class={styles.ways}>
        {WAYS.map((way) => (
          <WayResult key={way} way={way} score={sheet[way]} />
        ))}
      </div>
      {uraRefusal && <Alert>{`${input.fields.ura}: ${refusalText(uraRefusal)}`}</Alert>}
      {[...new Set(uncounted)].map((reason) => (
        <p key={reason} class={styles.uncounted}>
          {t.notCounted(reasonText(reason))}
        </p>
      ))}
      <WinSwitches state={state} win={win} />
      <YakuList sheet={sheet} />
      <WinningTiles sheet={sheet} onChoose={(tiles) => state.change({ edit: { type: "hand", tiles } })} />
      {WAYS.some((way) => sheet[way].result === "win") && (
        <Fold summary={t.fuAndReadings}>
          <FuAndReadings sheet={sheet} />
        </Fold>
      )}
    </section>
  );
}

export function scoreLines(sheet: ScoreSheet): string[] {
  return WAYS.map((way) => {
    const score = sheet[way];
    const details = [...(score.result === "win" ? [valueText(score)] : []), ...explanation(score)];
    return `${scores.ways[way][0]}: ${[headline(score), ...details].join(" | ")}`;
  });
}
