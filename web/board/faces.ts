import faces from "virtual:tile-faces";
import type { Tile } from "haisai";
import { loadImage, newCanvas, toPng } from "../files/canvas.ts";

/** Enough for the largest tile on a screen of three pixels a point. */
const BITMAP = { width: 168, height: 224 };

const vectors = new Map(
  Object.entries(faces).map(([tile, svg]) => [tile, URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }))]),
);

export const ALL_TILES: readonly Tile[] = [...vectors.keys()];
export const faceUrl = (tile: Tile): string => vectors.get(tile) as string;

// As a background, a tile is one element with nothing to load, which matters in a table of hundreds.
const sheet = new CSSStyleSheet();
document.adoptedStyleSheets = [sheet];

function show(urls: readonly string[]): void {
  sheet.replaceSync(ALL_TILES.map((tile, i) => `.face-${tile} { background-image: url(${urls[i]}) }`).join(""));
}
show([...vectors.values()]);

/** Held, so that the browser keeps them decoded. */
const bitmaps: HTMLImageElement[] = [];

/** A browser draws an SVG anew for each tile in each frame, which takes longer than all else in a click. */
async function switchToBitmaps(): Promise<void> {
  const rasterise = async (url: string): Promise<HTMLImageElement> => {
    const context = newCanvas(BITMAP.width, BITMAP.height);
    context.drawImage(await loadImage(url), 0, 0, BITMAP.width, BITMAP.height);
    return loadImage(URL.createObjectURL(await toPng(context)));
  };
  bitmaps.push(...(await Promise.all([...vectors.values()].map(rasterise))));
  show(bitmaps.map(({ src }) => src));
}

// Once the first answer is up. If it fails, the tiles stay as vectors.
setTimeout(() => switchToBitmaps().catch(() => {}), 300);
