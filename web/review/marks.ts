import type { Move, Position } from "haisai";
import { tilesOfMove } from "../board/advice/moves.ts";
import type { OwnHandProps } from "../board/table/OwnHand.tsx";
import { concealedIn } from "../board/table/seats.ts";

/** Marks the tiles of both moves in the hand. Of equal tiles it takes the last, which may be the one just drawn. */
export function marksOf(position: Position, played: Move, advised: Move | undefined): OwnHandProps["tileMark"] {
  const { tiles, drawn } = concealedIn(position);
  const placesOf = (move: Move): number[] => {
    const left = [...tiles, drawn];
    return tilesOfMove(move).map((tile) => {
      const place = left.lastIndexOf(tile);
      left[place] = null;
      return place;
    });
  };
  const [own, best] = [placesOf(played), advised ? placesOf(advised) : []];
  return (_, place) => {
    if (own.includes(place)) return best.includes(place) ? "both" : "played";
    return best.includes(place) ? "advised" : undefined;
  };
}
