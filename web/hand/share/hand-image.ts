import type { Discards } from "haisai";
import { type Piece, paintLines } from "../../files/tile-lines.ts";
import { playerLabel } from "../../i18n/tiles.ts";
import { type LaidCall, layOut, withSources } from "../../table/Call.tsx";
import type { Phrase } from "../../table/Phrase.tsx";
import { isAmong } from "../../table/Tile.tsx";
import { callsOf, tilesOf } from "../../table/tile-text.ts";
import { factsOf } from "../facts.ts";
import { t } from "../messages.ts";
import type { Answer } from "../results/answer.ts";
import { scoreLines } from "../score/ScoreCard.tsx";
import type { Reading } from "../state/reading.ts";
import { verdictOf, verdictPhrase } from "../verdict-words.ts";

// The width of a tile in each part, in pixels. Words are in proportion.
const SIZES = { facts: 36, hand: 84, verdict: 50, river: 44 };

/** The felt as the page shows it, and under it each river. */
export function handImage(state: Reading, answer: Answer | undefined): Promise<Blob> {
  const { layout, entered } = state;
  const piecesOf = (phrase: Phrase): Piece[] =>
    phrase.map((part) => (typeof part === "string" ? part : part.map((tile) => ({ tile }))));
  const marked = <Face extends { tile: string | null }>(faces: Face[]) =>
    faces.map((face) => ({ ...face, dora: isAmong(layout.dora, face.tile) }));
  const laid = (calls: LaidCall[]): Piece[] => calls.map((call) => marked(layOut(call)));
  const river = ({ river: text, riichi, called, tsumogiri }: Discards): Piece[] =>
    marked(
      tilesOf(text).map((tile, place) => ({
        tile,
        sideways: place === riichi,
        dimmed: called?.includes(place),
        grey: tsumogiri?.includes(place),
      })),
    ).map((face) => [face]);

  const concealed = [layout.tiles, layout.drawn ? [layout.drawn] : []].map((tiles) =>
    marked(tiles.map((tile) => ({ tile }))),
  );
  const players = [
    { name: t.facts.you, pieces: river(entered) },
    ...(entered.opponents ?? []).map((opponent) => ({
      name: playerLabel(opponent.seat),
      pieces: [...river(opponent), ...laid(withSources(callsOf(opponent.calls), opponent.seat, opponent.claims))],
    })),
  ];
  const sheet = answer?.scoring?.win?.sheet;
  const verdict = verdictOf(state);
  const move = state.awaitsAdvice ? undefined : verdict.move;
  return paintLines([
    {
      size: SIZES.facts,
      pieces: factsOf(state).flatMap(({ phrase }, place) => [...(place > 0 ? ["·"] : []), ...piecesOf(phrase)]),
    },
    {
      size: SIZES.hand,
      pieces: [...concealed, ...laid(withSources(layout.calls, layout.seat, entered.claims))],
      neverWraps: true,
    },
    { size: SIZES.verdict, pieces: piecesOf(verdictPhrase(verdict)) },
    ...(move ? [{ size: SIZES.verdict, pieces: piecesOf([...(move.tile ? [[move.tile]] : []), move.text]) }] : []),
    ...(move ? [{ size: SIZES.facts, pieces: move.reason.split(/(?<=[.:,;)]) |(?<=[。：、）])/) }] : []),
    ...(sheet ? scoreLines(sheet) : []).map((line) => ({ size: SIZES.facts, pieces: line.split(/ (?=[|·])/) })),
    ...players
      .filter(({ pieces }) => pieces.length > 0)
      .map(({ name, pieces }) => ({ size: SIZES.river, label: name, pieces })),
  ]);
}
