import type { ReviewSummary } from "haisai";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { formatGain } from "../board/advice/figures.ts";
import { AppLink } from "../components/AppLink.tsx";
import { language } from "../i18n/language.ts";
import { formatPercent } from "../i18n/numbers.ts";
import { type ReviewEntry, reviews } from "../state/reviews.ts";
import type { Unreadable } from "../state/shelf.ts";
import styles from "./GameList.module.css";
import { keptSummary, loadParts, remove } from "./library.ts";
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

async function list(ids: readonly string[] | undefined): Promise<Listing> {
  const { items, unreadable } = await reviews.list();
  const newestFirst = [...items].sort(([, one], [, other]) => other.time - one.time).map(([id]) => id);
  return {
    entries: [...new Set(ids ?? newestFirst)].flatMap((id) => {
      const entry = items.get(id);
      return entry ? { id, entry, summary: keptSummary(entry) } : [];
    }),
    unreadable: [...unreadable].filter(([id]) => ids?.includes(id) ?? true),
  };
}

/** These games, or all; it follows every change, in other tabs too. */
export function useListing(ids?: readonly string[]): Listing | "unloaded" | undefined {
  const [listing, setListing] = useState<Listing | "unloaded">();
  useEffect(() => {
    // One reading at a time, however fast the changes come.
    let [isBusy, isStale] = [false, false];
    return reviews.change.subscribe(async () => {
      isStale = true;
      if (isBusy) return;
      isBusy = true;
      while (isStale) {
        isStale = false;
        setListing(
          await loadParts().then(
            () => list(ids),
            () => "unloaded" as const,
          ),
        );
      }
      isBusy = false;
    });
  }, []);
  return listing;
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

interface GameListProps {
  listing: Listing;
  title: string;
  canClear?: boolean;
  /** Beside the title. */
  children?: ComponentChildren;
}

export function GameList({ listing, title, canClear, children }: GameListProps): JSX.Element | null {
  const { entries, unreadable } = listing;
  const [undoings, setUndoings] = useState<(() => Promise<void>)[]>([]);
  if (entries.length + unreadable.length + undoings.length === 0) return null;

  const removeAll = async (ids: string[]): Promise<void> => {
    const undos = (await Promise.all(ids.map(remove))).filter((undo) => undo !== undefined);
    setUndoings((earlier) => [...earlier, ...undos]);
  };
  const undo = (): void => {
    for (const putBack of undoings) void putBack();
    setUndoings([]);
  };
  const deleteButton = (id: string, name: string): JSX.Element => (
    <button
      type="button"
      class="button quiet"
      aria-label={t.deleteGame(name)}
      title={t.deleteGame(name)}
      // The next game moves under the pointer, where a double click would take it too.
      onClick={({ detail }) => detail < 2 && removeAll([id])}
    >
      ✕
    </button>
  );
  return (
    <section class={`card stack ${styles.reviewedGames}`}>
      <header class="row">
        <h2>{title}</h2>
        {children}
      </header>
      <ul>
        {entries.map((listed) => (
          <li key={listed.id}>
            <Row {...listed} />
            {deleteButton(listed.id, titleOf(listed.entry))}
          </li>
        ))}
        {unreadable.map(([id, why]) => (
          <li key={id}>
            <p class="note">{t.causes[why]}</p>
            {why === "damaged" && deleteButton(id, id)}
          </li>
        ))}
      </ul>
      <footer class="row">
        <span role="status">{undoings.length > 0 && t.deleted(undoings.length)}</span>
        {undoings.length > 0 && (
          <button type="button" class="button" onClick={undo}>
            {t.undo}
          </button>
        )}
        {canClear && entries.length > 1 && (
          <button type="button" class="button quiet" onClick={() => removeAll(entries.map(({ id }) => id))}>
            {t.deleteAll}
          </button>
        )}
      </footer>
    </section>
  );
}
