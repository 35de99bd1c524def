import type { Tile as TileName } from "haisai";
import type { JSX } from "preact";
import { tileLabels } from "../../i18n/tiles.ts";
import { CallTiles, type LaidCall, layOut } from "../Call.tsx";
import { isAmong, Tile } from "../Tile.tsx";
import { t } from "./messages.ts";
import styles from "./TileLine.module.css";
import tileLineStyles from "./tile-line.module.css";

// Widths, in tiles.
const GAP = 0.35;
const SIDEWAYS = 1.4;

export const widthOfCalls = (calls: readonly LaidCall[]): number =>
  calls.flatMap(layOut).reduce((sum, { sideways }) => sum + (sideways ? SIDEWAYS : 1), GAP * calls.length);

/** The first call lies at the right, and later ones come toward the hand. */
export function Calls({ calls, dora }: Pick<TileLineProps, "calls" | "dora">): JSX.Element {
  return (
    <span class={tileLineStyles.boardCalls} data-part="board-calls">
      {calls.map((call, place) => (
        <CallTiles key={place} call={call} dora={dora} />
      ))}
    </span>
  );
}

interface TileLineProps {
  /** Null lies face down. */
  tiles: readonly (TileName | null)[];
  /** Undefined leaves its place empty. */
  drawn?: TileName | null | undefined;
  calls: readonly LaidCall[];
  dora?: readonly TileName[] | undefined;
}

/** A hand to look at, as large as `--most` and `--row` allow. */
export function TileLine({ tiles, drawn, calls, dora }: TileLineProps): JSX.Element {
  const all = drawn === undefined ? tiles : [...tiles, drawn];
  const label = all.includes(null) ? t.concealed(all.length) : tileLabels(all as TileName[]);
  return (
    <div
      class={styles.tileLine}
      data-part="tile-line"
      style={{ "--slots": tiles.length + 1 + GAP + widthOfCalls(calls) }}
    >
      <span class="tiles" role="img" aria-label={label}>
        {all.map((tile, place) => (
          <Tile
            key={place}
            tile={tile}
            dora={isAmong(dora, tile)}
            mark={place === tiles.length ? styles.apart : undefined}
            silent
          />
        ))}
      </span>
      <Calls calls={calls} dora={dora} />
    </div>
  );
}
