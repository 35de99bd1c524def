import type { JSX } from "preact";
import { haisai } from "../../client/module.ts";
import { Alert } from "../../components/controls.tsx";
import { formatInteger } from "../../i18n/numbers.ts";
import { percent } from "../format.ts";
import { link, readCount, readDealsPerGame } from "../link.ts";
import { NumberField, useTypedNumber } from "../NumberField.tsx";
import styles from "../tenhou.module.css";
import { exactDeals } from "./counts.ts";
import { t } from "./messages.ts";

const USUAL_GAMES = 10_000;

export function GameOdds(): JSX.Element {
  const { players, ...linked } = link.values.value;
  const { chance } = exactDeals(players).odds.wins;
  const usual = haisai.dealSettings().dealsPerGame;
  const asked = { games: linked.games ?? USUAL_GAMES, dealsPerGame: linked.dealer ?? usual };
  const games = useTypedNumber({
    shown: formatInteger(asked.games),
    read: readCount,
    set: (value) => link.set({ games: value }, { replace: true }),
  });
  const dealer = useTypedNumber({
    shown: String(asked.dealsPerGame),
    read: readDealsPerGame,
    unreadable: t.games.notANumber,
    set: (value) => link.set({ dealer: value }, { replace: true }),
  });
  const cause = games.cause ?? dealer.cause;
  const odds = cause ? undefined : haisai.chanceInGames({ chance, ...asked });
  return (
    <section class="card stack">
      <h2>{t.games.title}</h2>
      <div class={styles.fields}>
        <NumberField label={t.games.games} help={t.games.gamesHelp} number={games} />
        <NumberField label={t.games.dealer} help={t.games.dealerHelp} number={dealer} />
      </div>
      <div aria-live="polite">
        <dl class={`${styles.stats} ${styles.large}`}>
          <div>
            <dt>{t.games.chance}</dt>
            <dd>{odds ? percent(odds.chance) : "–"}</dd>
          </div>
          <div>
            <dt>{t.games.even}</dt>
            <dd>{odds ? formatInteger(odds.evenOddsGames) : "–"}</dd>
          </div>
        </dl>
      </div>
      {cause ? <Alert>{cause}</Alert> : <p class="note">{t.games.assumes(asked.dealsPerGame, usual)}</p>}
    </section>
  );
}
