import "./move-list.css";
import type { Tile as TileName } from "haisai";
import { type ComponentChildren, Fragment, type JSX } from "preact";
import { Term } from "../components/Term.tsx";
import { tileLabel } from "../i18n/tiles.ts";
import { t } from "./messages.ts";
import { Tile } from "./Tile.tsx";

export interface Column<Row> {
  /** Marks the column's cells as `data-column`. */
  id: string;
  header: string;
  /** One line, for someone who has played for a month. */
  help: string;
  cell(row: Row): ComponentChildren;
  /** The rows whose cells are marked as best. A column that has them can be sorted by. */
  best?: readonly Row[] | undefined;
}

interface MoveListProps<Row> {
  /** In the order shown. */
  rows: readonly Row[];
  columns: readonly Column<Row>[];
  /** The column that the rows are in the order of, and how to ask for another. */
  sort?: { by: string; onChange(column: string): void } | undefined;
  /** Beside a row's tile: a word or two each, in a `.badge`. */
  badges?(row: Row): ComponentChildren;
  /** The tiles whose rows show their `detail`. */
  unfolded: readonly TileName[];
  onToggle(tile: TileName): void;
  detail(row: Row): ComponentChildren;
  /** Rows that wait behind a button. */
  more?: { rows: readonly Row[]; label: string; isShown: boolean; onToggle(): void };
}

export function MoveList<Row extends { tile: TileName }>(props: MoveListProps<Row>): JSX.Element {
  const { columns, sort, unfolded, more } = props;
  const tableRow = (row: Row): JSX.Element => (
    <Fragment key={row.tile}>
      <tr class="discard-row" data-discard={row.tile} onClick={() => props.onToggle(row.tile)}>
        <th scope="row">
          <div class="move-cell">
            <button
              type="button"
              class="unfold"
              aria-label={t.unfold(tileLabel(row.tile))}
              aria-expanded={unfolded.includes(row.tile)}
            >
              <span class="chevron" />
              <Tile tile={row.tile} silent />
            </button>
            {props.badges?.(row)}
          </div>
        </th>
        {columns.map(({ id, cell, best }) => (
          <td key={id} data-column={id} class={best?.includes(row) ? "best" : undefined}>
            {cell(row)}
            {best?.includes(row) && <span class="visually-hidden"> ({t.best})</span>}
          </td>
        ))}
      </tr>
      {unfolded.includes(row.tile) && (
        <tr class="detail-row">
          <td colSpan={columns.length + 1}>{props.detail(row)}</td>
        </tr>
      )}
    </Fragment>
  );
  return (
    <table class="figures discard-table">
      <thead>
        <tr>
          <th scope="col">{t.discard}</th>
          {columns.map(({ id, header, help, best }) => (
            <th key={id} scope="col" data-column={id} aria-sort={sort?.by === id ? "other" : undefined}>
              <span class="column-head">
                <Term help={help}>{header}</Term>
                {best && sort && (
                  <button type="button" class="sort" aria-label={t.sortBy(header)} onClick={() => sort.onChange(id)} />
                )}
              </span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {props.rows.map(tableRow)}
        {more && more.rows.length > 0 && (
          <tr>
            <td colSpan={columns.length + 1}>
              <button type="button" class="unfold steps-back" aria-expanded={more.isShown} onClick={more.onToggle}>
                <span class="chevron" />
                {more.label}
              </button>
            </td>
          </tr>
        )}
        {more?.isShown && more.rows.map(tableRow)}
      </tbody>
    </table>
  );
}
