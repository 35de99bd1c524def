import type { Discards, Tile as TileName } from "haisai";
import type { JSX } from "preact";
import { t } from "./messages.ts";
import { type Action, Press } from "./Press.tsx";
import styles from "./River.module.css";
import { faceLabel, isAmong, Tile } from "./Tile.tsx";

export const TILES_A_ROW = 6;

interface RiverProps {
  tiles: readonly TileName[];
  marks: Pick<Discards, "riichi" | "called" | "tsumogiri">;
  dora?: readonly TileName[];
  /** Its last tile is the table's latest discard. */
  isLatest?: boolean;
  action?(place: number): Action | undefined;
}

/** Six a row. The riichi tile lies sideways, one called away is faint, and one that had just been drawn is grey. */
export function River({ tiles, marks, dora, isLatest, action }: RiverProps): JSX.Element {
  const cells = tiles.map((tile, place) => {
    const riichi = marks.riichi === place;
    const called = marks.called?.includes(place);
    const tsumogiri = marks.tsumogiri?.includes(place);
    const words = [riichi && t.marks.riichi, called && t.marks.called, tsumogiri && t.marks.tsumogiri];
    const label = t.riverTile(place + 1, faceLabel(tile)) + words.filter(Boolean).join("");
    const isLast = isLatest && place === tiles.length - 1;
    return (
      <Press
        key={place}
        class={isLast ? styles.latest : undefined}
        data={{ "data-latest": isLast || undefined }}
        label={label}
        action={action?.(place)}
      >
        <Tile
          tile={tile}
          sideways={riichi}
          dimmed={called}
          dora={isAmong(dora, tile)}
          mark={tsumogiri ? "tsumogiri" : undefined}
          silent
        />
      </Press>
    );
  });
  return (
    <div class={styles.river} data-part="river" data-focus-group>
      {Array.from({ length: Math.ceil(cells.length / TILES_A_ROW) }, (_, row) => (
        <div key={row}>{cells.slice(row * TILES_A_ROW, (row + 1) * TILES_A_ROW)}</div>
      ))}
    </div>
  );
}
