import { around, type Phrase } from "../../table/Phrase.tsx";
import { t as shapes } from "../../table/shape/messages.ts";
import type { Reading } from "../state/reading.ts";
import { t } from "./messages.ts";

/** Without a headline the hand isn't whole, and nothing is stressed. */
export interface Verdict {
  headline?: string;
  phrase: Phrase;
  badges: { text: string; isDanger?: boolean }[];
}

function wordsOf({ layout, analysis, hidden, danger, view }: Reading): Omit<Verdict, "badges"> {
  if (!analysis) {
    const count = layout.tiles.length + layout.calls.flatMap((call) => call.tiles).length;
    return { phrase: [count === 0 ? t.empty : t.needsTile(count)] };
  }
  const { shanten, wins, accepts, left, leading } = analysis;
  const headline = t.shanten(shanten);
  const saying = (...phrase: Phrase) => ({ headline, phrase });
  if (layout.missing > 0) return { phrase: [t.part(headline, layout.missing)] };
  if (hidden) return saying(shanten === 0 ? t.quizQuestion : t.hiddenAnswer);
  if (shanten < 0) return saying([...new Set(wins.map(({ form }) => shapes.forms[form]))].join(" / "));
  if (!layout.drawn && shanten > 0) return saying(t.accepts, t.acceptsSummary(accepts.length, left));
  if (!layout.drawn)
    return saying(
      ...around(
        t.waitingOn,
        accepts.map(({ tile }) => tile),
      ),
      t.tilesLeft(left),
    );
  if (view.fold && danger?.safest.length && analysis.discards.length > 1)
    return saying(...around(t.safest, danger.safest));
  return saying(...around(analysis.discards[0]?.shanten === 0 ? t.afterDiscarding : t.widestDiscard, leading));
}

/** Puts the core's findings into words. */
export function verdictOf(state: Reading): Verdict {
  const { analysis, hidden, layout, standardOnly } = state;
  const isFuriten = !hidden && layout.missing === 0 && Boolean(analysis?.furiten.length);
  return {
    ...wordsOf(state),
    badges: [
      ...(isFuriten ? [{ text: t.furiten, isDanger: true }] : []),
      ...(standardOnly && analysis ? [{ text: t.standardOnly }] : []),
    ],
  };
}

export const verdictPhrase = ({ headline, phrase, badges }: Verdict): Phrase => [
  ...(headline ? [headline] : []),
  ...phrase,
  ...badges.map(({ text }) => `(${text})`),
];
