import type { Tile } from "haisai";
import { ALL_TILES, faceUrl } from "../board/faces.ts";
import { loadImage, newCanvas } from "./canvas.ts";

export const FELT = "#17594a";

export interface TilePainter {
  width: number;
  height: number;
  /** A null tile lies face down. */
  paint(context: CanvasRenderingContext2D, tile: Tile | null, x: number, y: number): void;
}

/** Draws each face once, so that a sheet of thousands of tiles only copies pixels. */
export async function tilePainter(width: number): Promise<TilePainter> {
  const height = Math.round(width * 1.4);
  const faceHeight = (width * 4) / 3;
  const draw = async (tile: Tile | null): Promise<[Tile | null, HTMLCanvasElement]> => {
    const context = newCanvas(width, height);
    const slab = (colour: string, slabHeight: number): void => {
      context.fillStyle = colour;
      context.beginPath();
      context.roundRect(1, 0, width - 2, slabHeight, width * 0.12);
      context.fill();
    };
    slab(tile ? "#d9a441" : "#fffdf6", height);
    slab(tile ? "#fffdf6" : "#d9a441", faceHeight);
    if (tile)
      context.drawImage(await loadImage(faceUrl(tile)), width * 0.1, faceHeight * 0.1, width * 0.8, faceHeight * 0.8);
    return [tile, context.canvas];
  };
  const faces = new Map(await Promise.all([...ALL_TILES, null].map(draw)));
  return {
    width,
    height,
    paint: (context, tile, x, y) => context.drawImage(faces.get(tile) as HTMLCanvasElement, x, y),
  };
}
