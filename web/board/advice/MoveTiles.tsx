import type { Move, Offer, Tile as TileName } from "haisai";
import type { JSX } from "preact";
import { isAmong, Tile } from "../Tile.tsx";
import styles from "./MoveTiles.module.css";
import { moveLabel, moveWord, tilesOfMove } from "./moves.ts";

interface MoveTilesProps {
  move: Move;
  /** The position's: a call then shows the claimed tile sideways, and a win is a ron. */
  offer?: Offer | undefined;
  dora?: readonly TileName[] | undefined;
  /** Says "Discard" too. In a list of discards the tile is enough. */
  verb?: boolean | undefined;
}

/** A move as its word and its tiles, whose width is the CSS variable `--tile`. */
export function MoveTiles({ move, offer, dora, verb }: MoveTilesProps): JSX.Element {
  const claimed = move.type === "pass" ? undefined : offer?.tile;
  const held = tilesOfMove(move);
  return (
    <span
      class={styles.moveTiles}
      data-part="move-tiles"
      data-type={move.type}
      role="img"
      aria-label={moveLabel(move, offer)}
    >
      {(verb || move.type !== "discard") && (
        <span class={styles.moveWord} data-part="move-word">
          {moveWord(move, offer)}
        </span>
      )}
      {(claimed || held.length > 0) && (
        <span class="tiles">
          {claimed && <Tile tile={claimed} dora={isAmong(dora, claimed)} sideways={held.length > 0} silent />}
          {held.map((tile, place) => (
            <Tile key={place} tile={tile} dora={isAmong(dora, tile)} silent />
          ))}
        </span>
      )}
    </span>
  );
}
