import type { DiscardRow } from "haisai";
import type { Column } from "../../board/MoveList.tsx";

export interface HandColumn extends Omit<Column<DiscardRow>, "best"> {
  /** For the result copied as text; undefined leaves it out. */
  text(row: DiscardRow): string | undefined;
  /** Larger is better. Makes the column sortable and marks its best; undefined while a figure is unknown. */
  merit?(row: DiscardRow): number | undefined;
}
