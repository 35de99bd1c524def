import type { DiscardRow } from "haisai";
import type { JSX } from "preact";
import { Tile } from "../../board/Tile.tsx";
import { Bar } from "../../components/controls.tsx";
import { tileLabel, tileText } from "../../i18n/tiles.ts";
import { t as words } from "../messages.ts";
import { marksClass, outlook } from "./Acceptance.tsx";
import type { HandColumn } from "./hand-column.ts";
import { t } from "./messages.ts";

function AcceptedTiles({ row }: { row: DiscardRow }): JSX.Element {
  const label = row.accepts.map(({ tile }) => tileLabel(tile) + outlook(row, tile).words).join(", ");
  return (
    <span class={`tiles wrap${marksClass(row)}`} role="img" aria-label={label}>
      {row.accepts.map(({ tile, left }) => (
        <Tile key={tile} tile={tile} dimmed={left === 0} mark={outlook(row, tile).mark} silent />
      ))}
    </span>
  );
}

/** `rows` come in the core's order, best first. */
export function efficiencyColumns(rows: readonly DiscardRow[]): HandColumn[] {
  const widest = (shanten: number): number => rows.find((row) => row.shanten === shanten)?.left ?? 0;
  return [
    {
      id: "accepts",
      header: words.accepts,
      help: t.acceptsHelp,
      cell: (row) => <AcceptedTiles row={row} />,
      text: (row) => row.accepts.map(({ tile }) => tileText(tile)).join(" "),
    },
    {
      id: "left",
      header: t.left,
      help: t.leftHelp,
      cell: (row) => (
        <>
          <Bar share={row.left / widest(row.shanten)}>{row.left}</Bar>
          {row.shanten === 1 && <small>{t.good(row.goodLeft)}</small>}
        </>
      ),
      text: (row) => words.tilesLeft(row.left),
      merit: (row) => -row.rank,
    },
  ];
}
