import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { formatPay } from "../../board/advice/figures.ts";
import { roomName } from "../../board/goal/label.ts";
import { AppLink } from "../../components/AppLink.tsx";
import { ignoreSecondTap } from "../../components/second-tap.ts";
import { t } from "../messages.ts";
import { shownNames } from "../players.ts";
import { deleted, putBack, remove } from "../shelving.ts";
import styles from "./GameList.module.css";
import { dateText, type Listed, type Listing, titleOf } from "./listing.ts";
import { t as library } from "./messages.ts";

const ROWS_A_PAGE = 50;

function Row({ id, entry, result }: Listed): JSX.Element {
  const { about, player, origin } = entry;
  const place = entry.places?.[player];
  const names = shownNames(entry);
  const where = [
    about?.isPlayedThen ? dateText(entry) : library.opened(dateText(entry)),
    about?.room && roomName(about.room),
    names.length === 3 && library.players[3],
    about?.rules.length === "east" && library.eastOnly,
  ];
  // Names tell games apart, unless the log has none or they are the computer's.
  const hasOpponents = entry.names.some(Boolean) && origin !== "play" && origin !== "sample";
  return (
    <AppLink to={{ view: "review", game: id }} class={styles.gameLink}>
      <span class={styles.gamePlace} data-place={place} data-last={place === names.length || undefined}>
        {place ? t.place(place) : "–"}
      </span>
      <span class="game-title" title={titleOf(entry)}>
        <b>{where.filter(Boolean).join(" · ")}</b>
        <small>
          <bdi>{names[player]}</bdi>{" "}
          <bdi>{hasOpponents ? library.against(names.toSpliced(player, 1)) : `· ${titleOf(entry)}`}</bdi>
        </small>
      </span>
      <span class={styles.gameFigures}>
        {result && <b>{formatPay(result.record.summary.errorRate)}</b>}
        <small>{result ? library.per100 : t.notReviewed}</small>
      </span>
    </AppLink>
  );
}

/** It asks first. Keep then takes its place, so that a double tap deletes nothing. */
function DeleteAll({ ids }: { ids: readonly string[] }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      {isAsking && (
        <button type="button" class="button danger" onClick={() => remove(ids)}>
          {t.deleteThese(ids.length)}
        </button>
      )}
      <button type="button" class="button quiet" onClick={() => setAsking(!isAsking)}>
        {isAsking ? t.keepThem : t.deleteAll}
      </button>
    </>
  );
}

interface GameListProps {
  listing: Listing;
  title: string;
  canClear?: boolean;
  /** Beside the title. */
  children?: ComponentChildren;
  /** Under it. The card then stays, though no game fits. */
  controls?: ComponentChildren;
}

export function GameList({ listing, title, canClear, children, controls }: GameListProps): JSX.Element | null {
  const { entries, unreadable } = listing;
  const [rows, setRows] = useState(ROWS_A_PAGE);
  const undoable = deleted.value.size;
  if (entries.length + unreadable.length + undoable === 0 && !controls) return null;

  const deleteButton = (id: string, name: string): JSX.Element => (
    <button
      type="button"
      class="button quiet"
      aria-label={t.deleteGame(name)}
      title={t.deleteGame(name)}
      onClick={() => remove([id])}
    >
      ✕
    </button>
  );
  return (
    <section class={`card stack ${styles.reviewedGames}`} onClickCapture={ignoreSecondTap}>
      <header class="row">
        <h2>{title}</h2>
        {children}
      </header>
      {controls}
      {controls && entries.length === 0 && <p class="note">{library.noneFit}</p>}
      <ul>
        {entries.slice(0, rows).map((game) => (
          <li key={game.id}>
            <Row {...game} />
            {deleteButton(game.id, titleOf(game.entry))}
          </li>
        ))}
        {unreadable.map(([id, why]) => (
          <li key={id}>
            <p class="note">{t.causes[why]}</p>
            {why === "damaged" && deleteButton(id, id)}
          </li>
        ))}
      </ul>
      {entries.length > rows && (
        <button type="button" class="button" onClick={() => setRows(rows * 2)}>
          {t.moreGames(entries.length - rows)}
        </button>
      )}
      <footer class="row">
        <span role="status">{undoable > 0 && t.deleted(undoable)}</span>
        {undoable > 0 && (
          <button type="button" class="button" onClick={putBack}>
            {t.undo}
          </button>
        )}
        {canClear && entries.length > 1 && <DeleteAll ids={entries.map(({ id }) => id)} />}
      </footer>
    </section>
  );
}
