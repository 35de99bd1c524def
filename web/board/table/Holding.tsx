import type { Tile as TileName } from "haisai";
import type { JSX } from "preact";
import { CallTiles, type LaidCall } from "../Call.tsx";
import { isAmong, Tile, Tiles } from "../Tile.tsx";
import styles from "./Holding.module.css";
import type { Concealed } from "./seats.ts";
import { widthOfCalls } from "./TileLine.tsx";

interface HoldingProps {
  concealed: Concealed | undefined;
  calls: readonly LaidCall[];
  norths: number;
  dora: readonly TileName[];
}

/** In tiles' widths: the lines that are tried, and the height of one. */
const LINES = [3.75, 4.75, 5.2, 6.2, 7.5, 8.5, 9.5, 11.5];
const LINE_HEIGHT = 1.45;

function linesTaken(widths: readonly number[], line: number): number {
  let [lines, left] = [1, line];
  for (const width of widths) {
    if (width > left) [lines, left] = [lines + 1, line];
    left -= width;
  }
  return lines;
}

/** As CSS: the largest tile with which pieces of these widths wrap into their container. */
function largestTile(widths: readonly number[]): string {
  const fits = LINES.map((line) => Math.max(line, ...widths)).map(
    (line) => `min(100cqw / ${line}, 100cqh / ${LINE_HEIGHT * linesTaken(widths, line)})`,
  );
  return `max(${fits})`;
}

/** A player's calls, after the hand if that is face up, as large as their corner allows. */
export function Holding({ concealed, calls, norths, dora }: HoldingProps): JSX.Element {
  const tiles = concealed ? concealed.tiles.concat(concealed.drawn ?? []) : [];
  const widths = [
    ...tiles.map(() => 1),
    ...calls.map((call) => widthOfCalls([call])),
    ...(norths > 0 ? [norths + 0.35] : []),
  ];
  return (
    <div class={styles.holding} data-origin>
      <div style={{ "--fit": largestTile(widths) }}>
        {tiles.map((tile, place) => (
          <Tile
            key={place}
            tile={tile}
            dora={isAmong(dora, tile)}
            mark={place === concealed?.tiles.length ? styles.justDrawn : undefined}
          />
        ))}
        {calls.map((call, place) => (
          <CallTiles key={`call${place}`} call={call} dora={dora} />
        ))}
        <Tiles tiles={Array(norths).fill("4z")} />
      </div>
    </div>
  );
}
