// A position holds its tiles as text; these read and write that text through the core.
import type { Call, Inspection, Tile } from "haisai";
import { haisai } from "../client/module.ts";

export const tilesOf = (text: string | undefined): Tile[] => (text ? haisai.parse(text).tiles : []);
export const callsOf = (text: string | undefined): Call[] => (text ? haisai.parse(text).calls : []);
export const textOf = (tiles: readonly Tile[]): string => (tiles.length > 0 ? haisai.toMpsz(tiles.join("")) : "");

/** Sorted, with the drawn tile last. */
export const concealedOf = ({ tiles, drawn }: Inspection): Tile[] => (drawn ? [...tiles, drawn] : tiles);

export const callText = ({ tiles, closed }: Call): string => (closed ? `(${textOf(tiles)})` : `[${textOf(tiles)}]`);
export const handText = (tiles: readonly Tile[], calls: readonly Call[]): string =>
  textOf(tiles) + calls.map(callText).join("");
