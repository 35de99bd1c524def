import "./board.css";
import type { JSX } from "preact";
import { OwnHand, type OwnHandProps } from "./OwnHand.tsx";
import { Table, type TableProps } from "./Table.tsx";

/** The table and the player's hand on one felt. As wide as its parent; `--table-height` overrides a square table. */
export function Board({ tileMark, tileAction, ...table }: TableProps & OwnHandProps): JSX.Element {
  return (
    <div class="board">
      <div>
        <Table {...table} />
      </div>
      <OwnHand position={table.position} tileMark={tileMark} tileAction={tileAction} />
    </div>
  );
}
