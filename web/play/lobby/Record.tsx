import { InputError, type PlayerStatistics } from "haisai";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ask } from "../../client/client.ts";
import { WorkerFailed } from "../../client/failures.ts";
import { WorkerAlert } from "../../client/WorkerAlert.tsx";
import { Alert } from "../../components/controls.tsx";
import { formatPercent } from "../../i18n/numbers.ts";
import { t } from "../messages.ts";
import playStyles from "../play.module.css";
import { finalPoints } from "../terms.ts";
import type { Listed } from "./GameList.tsx";
import styles from "./Record.module.css";

const RATES = ["winRate", "dealInRate", "riichiRate", "callRate"] as const;

function Figures({ record }: { record: PlayerStatistics }): JSX.Element {
  return (
    <>
      <p class={styles.meanPlace}>
        <strong>{record.meanPlace.toFixed(2)}</strong> {t.meanPlace(record.games, finalPoints(record.meanPoints))}
      </p>
      <ol class={styles.placeCounts}>
        {record.places.map((count, place) => (
          <li key={place} style={{ "--share": count / record.games }}>
            <span class={playStyles.place} data-place={place + 1}>
              {t.place(place + 1)}
            </span>
            {count}
          </li>
        ))}
      </ol>
      <dl class={styles.rates}>
        {RATES.map((rate) => (
          <div key={rate}>
            <dt>{t.rates[rate]}</dt>
            <dd>{formatPercent(record[rate])}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

/**
 * Of the games with this many `players`, since the places of three and of four don't mix.
 * It asks even without a game, which also has the worker ready for the first deal.
 */
export function Record({ games, players }: { games: readonly Listed[]; players: 3 | 4 }): JSX.Element {
  const [record, setRecord] = useState<PlayerStatistics | Error | null>();
  const results = games.flatMap(
    ({ saved }) => (saved.rules.players === players && !saved.isFromLog && saved.result) || [],
  );
  const count = (): void => void ask("playerStatistics", results, { players }).then(setRecord, setRecord);
  useEffect(count, [JSON.stringify(results), players]);
  return (
    <section class="card stack" id="play-record">
      <h2>{players === 3 ? t.recordOfThree : t.record}</h2>
      {results.length === 0 && <p class="note">{t.noGames}</p>}
      {record instanceof WorkerFailed && <WorkerAlert failure={record} onRetry={count} />}
      {record instanceof InputError && <Alert>{t.damagedRecord}</Alert>}
      {record && !(record instanceof Error) && <Figures record={record} />}
    </section>
  );
}
