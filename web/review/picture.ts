// A decision as a picture to share. It is made from the position alone, which has no names.
import type { JudgedDecision, Move, Position, Tile } from "haisai";
import { costText } from "../board/advice/figures.ts";
import { moveWord, tilesOfMove } from "../board/advice/moves.ts";
import { WINDS } from "../board/winds.ts";
import { haisai } from "../client/module.ts";
import { positionLines } from "../files/position-lines.ts";
import { type Piece, paintLines } from "../files/tile-lines.ts";
import { formatInteger } from "../i18n/numbers.ts";
import { playerLabel } from "../i18n/tiles.ts";
import { t } from "./messages.ts";

const SIZES = { facts: 36, scores: 32, verdict: 46 };

export function decisionPicture(title: string, position: Position, decision: JudgedDecision): Promise<Blob> {
  const { seat, dora, scores } = haisai.inspect(position);
  const { hand, rivers } = positionLines(position, t.you);
  const { offer } = position;
  const faces = (tiles: readonly Tile[]): Piece => tiles.map((tile) => ({ tile }));
  const said = (role: string, move: Move): Piece[] => [
    role + t.colon + moveWord(move, offer),
    faces(tilesOfMove(move)),
  ];
  const verdict = [
    ...said(t.played, decision.played),
    ...(decision.kind ? [`(${costText(decision.cost)})`] : []),
    "·",
    ...said(t.advised, decision.advised),
  ];
  return paintLines([
    {
      size: SIZES.facts,
      pieces: [[title, t.seat(playerLabel(seat)), t.turn(decision.turn), t.dora].join(" · "), faces(dora)],
    },
    {
      size: SIZES.scores,
      pieces: [
        WINDS.filter((each) => each in scores)
          .map((each) => `${playerLabel(each)} ${formatInteger(scores[each] ?? 0)}`)
          .join(" · "),
      ],
    },
    ...(offer ? [{ size: SIZES.verdict, pieces: [t.offeredBy(playerLabel(offer.from)), faces([offer.tile])] }] : []),
    hand,
    { size: SIZES.verdict, pieces: verdict },
    ...rivers,
  ]);
}
