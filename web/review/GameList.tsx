import type { ReviewSummary } from "haisai";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { formatGain } from "../board/advice/figures.ts";
import { AppLink } from "../components/AppLink.tsx";
import { ignoreSecondTap } from "../components/second-tap.ts";
import { language } from "../i18n/language.ts";
import { formatPercent } from "../i18n/numbers.ts";
import { catalogue, presentId, tidy } from "../state/review-filing.ts";
import type { ReviewEntry } from "../state/reviews.ts";
import type { Unreadable } from "../state/versions.ts";
import styles from "./GameList.module.css";
import { deleted, keptSummary, loadParts, putBack, remove } from "./library.ts";
import { t } from "./messages.ts";
import { shownNames } from "./players.ts";

export interface Listed {
  id: string;
  entry: ReviewEntry;
  /** Of the entry's player, by this adviser. */
  summary: ReviewSummary | undefined;
}

export interface Listing {
  entries: Listed[];
  unreadable: [string, Unreadable][];
}

const ROWS_A_PAGE = 50;

/** An entry that hasn't changed is the same object, so its summary is checked once. */
const summaries = new WeakMap<ReviewEntry, ReviewSummary | undefined>();

function listed(id: string, entry: ReviewEntry): Listed {
  if (!summaries.has(entry)) summaries.set(entry, keptSummary(entry));
  return { id, entry, summary: summaries.get(entry) };
}

/** These games, or all; it follows every change, in other tabs too. */
export function useListing(ids?: readonly string[]): Listing | "unloaded" | undefined {
  const [parts, setParts] = useState<"loaded" | "unloaded">();
  useEffect(() => {
    loadParts().then(
      () => {
        setParts("loaded");
        return tidy();
      },
      () => setParts("unloaded"),
    );
  }, []);
  const kept = catalogue.listing.value;
  return useMemo(() => {
    if (parts !== "loaded" || !kept) return parts === "unloaded" ? parts : undefined;
    const { items, unreadable } = kept;
    const wanted =
      ids?.flatMap((id) => presentId(id, items) ?? []) ??
      [...items].sort(([, one], [, other]) => other.time - one.time).map(([id]) => id);
    return {
      entries: [...new Set(wanted)].map((id) => listed(id, items.get(id) as ReviewEntry)),
      unreadable: [...unreadable].filter(([id]) => ids?.includes(id) ?? true),
    };
  }, [parts, kept]);
}

export const titleOf = ({ origin, fileName }: ReviewEntry): string => fileName || t.origins[origin];

function Row({ id, entry, summary }: Listed): JSX.Element {
  const place = entry.places?.[entry.player];
  return (
    <AppLink to={{ view: "review", game: id }} class={styles.gameLink}>
      <span class={styles.gamePlace} data-place={place}>
        {place ? t.place(place) : "–"}
      </span>
      <span class="game-title">
        <b>
          <bdi>{shownNames(entry)[entry.player]}</bdi>
        </b>
        <small>
          {new Date(entry.time).toLocaleDateString(language.value, { month: "short", day: "numeric" })} ·{" "}
          <bdi>{titleOf(entry)}</bdi>
        </small>
      </span>
      <span class={styles.gameFigures}>
        {summary ? <b>{t.agreed(formatPercent(summary.agreement, 0))}</b> : <small>{t.notReviewed}</small>}
        {summary && <small>{t.points(formatGain(-summary.cost))}</small>}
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
}

export function GameList({ listing, title, canClear, children }: GameListProps): JSX.Element | null {
  const { entries, unreadable } = listing;
  const [rows, setRows] = useState(ROWS_A_PAGE);
  const undoable = deleted.value.size;
  if (entries.length + unreadable.length + undoable === 0) return null;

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
