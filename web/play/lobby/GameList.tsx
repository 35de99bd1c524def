import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { AppLink } from "../../components/AppLink.tsx";
import { language } from "../../i18n/language.ts";
import { type SavedGame, savedGames } from "../../state/saved-games.ts";
import { LOBBY } from "../link.ts";
import { t } from "../messages.ts";
import styles from "../play.module.css";
import { finalPoints, termsText } from "../terms.ts";

const GAMES_A_PAGE = 10;

export interface Listed {
  id: string;
  saved: SavedGame;
}

/** Delete asks first. Keep then takes its place, so that a double tap deletes nothing. */
export function GameActions({ id, children }: { id: string; children?: ComponentChildren }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  return (
    <span class={styles.gameActions}>
      {isAsking && (
        <button type="button" class="button danger" onClick={() => savedGames.markDeleted(id)}>
          {t.deleteForGood}
        </button>
      )}
      <button type="button" class="button quiet" onClick={() => setAsking(!isAsking)}>
        {isAsking ? t.keep : t.delete}
      </button>
      {children}
    </span>
  );
}

export function FinishedGames({ games }: { games: readonly Listed[] }): JSX.Element {
  const [count, setCount] = useState(GAMES_A_PAGE);
  const dates = new Intl.DateTimeFormat(language.value, { dateStyle: "medium", timeStyle: "short" });
  return (
    <section class="card stack">
      <h2>{t.finishedGames}</h2>
      <ul class={styles.gameList} id="finished-games">
        {games.slice(0, count).map(({ id, saved }) => (
          <li key={id}>
            <AppLink to={{ ...LOBBY, game: id }} class={styles.gameSummary}>
              <span class={styles.place} data-place={saved.result?.place}>
                {t.place(saved.result?.place ?? 0)}
              </span>
              <div>
                <b>{finalPoints(saved.result?.points ?? 0)}</b> <span class="note">{dates.format(saved.time)}</span>
                <small>{termsText(saved)}</small>
              </div>
            </AppLink>
            <GameActions id={id}>
              {" "}
              {!saved.isFromLog && (
                <AppLink to={{ view: "review", game: id }} class="button">
                  {t.review}
                </AppLink>
              )}
            </GameActions>
          </li>
        ))}
      </ul>
      {games.length > count && (
        <button type="button" class="button" onClick={() => setCount(count + GAMES_A_PAGE)}>
          {t.olderGames(games.length - count)}
        </button>
      )}
    </section>
  );
}
