import { around, type Phrase } from "../board/Phrase.tsx";
import { tileText } from "../i18n/tiles.ts";
import { advisedMove, type VerdictMove } from "./advice/advised-move.ts";
import { t } from "./messages.ts";
import { totalsLine } from "./score/totals.ts";
import type { Reading } from "./state/reading.ts";

/** Without a headline the hand isn't whole, and nothing is stressed. */
export interface Verdict {
  headline?: string;
  phrase: Phrase;
  badges: { text: string; isDanger?: boolean }[];
  /** The advice. The rest then stands beside it. */
  move?: VerdictMove;
}

const isFolding = ({ view, danger, analysis }: Reading): boolean =>
  Boolean(view.fold && danger?.safest.length && analysis && analysis.discards.length > 1);

function wordsOf(state: Reading): Omit<Verdict, "badges"> {
  const { layout, analysis, danger } = state;
  if (!analysis) {
    const count = layout.tiles.length + layout.calls.flatMap((call) => call.tiles).length;
    return { phrase: [count === 0 ? t.empty : t.needsTile(count)] };
  }
  const { shanten, accepts, left, leading } = analysis;
  const headline = t.shanten(shanten);
  const saying = (...phrase: Phrase) => ({ headline, phrase });
  if (layout.missing > 0) return { phrase: [t.part(headline, layout.missing)] };
  // On a phone the felt stays in sight while the score is being set.
  if (shanten < 0) return saying(totalsLine(state));
  if (!layout.drawn && shanten > 0) return saying(t.accepts, t.acceptsSummary(accepts.length, left));
  if (!layout.drawn)
    return saying(
      ...around(
        t.waitingOn,
        accepts.map(({ tile }) => tile),
      ),
      t.tilesLeft(left),
    );
  if (danger && isFolding(state)) return saying(...around(t.safest, danger.safest));
  return saying(...around(analysis.discards[0]?.shanten === 0 ? t.afterDiscarding : t.widestDiscard, leading));
}

/** Until the adviser has answered, its place is held by what the hand alone says. */
function withAdvice(state: Reading): Verdict | undefined {
  const { analysis, advice, awaitsAdvice } = state;
  if (!analysis) return undefined;
  const headline = t.shanten(analysis.shanten);
  if (awaitsAdvice) {
    const widest = analysis.shanten < 0 ? "" : analysis.leading.map(tileText).join(" ");
    return {
      headline,
      phrase: [],
      badges: [],
      move: { tile: null, text: t.weighing, reason: widest ? [t.widest(widest)] : [] },
    };
  }
  const move = advice?.rows && advisedMove(state, advice.rows);
  if (!move) return undefined;
  // What the advised discard leaves, unless that is a step back; with a tile on offer, the hand as it stands.
  const best = advice.rows?.[0]?.move;
  const hand = state.layout.drawn
    ? analysis.discards.find(({ tile }) => best && "tile" in best && tile === best.tile)
    : analysis;
  if (hand?.shanten !== analysis.shanten) {
    // Bare, "Tenpai" beside a discard that breaks it would read as what the discard leaves.
    return { headline, phrase: hand && analysis.shanten >= 0 ? [t.beforeDiscard] : [], badges: [], move };
  }
  // Furiten says more than the count, and there is room for one.
  const isFuriten = hand.furiten.length > 0;
  const phrase =
    hand.shanten === 0
      ? [hand.accepts.map(({ tile }) => tile), ...(isFuriten ? [] : [t.tilesLeft(hand.left)])]
      : [t.accepting(hand.left)];
  return { headline, phrase, badges: isFuriten ? [{ text: t.furiten, isDanger: true }] : [], move };
}

/** Puts the core's findings into words. */
export function verdictOf(state: Reading): Verdict {
  const { analysis, layout, standardOnly } = state;
  // These two ask a narrower question than the adviser answers.
  const advised = standardOnly || isFolding(state) ? undefined : withAdvice(state);
  if (advised) return advised;
  const isFuriten = layout.missing === 0 && Boolean(analysis?.furiten.length);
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
