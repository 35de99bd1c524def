import type { Phrase } from "../../board/Phrase.tsx";
import { proseText } from "../../board/prose.tsx";
import { positionLines } from "../../files/position-lines.ts";
import { type Piece, paintLines } from "../../files/tile-lines.ts";
import { factsOf } from "../facts.ts";
import { t } from "../messages.ts";
import type { Answer } from "../results/answer.ts";
import { scoreLines } from "../score/ScoreCard.tsx";
import type { Reading } from "../state/reading.ts";
import { verdictOf, verdictPhrase } from "../verdict-words.ts";

// The width of a tile in each part, in pixels. Words are in proportion.
const SIZES = { facts: 36, verdict: 50 };

/** The felt as the page shows it, and under it each river. */
export function handImage(state: Reading, answer: Answer | undefined): Promise<Blob> {
  const { hand, rivers } = positionLines(state.position, t.facts.you);
  const piecesOf = (phrase: Phrase): Piece[] =>
    phrase.map((part) => (typeof part === "string" ? part : part.map((tile) => ({ tile }))));
  const sheet = answer?.scoring?.win?.sheet;
  const verdict = verdictOf(state);
  const move = state.awaitsAdvice ? undefined : verdict.move;
  return paintLines([
    {
      size: SIZES.facts,
      pieces: factsOf(state).flatMap(({ phrase }, place) => [...(place > 0 ? ["·"] : []), ...piecesOf(phrase)]),
    },
    hand,
    { size: SIZES.verdict, pieces: piecesOf(verdictPhrase(verdict)) },
    ...(move ? [{ size: SIZES.verdict, pieces: piecesOf([...(move.tile ? [[move.tile]] : []), move.text]) }] : []),
    ...(move ? [{ size: SIZES.facts, pieces: proseText(move.reason).split(/(?<=[.:,;)]) |(?<=[。：、）])/) }] : []),
    ...(sheet ? scoreLines(sheet) : []).map((line) => ({ size: SIZES.facts, pieces: line.split(/ (?=[|·])/) })),
    ...rivers,
  ]);
}
