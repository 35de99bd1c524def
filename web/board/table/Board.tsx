import type { JSX } from "preact";
import styles from "./Board.module.css";
import { OwnHand, type OwnHandProps } from "./OwnHand.tsx";
import { Table, type TableProps } from "./Table.tsx";

/** The table and the player's hand on one felt. As wide as its parent; `--table-height` overrides a square table. */
export function Board({
  tileMark,
  tileAction,
  ...table
}: TableProps & Omit<OwnHandProps, "isUnderTable">): JSX.Element {
  return (
    <div data-board class={styles.board} data-part="board">
      <div>
        <Table {...table} />
      </div>
      <OwnHand isUnderTable position={table.position} tileMark={tileMark} tileAction={tileAction} />
    </div>
  );
}
