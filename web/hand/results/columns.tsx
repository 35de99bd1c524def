import type { DiscardRow } from "haisai";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Bar } from "../../components/controls.tsx";
import { language } from "../../i18n/language.ts";
import { tileLabel, tileText } from "../../i18n/tiles.ts";
import { Tile } from "../../table/Tile.tsx";
import { marksClass, outlook } from "./Acceptance.tsx";
import type { HandColumn } from "./answer.ts";
import { t } from "./messages.ts";

function AcceptedTiles({ row }: { row: DiscardRow }): JSX.Element {
  // The table is drawn again for each figure that the search sends, and these are most of it.
  return useMemo(() => {
    const label = row.accepts.map(({ tile }) => tileLabel(tile) + outlook(row, tile).words).join(", ");
    return (
      <span class={`tiles wrap${marksClass(row)}`} role="img" aria-label={label}>
        {row.accepts.map(({ tile, left }) => (
          <Tile key={tile} tile={tile} dimmed={left === 0} mark={outlook(row, tile).mark} silent />
        ))}
      </span>
    );
  }, [row, language.value]);
}

/** The columns that every discard table has. `rows` come in the core's order, best first. */
export function efficiencyColumns(rows: readonly DiscardRow[]): HandColumn[] {
  const widest = (shanten: number): number => rows.find((row) => row.shanten === shanten)?.left ?? 0;
  return [
    {
      id: "shanten",
      lenses: ["efficiency", "safety"],
      header: t.shantenColumn,
      help: t.shantenHelp,
      cell: (row) => t.shortShanten(row.shanten),
      text: (row) => t.shanten(row.shanten),
    },
    {
      id: "accepts",
      lenses: ["efficiency"],
      header: t.accepts,
      help: t.acceptsHelp,
      cell: (row) => <AcceptedTiles row={row} />,
      text: (row) => row.accepts.map(({ tile }) => tileText(tile)).join(" "),
    },
    {
      id: "left",
      lenses: ["efficiency"],
      header: t.left,
      help: t.leftHelp,
      cell: (row) => (
        <>
          <Bar share={row.left / widest(row.shanten)}>{row.left}</Bar>
          {row.shanten === 1 && <small>{t.good(row.goodLeft)}</small>}
        </>
      ),
      text: (row) => t.tilesLeft(row.left),
      merit: (row) => -row.rank,
    },
  ];
}
