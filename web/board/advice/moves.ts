// Moves by name, for keys, screen readers and sentences.
import type { Move, Offer, Tile } from "haisai";
import { tileLabel, tileText } from "../../i18n/tiles.ts";
import { t } from "./messages.ts";

/** The tiles that a move takes from the hand. */
export const tilesOfMove = (move: Move): readonly Tile[] =>
  "tile" in move ? [move.tile] : "tiles" in move ? move.tiles : [];

/** A pon or kan that one tile names. */
export const isAlike = (move: Move): boolean => "tiles" in move && new Set(move.tiles).size === 1;

/** Equal for the same move, however its tiles are ordered: "discard-9m", "chi-4m-5m", "pass". */
export const moveKey = (move: Move): string => [move.type, ...tilesOfMove(move).toSorted()].join("-");

/** "Pon", "Riichi"; a win is a ron if there is an offer. */
export const moveWord = ({ type }: Move, offer?: Offer): string =>
  type === "win" ? (offer ? t.ron : t.tsumo) : t.moves[type];

function naming(move: Move, offer: Offer | undefined, name: (tile: Tile) => string): string {
  const tiles = tilesOfMove(move).map(name).join(" ");
  if ("tile" in move) return (move.type === "riichi" ? t.withRiichi : t.discarding)(tiles);
  if (isAlike(move)) return t.callingAlike(t.moves[move.type], name(tilesOfMove(move)[0] as Tile));
  return tiles ? t.calling(t.moves[move.type], tiles) : moveWord(move, offer);
}

/** "Discard 9m", "Chi with 4m 5m", "Pon 7p". */
export const moveText = (move: Move, offer?: Offer): string => naming(move, offer, tileText);

/** As a screen reader says it: "Discard 9 characters". */
export const moveLabel = (move: Move, offer?: Offer): string => naming(move, offer, tileLabel);
