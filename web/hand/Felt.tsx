import type { JSX } from "preact";
import { withSources } from "../board/Call.tsx";
import { Hand } from "../board/Hand.tsx";
import { PhraseParts } from "../board/Phrase.tsx";
import { concealedOf, handText } from "../board/tile-text.ts";
import styles from "./Felt.module.css";
import { factsOf } from "./facts.ts";
import { t as input } from "./input/messages.ts";
import { pickerOpen } from "./input/targets.ts";
import { t } from "./messages.ts";
import type { HandState } from "./state/store.ts";
import { Verdict } from "./Verdict.tsx";
import { verdictOf } from "./verdict-words.ts";

/** The table in one line, the hand, and the answer. */
export function Felt({ state }: { state: HandState }): JSX.Element {
  const { layout } = state;
  const concealed = concealedOf(layout);
  const verdict = verdictOf(state);
  // Of like tiles, the drawn one is let go.
  const advised = verdict.move?.isDiscard ? concealed.lastIndexOf(verdict.move.tile as string) : undefined;
  const leave = (tiles: string): void => {
    state.change({ edit: { type: "hand", tiles } });
    // Another tile usually follows.
    pickerOpen.value = true;
  };
  return (
    <div class={styles.felt}>
      <ul class={styles.facts} aria-label={t.table}>
        {factsOf(state).map(({ id, phrase, isUrgent }) => (
          <li key={id} data-fact={id} class={isUrgent ? styles.urgent : undefined}>
            <PhraseParts phrase={phrase} />
          </li>
        ))}
      </ul>
      <Hand
        tiles={concealed}
        hasDrawn={layout.drawn !== null && !state.entered.justCalled}
        calls={withSources(layout.calls, layout.seat, state.entered.claims, layout.rules.players)}
        dora={layout.dora}
        room={layout.room}
        captions
        tileAction={(place, label) => ({
          label: (place === layout.tiles.length ? input.removeDrawn : input.remove)(label),
          run: () => leave(handText(concealed.toSpliced(place, 1), layout.calls)),
          attributes: { "data-advised": place === advised || undefined },
        })}
        callAction={(place, label) => ({
          label: input.remove(label),
          run: () => leave(handText(concealed, layout.calls.toSpliced(place, 1))),
        })}
      />
      <Verdict state={state} verdict={verdict} />
    </div>
  );
}
