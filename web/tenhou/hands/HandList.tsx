import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { CallTiles } from "../../board/Call.tsx";
import { Tiles } from "../../board/Tile.tsx";
import { haisai } from "../../client/module.ts";
import { AppLink } from "../../components/AppLink.tsx";
import { language } from "../../i18n/language.ts";
import { formatInteger } from "../../i18n/numbers.ts";
import type { Listing } from "./entry.ts";
import styles from "./hands.module.css";
import { t } from "./messages.ts";
import { SaveButtons } from "./SaveButtons.tsx";

/** Only one page is ever drawn, so a list of any length is as light as a short one. */
const PAGE_SIZE = 10;
const LONGEST_QUOTE = 120;

function HandTiles({ hand }: { hand: string }): JSX.Element {
  // A running simulation redraws the list often, and its rows seldom change.
  return useMemo(() => {
    const { tiles, calls } = haisai.parse(hand);
    return (
      <span class="groups">
        <Tiles tiles={tiles} />
        {calls.map((call, place) => (
          <CallTiles key={place} call={call} />
        ))}
      </span>
    );
  }, [hand, language.value]);
}

function Row<Item>({ item, listing }: { item: Item; listing: Listing<Item> }): JSX.Element {
  const { place, text, verdict, wins } = listing.describe(item);
  if (!listing.isHand(item)) {
    return (
      <li>
        <div class={`${styles.handRow} ${styles.unread}`}>
          <span class="note">{place}</span>
          <code>{text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}</code>
          <span class={styles.cause}>{verdict}</span>
        </div>
      </li>
    );
  }
  return (
    <li>
      <AppLink class={styles.handRow} to={{ q: text, ...listing.situation }}>
        <span class="note">{place}</span>
        <HandTiles hand={text} />
        <span class={wins ? "badge" : "badge caution"}>{verdict}</span>
      </AppLink>
    </li>
  );
}

function Pager({ page, pages, turnTo }: { page: number; pages: number; turnTo(page: number): number }): JSX.Element {
  // Set only when the page turns, so that a redraw doesn't undo what is being typed.
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    (field.current as HTMLInputElement).valueAsNumber = page + 1;
  }, [page]);
  // Not `disabled`, which would drop the keyboard's place on reaching an end.
  const step = (label: string, to: number): JSX.Element => (
    <button type="button" class="button quiet" aria-disabled={to < 0 || to >= pages} onClick={() => turnTo(to)}>
      {label}
    </button>
  );
  return (
    <div class={`row ${styles.pager}`}>
      {step(t.pager.previous, page - 1)}
      <input
        ref={field}
        class="field"
        type="number"
        aria-label={t.pager.page}
        min={1}
        max={pages}
        onChange={({ currentTarget: input }) => {
          input.valueAsNumber = turnTo(Math.floor(input.valueAsNumber - 1) || 0) + 1;
        }}
      />
      <span class="note">{t.pager.of(formatInteger(pages))}</span>
      {step(t.pager.next, page + 1)}
    </div>
  );
}

/** `page` belongs to the caller, so that it is kept while a hand is open in the calculator. */
export function HandList<Item>({ listing, page }: { listing: Listing<Item>; page: Signal<number> }): JSX.Element {
  const { items } = listing;
  const pages = Math.ceil(items.length / PAGE_SIZE);
  const within = (wanted: number): number => Math.max(0, Math.min(wanted, pages - 1));
  const shown = within(page.value);
  const first = shown * PAGE_SIZE;
  const turnTo = (wanted: number): number => {
    page.value = within(wanted);
    return page.value;
  };
  return (
    <>
      {items.length > 0 && (
        <ul class={styles.handList}>
          {items.slice(first, first + PAGE_SIZE).map((item, i) => (
            <Row key={first + i} item={item} listing={listing} />
          ))}
        </ul>
      )}
      {pages > 1 && <Pager page={shown} pages={pages} turnTo={turnTo} />}
      <SaveButtons listing={listing} first={first} />
    </>
  );
}
