import type { JSX } from "preact";
import { concealedOf, handText, textOf } from "../../board/tile-text.ts";
import { attempt, haisai } from "../../client/module.ts";
import { afterChange, type Next, withNewHand } from "../state/changes.ts";
import type { HandState } from "../state/store.ts";
import { DraftField } from "./DraftField.tsx";
import { t } from "./messages.ts";

/** A link to this very page, alone or at the end of a copied result. */
function ownLinkIn(text: string): URL | undefined {
  const start = `${location.origin}${location.pathname}?`;
  const link = text.split(/\s/).find((word) => word.startsWith(start));
  return link ? new URL(link) : undefined;
}

function read(state: HandState, text: string, isFresh: boolean): Next {
  const link = ownLinkIn(text);
  if (link) return { params: Object.fromEntries(link.searchParams) };
  const { tiles, calls, standardOnly, indicators, assumed } = haisai.parse(text, state.layout.rules);
  // As typed if it can be, so that a refusal names a place in it.
  const hand = indicators ? handText(tiles, calls) : text;
  const dora = indicators && { dora: textOf(indicators) };
  // A table that was laid while the hand was empty is meant for this one.
  const next =
    isFresh && state.entered.hand
      ? withNewHand(state, { hand, ...dora }, Boolean(standardOnly))
      : afterChange(state, {
          edit: { type: "hand", tiles: hand },
          set: { ...dora },
          standardOnly: standardOnly ?? state.standardOnly,
        });
  return { ...next, assumed };
}

function isWhole(text: string): boolean {
  const { value } = attempt(() => {
    const { tiles, calls } = haisai.parse(text);
    return haisai.inspect(handText(tiles, calls));
  });
  return Boolean(ownLinkIn(text) || (value?.playable && value.missing === 0));
}

/** Bare digits could be any suit, so the player chooses. */
export function SuitOffer({ state, text }: { state: HandState; text: string }): JSX.Element | null {
  const digits = text.normalize("NFKC").trim();
  if (!/^\d+$/.test(digits) || attempt(() => haisai.inspect(`${digits}m`)).error) return null;
  return (
    <div class="row">
      {t.whichSuit}
      {(["m", "p", "s"] as const).map((suit) => (
        <button
          key={suit}
          type="button"
          class="button"
          onClick={() => state.act(() => read(state, digits + suit, state.damage.length === 0))}
        >
          {t.suits[suit]}
        </button>
      ))}
    </div>
  );
}

export function HandField({ state }: { state: HandState }): JSX.Element {
  const unread = state.damage.find(({ key }) => key === (state.standardOnly ? "p" : "q"));
  return (
    <DraftField
      label={t.handAsText}
      placeholder="123m406p789s11z[777z]"
      value={unread?.text ?? handText(concealedOf(state.layout), state.layout.calls)}
      read={(text, isFresh) => read(state, text, isFresh)}
      isWhole={isWhole}
      remedy={(text) => <SuitOffer state={state} text={text} />}
    />
  );
}
