// The one table of moves. Whoever shows it chooses the columns.

import type { Move, Offer, Tile as TileName } from "haisai";
import { type ComponentChildren, Fragment, type JSX } from "preact";
import { useState } from "preact/hooks";
import { Term } from "../components/Term.tsx";
import type { EntryKey } from "../glossary/entries.ts";
import { MoveTiles } from "./advice/MoveTiles.tsx";
import { moveKey, moveLabel } from "./advice/moves.ts";
import styles from "./MoveList.module.css";
import { t } from "./messages.ts";

export interface Column<Row> {
  /** Marks the column's cells as `data-column`. */
  id: string;
  header: string;
  /** One line, for someone who has played for a month. */
  help: string;
  entry?: EntryKey | undefined;
  cell(row: Row): ComponentChildren;
  /** The rows whose cells are marked as best. A column that has them can be sorted by. */
  best?: readonly Row[] | undefined;
}

export interface Folds {
  /** The `moveKey` of each row that shows its detail. */
  unfolded: readonly string[];
  /** The rows that wait behind the last line too. */
  showsAll: boolean;
}

export interface MoveListProps<Row> {
  /** In the order shown. */
  rows: readonly Row[];
  moveOf(row: Row): Move;
  columns: readonly Column<Row>[];
  /** A line under the table. */
  caption?: string | undefined;
  /** The adviser's order: the first row stands out. */
  isAdvice?: boolean;
  /** The position's, and the tiles that its indicators point to. */
  offer?: Offer | undefined;
  dora?: readonly TileName[] | undefined;
  /** The column that the rows are in the order of, and how to ask for another. */
  sort?: { by: string; onChange(column: string): void } | undefined;
  /** Beside a row's move: a word or two each, in a `.badge`. */
  badges?: ((row: Row) => ComponentChildren) | undefined;
  detail(row: Row): ComponentChildren;
  /** Those of `rows` that wait behind the last line unless they are unfolded, and what that line says. */
  more: { rows: readonly Row[]; label(count: number, isShown: boolean): string };
  /** For an owner that keeps what is unfolded, as in a link. */
  control?: { folds: Folds; onChange(folds: Folds): void } | undefined;
}

export function MoveList<Row>(props: MoveListProps<Row>): JSX.Element {
  const { rows, moveOf, columns, isAdvice, offer, dora, sort, more, control } = props;
  const own = useState<Folds>({ unfolded: [], showsAll: false });
  const [{ unfolded, showsAll }, setFolds] = control ? [control.folds, control.onChange] : own;
  const waiting = more.rows.filter((row) => showsAll || !unfolded.includes(moveKey(moveOf(row))));
  const listed = (row: Row): JSX.Element => {
    const move = moveOf(row);
    const key = moveKey(move);
    const isOpen = unfolded.includes(key);
    const toggle = (): void =>
      setFolds({ showsAll, unfolded: isOpen ? unfolded.filter((each) => each !== key) : [...unfolded, key] });
    return (
      <Fragment key={key}>
        <tr
          class={isAdvice && row === rows[0] ? `${styles.moveRow} ${styles.first}` : styles.moveRow}
          data-advice={isAdvice ? key : undefined}
          data-discard={move.type === "discard" ? move.tile : undefined}
          onClick={toggle}
        >
          <th scope="row">
            <div class={styles.moveCell}>
              <button
                type="button"
                class={styles.unfold}
                aria-label={t.details(moveLabel(move, offer))}
                aria-expanded={isOpen}
              >
                <span class="chevron" />
                <MoveTiles move={move} offer={offer} dora={dora} />
              </button>
              <div class={styles.badges}>{props.badges?.(row)}</div>
            </div>
          </th>
          {columns.map(({ id, cell, best }) => (
            <td key={id} data-column={id} class={best?.includes(row) ? styles.best : undefined}>
              {cell(row)}
              {best?.includes(row) && <span class="visually-hidden"> ({t.best})</span>}
            </td>
          ))}
        </tr>
        {isOpen && (
          <tr class={styles.detailRow}>
            <td colSpan={columns.length + 1}>
              <div class={`stack ${styles.rowDetail}`}>{props.detail(row)}</div>
            </td>
          </tr>
        )}
      </Fragment>
    );
  };
  return (
    <table class={`figures ${styles.moveList}`} data-moves={isAdvice ? "advice" : "discards"}>
      {props.caption && <caption class={`note ${styles.unit}`}>{props.caption}</caption>}
      <thead>
        <tr>
          <th scope="col">{isAdvice ? t.move : t.discard}</th>
          {columns.map(({ id, header, help, entry, best }) => (
            <th key={id} scope="col" data-column={id} aria-sort={sort?.by === id ? "other" : undefined}>
              <span class={styles.columnHead}>
                <Term help={help} entry={entry}>
                  {header}
                </Term>
                {best && sort && (
                  <button
                    type="button"
                    class={styles.sort}
                    aria-label={t.sortBy(header)}
                    onClick={() => sort.onChange(id)}
                  />
                )}
              </span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.filter((row) => showsAll || !waiting.includes(row)).map(listed)}
        {waiting.length > 0 && (
          <tr>
            <td colSpan={columns.length + 1}>
              <button
                type="button"
                class={`${styles.unfold} ${styles.more}`}
                aria-expanded={showsAll}
                onClick={() => setFolds({ unfolded, showsAll: !showsAll })}
              >
                <span class="chevron" />
                {more.label(waiting.length, showsAll)}
              </button>
            </td>
          </tr>
        )}
      </tbody>
    </table>
  );
}
