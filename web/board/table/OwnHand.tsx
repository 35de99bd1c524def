import type { Position, Tile as TileName } from "haisai";
import type { JSX } from "preact";
import { haisai } from "../../client/module.ts";
import { withSources } from "../Call.tsx";
import { type Action, Press } from "../Press.tsx";
import { faceLabel, isAmong, Tile } from "../Tile.tsx";
import { t } from "./messages.ts";
import styles from "./OwnHand.module.css";
import { concealedIn } from "./seats.ts";
import { Calls, widthOfCalls } from "./TileLine.tsx";

/** "played", "advised" and "both" are also said to a screen reader. */
export type TileMark = "played" | "advised" | "both" | "lifted" | "lit" | "faint";

export interface OwnHandProps {
  position: Position;
  /** The table then shows its calls. */
  isUnderTable?: boolean;
  /** `place` counts from the left; the drawn tile is the last. */
  tileMark?: ((tile: TileName, place: number) => TileMark | undefined) | undefined;
  tileAction?: ((tile: TileName, place: number) => Action | undefined) | undefined;
}

/** The player's tiles, as large as the width allows. The drawn tile's place stays open, so that nothing shifts. */
export function OwnHand({ position, isUnderTable, tileMark, tileAction }: OwnHandProps): JSX.Element {
  const layout = haisai.inspect(position);
  const { tiles, drawn } = concealedIn(position, layout);
  const calls = isUnderTable ? [] : withSources(layout.calls, layout.seat, position.claims, layout.rules.players);
  const words: Partial<Record<TileMark, string>> = t.tileMarks;
  const places = layout.tiles.length + 1;
  return (
    <div class={isUnderTable ? `${styles.ownHand} ${styles.underTable}` : styles.ownHand} data-part="own-hand">
      <div style={{ "--places": places, "--called": widthOfCalls(calls) }}>
        <fieldset aria-label={t.yourHand} data-focus-group data-own-tiles>
          {(drawn ? [...tiles, drawn] : tiles).map((tile, place) => {
            const isDora = isAmong(layout.dora, tile);
            const mark = tileMark?.(tile, place);
            return (
              <Press
                key={place}
                class={[place === tiles.length && styles.apart, mark && styles[mark]].filter(Boolean).join(" ")}
                data={{ "data-mark": mark }}
                label={faceLabel(tile, isDora) + ((mark && words[mark]) ?? "")}
                action={tileAction?.(tile, place)}
              >
                <Tile tile={tile} dora={isDora} silent />
              </Press>
            );
          })}
        </fieldset>
        <Calls calls={calls} dora={layout.dora} />
      </div>
    </div>
  );
}
