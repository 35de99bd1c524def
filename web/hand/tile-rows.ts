import type { Tile } from "haisai";

/** Orders a wall's tiles for a grid with a suit to a row. Three players' two characters share the honours' row. */
export function inRows(tiles: readonly Tile[]): Tile[] {
  const suits = tiles.includes("5m") ? "mpsz" : "psmz";
  return tiles.toSorted((a, b) => suits.indexOf(a.charAt(1)) - suits.indexOf(b.charAt(1)));
}
