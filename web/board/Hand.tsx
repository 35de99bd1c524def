import type { Tile as TileName } from "haisai";
import type { JSX } from "preact";
import { CallTiles, callLabel, type LaidCall, layOut } from "./Call.tsx";
import styles from "./Hand.module.css";
import { t } from "./messages.ts";
import { type Action, Press } from "./Press.tsx";
import { faceLabel, isAmong, Tile } from "./Tile.tsx";

// Widths, in tiles.
const GAP = 0.35;
const SIDEWAYS = 1.4;

interface HandProps {
  /** Null lies face down. */
  tiles: readonly (TileName | null)[];
  /** The last of `tiles` stands apart. */
  hasDrawn: boolean;
  calls: readonly LaidCall[];
  dora?: readonly TileName[];
  /** Empty places, for a hand that is being entered. */
  room?: number;
  /** Names the drawn tile and each call under it. */
  captions?: boolean;
  /** Each gets a place, and the name that a screen reader would give what lies there. */
  tileAction?(place: number, label: string): Action | undefined;
  callAction?(place: number, label: string): Action | undefined;
}

/** One row, with tiles as large as fit the CSS variable `--row`. */
export function Hand({
  tiles,
  hasDrawn,
  calls,
  dora,
  room = 0,
  captions,
  tileAction,
  callAction,
}: HandProps): JSX.Element {
  const called = calls.flatMap(layOut).reduce((sum, { sideways }) => sum + (sideways ? SIDEWAYS : 1), 0);
  const width = tiles.length + room + called + GAP * (1 + calls.length);
  return (
    <fieldset class={styles.handTiles} aria-label={t.hand} style={{ "--slots": width, "--gap": GAP }} data-focus-group>
      {tiles.map((tile, place) => {
        const isDrawn = hasDrawn && place === tiles.length - 1;
        const label = faceLabel(tile, isAmong(dora, tile));
        return (
          <Press
            key={place}
            class={isDrawn ? styles.drawn : undefined}
            label={label}
            action={tileAction?.(place, label)}
          >
            <Tile tile={tile} dora={isAmong(dora, tile)} silent />
            {captions && isDrawn && (
              <span class={styles.caption} data-part="caption">
                {t.drawn}
              </span>
            )}
          </Press>
        );
      })}
      {Array.from({ length: room }, (_, place) => (
        <span
          key={`room${place}`}
          class={place === room - 1 && !hasDrawn ? `tile ${styles.slot} ${styles.drawn}` : `tile ${styles.slot}`}
        />
      ))}
      {calls.map((call, place) => (
        <Press
          key={`call${place}`}
          class={styles.called}
          label={callLabel(call)}
          action={callAction?.(place, callLabel(call))}
        >
          <CallTiles call={call} dora={dora} />
          {captions && (
            <span class={styles.caption} data-part="caption">
              {call.closed ? t.closedKan : t.call}
            </span>
          )}
        </Press>
      ))}
    </fieldset>
  );
}
