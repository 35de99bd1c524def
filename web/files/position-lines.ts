// A position's hand and rivers as lines of a picture, marked as on the page.
import type { Discards, Position, Tile } from "haisai";
import { type LaidCall, layOut, withSources } from "../board/Call.tsx";
import { isAmong } from "../board/Tile.tsx";
import { callsOf, tilesOf } from "../board/tile-text.ts";
import { haisai } from "../client/module.ts";
import { playerLabel } from "../i18n/tiles.ts";
import type { Face, Line, Piece } from "./tile-lines.ts";

/** The width of a tile, in pixels. */
const SIZES = { hand: 84, river: 44 };

/** `you` labels the player's own river. Seats that show nothing have no line. */
export function positionLines(position: Position, you: string): { hand: Line; rivers: Line[] } {
  const layout = haisai.inspect(position);
  const marked = (faces: Face[]): Face[] => faces.map((face) => ({ ...face, dora: isAmong(layout.dora, face.tile) }));
  const upright = (tiles: readonly Tile[]): Piece => marked(tiles.map((tile) => ({ tile })));
  const laid = (calls: LaidCall[]): Piece[] => calls.map((call) => marked(layOut(call)));
  const river = ({ river: text, riichi, called, tsumogiri }: Discards): Piece[] =>
    tilesOf(text).map((tile, place) =>
      marked([{ tile, sideways: place === riichi, dimmed: called?.includes(place), grey: tsumogiri?.includes(place) }]),
    );
  const concealed = [upright(layout.tiles), upright(layout.drawn ? [layout.drawn] : [])];
  const seats = [
    { label: you, pieces: river(position) },
    ...(position.opponents ?? []).map((opponent) => ({
      label: playerLabel(opponent.seat),
      pieces: [...river(opponent), ...laid(withSources(callsOf(opponent.calls), opponent.seat, opponent.claims))],
    })),
  ];
  return {
    hand: {
      size: SIZES.hand,
      pieces: [...concealed, ...laid(withSources(layout.calls, layout.seat, position.claims))],
      neverWraps: true,
    },
    rivers: seats.filter(({ pieces }) => pieces.length > 0).map((seat) => ({ size: SIZES.river, ...seat })),
  };
}
