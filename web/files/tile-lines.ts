// A picture of words and tiles on the felt, in lines that wrap.
import type { Tile } from "haisai";
import { newCanvas, toPng } from "./canvas.ts";
import { FELT, tilePainter } from "./tile-painter.ts";

export interface Face {
  /** Null lies face down. */
  tile: Tile | null;
  sideways?: boolean | undefined;
  dimmed?: boolean | undefined;
  grey?: boolean | undefined;
  dora?: boolean | undefined;
}

/** Words, or tiles that stay together. */
export type Piece = string | readonly Face[];

export interface Line {
  /** The width of a tile, in pixels. */
  size: number;
  pieces: readonly Piece[];
  /** A line with a label starts at the left, and packs single tiles. Others are centred. */
  label?: string;
  /** Makes the picture wider instead. */
  neverWraps?: boolean;
}

const MARGIN = 36;
const LEAST_WIDTH = 1200;
const LABEL_WIDTH = 110;
/** A tile's height over its width. */
const TALL = 1.4;

const fontOf = ({ size }: Line): string => `${Math.round(size * 0.68)}px ${getComputedStyle(document.body).fontFamily}`;

export async function paintLines(lines: readonly Line[]): Promise<Blob> {
  const ruler = newCanvas(1, 1);
  const widthOf = (piece: Piece, line: Line): number => {
    ruler.font = fontOf(line);
    if (typeof piece === "string") return ruler.measureText(piece).width;
    return piece.reduce((sum, { sideways }) => sum + line.size * (sideways ? TALL : 1), 0);
  };
  const gapBefore = (piece: Piece, line: Line): number => (line.label && piece.length === 1 ? 0 : line.size * 0.3);

  /** Where each piece starts, in rows of at most `room`. */
  const rowsOf = (line: Line, room: number) => {
    const rows = [{ line, placed: [] as { piece: Piece; x: number }[], width: 0 }];
    for (const piece of line.pieces.filter(({ length }) => length > 0)) {
      let row = rows.at(-1) as (typeof rows)[number];
      let x = row.width && row.width + gapBefore(piece, line);
      if (x > 0 && x + widthOf(piece, line) > room) {
        [row, x] = [{ line, placed: [], width: 0 }, 0];
        rows.push(row);
      }
      row.placed.push({ piece, x });
      row.width = x + widthOf(piece, line);
    }
    return rows;
  };
  const unbroken = lines
    .filter(({ neverWraps }) => neverWraps)
    .flatMap((line) => rowsOf(line, Number.POSITIVE_INFINITY));
  const width = Math.ceil(Math.max(LEAST_WIDTH, ...unbroken.map((row) => row.width)));
  const rows = lines.flatMap((line) => rowsOf(line, width - (line.label ? LABEL_WIDTH : 0)));
  const pitchOf = ({ size }: Line): number => size * TALL + 16;

  const painter = await tilePainter(Math.max(...lines.map(({ size }) => size)));
  const context = newCanvas(
    width + 2 * MARGIN,
    rows.reduce((sum, { line }) => sum + pitchOf(line), 2 * MARGIN),
  );
  context.fillStyle = FELT;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.fillStyle = "#eef7f2";
  context.textBaseline = "middle";

  const paintFace = ({ tile, sideways, dimmed, grey, dora }: Face, size: number, x: number, middle: number): void => {
    context.save();
    context.translate(x + (sideways ? size * TALL : size) / 2, middle + (sideways ? (size * (TALL - 1)) / 2 : 0));
    context.rotate(sideways ? -Math.PI / 2 : 0);
    context.scale(size / painter.width, size / painter.width);
    context.translate(-painter.width / 2, -painter.height / 2);
    context.globalAlpha = dimmed ? 0.5 : 1;
    context.imageSmoothingQuality = "high";
    painter.paint(context, tile, 0, 0);
    context.globalCompositeOperation = "multiply";
    context.fillStyle = grey ? "#cfcdc4" : "#ffe98f";
    if (dora || grey) context.fillRect(2, 1, painter.width - 4, painter.height - 2);
    context.restore();
  };
  let top = MARGIN;
  for (const [place, { line, placed, width: rowWidth }] of rows.entries()) {
    const middle = top + pitchOf(line) / 2;
    const start = MARGIN + (line.label ? LABEL_WIDTH : (width - rowWidth) / 2);
    context.font = fontOf(line);
    if (line.label && rows[place - 1]?.line !== line) context.fillText(line.label, MARGIN, middle);
    for (const { piece, x } of placed) {
      if (typeof piece === "string") context.fillText(piece, start + x, middle);
      else
        for (const [index, face] of piece.entries())
          paintFace(face, line.size, start + x + widthOf(piece.slice(0, index), line), middle);
    }
    top += pitchOf(line);
  }
  return toPng(context);
}
