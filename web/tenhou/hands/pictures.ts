// Draws hands as PNG files.
import { Zip, ZipPassThrough } from "fflate";
import { facesOf } from "../../board/Call.tsx";
import { haisai } from "../../client/module.ts";
import { newCanvas, toPng } from "../../files/canvas.ts";
import { FELT, type TilePainter, tilePainter } from "../../files/tile-painter.ts";
import type { Entry } from "./entry.ts";

const TILE_WIDTH = 48;
const MARGIN = 16;
const CALL_GAP = 10;
const CAPTION = 26;
/** A sheet stays under 2,100 by 3,000 pixels; iOS draws nothing on a canvas past 4,096 a side. */
const SHEET_ROWS = 25;
export const HANDS_A_SHEET = 2 * SHEET_ROWS;
/** Encoding overlaps when several pictures wait for it; but a sheet takes 20 MB until its turn. */
const AT_ONCE = { each: 16, sheets: 1 };

export type PictureKind = keyof typeof AT_ONCE;

interface Picture {
  name: string;
  draw(): CanvasRenderingContext2D;
}

function layOut(hand: string, painter: TilePainter) {
  const { tiles, calls } = haisai.parse(hand);
  const faces = [tiles, ...calls.map(facesOf)].flatMap((group, place) => group.map((tile) => ({ tile, place })));
  return {
    width: faces.length * painter.width + calls.length * CALL_GAP,
    paint(context: CanvasRenderingContext2D, x: number, y: number): void {
      faces.forEach(({ tile, place }, i) => {
        painter.paint(context, tile, x + i * painter.width + place * CALL_GAP, y);
      });
    },
  };
}

function felt(width: number, height: number): CanvasRenderingContext2D {
  const context = newCanvas(width, height);
  context.fillStyle = FELT;
  context.fillRect(0, 0, width, height);
  return context;
}

function drawHand(entry: Entry, painter: TilePainter): CanvasRenderingContext2D {
  const hand = layOut(entry.text, painter);
  const context = felt(hand.width + 2 * MARGIN, painter.height + 2 * MARGIN);
  hand.paint(context, MARGIN, MARGIN);
  return context;
}

function drawSheet(entries: readonly Entry[], painter: TilePainter): CanvasRenderingContext2D {
  const hands = entries.map((entry) => ({ entry, ...layOut(entry.text, painter) }));
  const column = Math.max(...hands.map((hand) => hand.width)) + 2 * MARGIN;
  const row = CAPTION + painter.height + MARGIN;
  const context = felt(
    Math.ceil(hands.length / SHEET_ROWS) * column,
    Math.min(hands.length, SHEET_ROWS) * row + MARGIN,
  );
  context.fillStyle = "#eef7f2";
  context.font = `17px ${getComputedStyle(document.body).fontFamily}`;
  hands.forEach(({ entry, paint, width }, i) => {
    const x = MARGIN + Math.floor(i / SHEET_ROWS) * column;
    const y = MARGIN + (i % SHEET_ROWS) * row + CAPTION;
    context.fillText(`${entry.place} · ${entry.verdict}`, x, y - 8, width);
    paint(context, x, y);
  });
  return context;
}

/** Names start with a padded number, so that the files sort in the list's order. */
async function picturesOf(entries: readonly Entry[], kind: PictureKind): Promise<Picture[]> {
  const painter = await tilePainter(TILE_WIDTH);
  const numbered = (i: number): string => String(i + 1).padStart(String(entries.length).length, "0");
  if (kind === "each") {
    return entries.map((entry, i) => ({ name: `${numbered(i)}-${entry.slug}`, draw: () => drawHand(entry, painter) }));
  }
  return Array.from({ length: Math.ceil(entries.length / HANDS_A_SHEET) }, (_, i) => ({
    name: `${numbered(i)}-sheet`,
    draw: () => drawSheet(entries.slice(i * HANDS_A_SHEET, (i + 1) * HANDS_A_SHEET), painter),
  }));
}

async function pngOf(picture: Picture): Promise<Blob> {
  const context = picture.draw();
  const png = await toPng(context);
  // Safari limits the memory of all canvases together, and frees one late unless it is shrunk.
  context.canvas.width = 0;
  return png;
}

/** One picture as it is, or more in a zip. Throws the signal's reason when it is aborted. */
export async function pictureFile(
  entries: readonly Entry[],
  kind: PictureKind,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Blob> {
  const pictures = await picturesOf(entries, kind);
  if (pictures.length === 1) return pngOf(pictures[0] as Picture);
  const parts: Blob[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    parts.push(new Blob([bytes as Uint8Array<ArrayBuffer>]));
  });
  for (let first = 0; first < pictures.length; first += AT_ONCE[kind]) {
    const some = pictures.slice(first, first + AT_ONCE[kind]);
    const pngs = await Promise.all(some.map(async (picture) => (await pngOf(picture)).arrayBuffer()));
    signal.throwIfAborted();
    some.forEach(({ name }, i) => {
      const file = new ZipPassThrough(`${name}.png`);
      zip.add(file);
      file.push(new Uint8Array(pngs[i] as ArrayBuffer), true);
    });
    onProgress((first + some.length) / pictures.length);
  }
  zip.end();
  return new Blob(parts, { type: "application/zip" });
}
