import "./faces.ts";
import type { Tile as TileName } from "haisai";
import type { JSX } from "preact";
import { tileLabel, tileLabels } from "../i18n/tiles.ts";
import { t } from "./messages.ts";

const HONOUR_INDICES = ["E", "S", "W", "N", "Wh", "G", "R"];

function indexOf(tile: TileName): string {
  const rank = Number(tile[0]);
  return tile[1] === "z" ? (HONOUR_INDICES[rank - 1] as string) : String(rank || 5);
}

/** A red five as a plain one. */
export const plain = (tile: TileName): TileName => tile.replace("0", "5");

/** `dora` holds what the indicators point to. */
export const isAmong = (dora: readonly TileName[] | undefined, tile: TileName | null): boolean =>
  Boolean(tile && dora?.includes(plain(tile)));

export const faceLabel = (tile: TileName | null, isDora = false): string =>
  tile ? (isDora ? t.dora(tileLabel(tile)) : tileLabel(tile)) : t.faceDown;

interface TileProps {
  /** Null lies face down. */
  tile: TileName | null;
  dora?: boolean | undefined;
  sideways?: boolean | undefined;
  dimmed?: boolean | undefined;
  /** Inside something that already names it for a screen reader. */
  silent?: boolean;
  /** A class of the caller's. */
  mark?: string | undefined;
}

/** Its width is the CSS variable `--tile`. */
export function Tile({ tile, dora, sideways, dimmed, silent, mark }: TileProps): JSX.Element {
  const classes = [
    "tile",
    tile ? `face-${tile}` : "back",
    dora && "dora",
    sideways && "sideways",
    dimmed && "dimmed",
    mark,
  ];
  const name = silent ? undefined : ({ role: "img", "aria-label": faceLabel(tile, dora) } as const);
  return (
    <span class={classes.filter(Boolean).join(" ")} data-tile={tile} data-index={tile && indexOf(tile)} {...name} />
  );
}

interface TilesProps {
  tiles: readonly TileName[];
  dimmed?: boolean | undefined;
  wrap?: boolean;
}

/** Tiles side by side, named as one picture. */
export function Tiles({ tiles, dimmed, wrap }: TilesProps): JSX.Element | null {
  if (tiles.length === 0) return null;
  return (
    <span class={wrap ? "tiles wrap" : "tiles"} role="img" aria-label={tileLabels(tiles)}>
      {tiles.map((tile, place) => (
        <Tile key={place} tile={tile} dimmed={dimmed} silent />
      ))}
    </span>
  );
}
