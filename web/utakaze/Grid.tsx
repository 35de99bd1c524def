import type { UtakazeRange } from "haisai";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import styles from "./Grid.module.css";
import type { Axes } from "./pages.ts";
import { type AxisLabels, byRow, type Sheet, type SheetCell } from "./sheet.ts";

const KEY_MOVES: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const clamp = (value: number, { from, to }: UtakazeRange): number => Math.min(to, Math.max(from, value));

/** Widens the columns alike until a whole number of them fills the frame, so that its edge cuts none. */
function fitColumns(frame: HTMLElement): void {
  frame.style.removeProperty("--column");
  const [corner = 0, ...widths] = [...frame.querySelectorAll("thead th")].map((th) => th.getBoundingClientRect().width);
  const room = frame.clientWidth - corner;
  if (!frame.toggleAttribute("data-more", frame.scrollWidth > frame.clientWidth)) return;
  frame.style.setProperty("--column", `${room / Math.max(1, Math.floor(room / Math.max(...widths)))}px`);
}

/** Scrolls the frame alone, never the page, and only if the cell is hidden, under a heading too. */
function reveal(frame: HTMLElement, cell: Element): void {
  const outer = frame.getBoundingClientRect();
  const corner = (frame.querySelector("thead th") as Element).getBoundingClientRect();
  const { left, right, top, bottom } = cell.getBoundingClientRect();
  const [farRight, farBottom] = [outer.left + frame.clientWidth, outer.top + frame.clientHeight];
  if (left < corner.right - 1 || right > farRight + 1) frame.scrollLeft += (left + right - corner.right - farRight) / 2;
  if (top < corner.bottom - 1 || bottom > farBottom + 1) {
    frame.scrollTop += (top + bottom - corner.bottom - farBottom) / 2;
  }
}

export interface CellLook {
  content: ComponentChildren;
  /** The choice whose colour it has, and how strongly, from 0 to 1. */
  tone: string;
  strength: number;
}

interface GridProps {
  label: string;
  corner: AxisLabels;
  axes: Axes;
  sheet: Sheet;
  look: (cell: SheetCell) => CellLook;
  onSelect: (column: number, row: number) => void;
  onScroll?: (frame: HTMLElement) => void;
}

/** A page of a table with one cell selected. It is one stop for the Tab key; the arrows move on, across pages too. */
export function Grid({ label, corner, axes, sheet, look, onSelect, onScroll }: GridProps): JSX.Element {
  const { columns, rows } = axes;
  const frame = useRef<HTMLDivElement>(null);
  const movedByKey = useRef(false);
  // The selected cell, or the nearest to it on this page.
  const stop = { column: clamp(columns.selected, columns.shown), row: clamp(rows.selected, rows.shown) };

  useLayoutEffect(() => {
    const fitted = frame.current as HTMLElement;
    const observer = new ResizeObserver(() => fitColumns(fitted));
    fitColumns(fitted);
    observer.observe(fitted.parentElement as HTMLElement);
    return () => observer.disconnect();
  }, [sheet]);

  useLayoutEffect(() => {
    const cell = frame.current?.querySelector<HTMLElement>("td[tabindex='0']");
    if (!frame.current || !cell) return;
    reveal(frame.current, cell);
    if (movedByKey.current) cell.focus();
    movedByKey.current = false;
  }, [stop.column, stop.row, sheet]);

  const moveByKey = (event: KeyboardEvent, { dice, row }: SheetCell): void => {
    const move: [number, number] | undefined =
      event.key === "Enter" || event.key === " " ? [0, 0] : KEY_MOVES[event.key];
    if (!move || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const next = [clamp(dice + move[0], columns.limits), clamp(row + move[1], rows.limits)] as const;
    movedByKey.current = next[0] !== dice || next[1] !== row;
    onSelect(...next);
  };

  return (
    <div
      class={styles.gridFrame}
      data-part="grid-frame"
      ref={frame}
      onScroll={(event) => onScroll?.(event.currentTarget)}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's own pattern for a table to select in. */}
      <table role="grid" aria-label={label}>
        <thead>
          <tr>
            <th scope="col">
              <span class="visually-hidden">{`${corner.rows} / ${corner.columns}`}</span>
            </th>
            {sheet.map(([cell]) => (
              <th key={cell?.dice} scope="col" class={cell?.dice === columns.selected ? styles.current : undefined}>
                {cell?.dice}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {byRow(sheet).map((cells) => (
            <tr key={cells[0]?.row}>
              <th scope="row" class={cells[0]?.row === rows.selected ? styles.current : undefined}>
                {cells[0]?.row}
              </th>
              {cells.map((cell) => {
                const { content, tone, strength } = look(cell);
                return (
                  // biome-ignore lint/a11y/useAriaPropsSupportedByRole: in a grid, a td is a gridcell.
                  <td
                    key={cell.dice}
                    tabIndex={cell.dice === stop.column && cell.row === stop.row ? 0 : -1}
                    aria-selected={cell.dice === columns.selected && cell.row === rows.selected}
                    data-verdict={tone}
                    style={{ "--strength": strength }}
                    onClick={() => onSelect(cell.dice, cell.row)}
                    onKeyDown={(event) => moveByKey(event, cell)}
                  >
                    {content}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
