import "./advice.css";
import type { AdviceRow, Move, Offer, Tile as TileName } from "haisai";
import { type ComponentChildren, Fragment, type JSX } from "preact";
import { useState } from "preact/hooks";
import { Term } from "../../components/Term.tsx";
import { formatPercent } from "../../i18n/numbers.ts";
import { Tile } from "../Tile.tsx";
import { AdviceDetail } from "./AdviceDetail.tsx";
import { formatGain } from "./figures.ts";
import { MoveTiles } from "./MoveTiles.tsx";
import { t } from "./messages.ts";
import { moveKey, moveLabel } from "./moves.ts";

export interface Folds {
  /** The `moveKey` of each row that shows its detail. */
  unfolded: readonly string[];
  /** The rows past the limit too. */
  showsAll: boolean;
}

export interface AdviceListProps {
  /** The whole result of `advise`, in its order. */
  rows: readonly AdviceRow[];
  /** The position's, and the tiles that its indicators point to. */
  offer?: Offer | undefined;
  dora?: readonly TileName[] | undefined;
  /** Its row is marked "Played", and never waits behind the button. */
  played?: Move | undefined;
  /** Marks the first row "Advised". */
  markAdvised?: boolean | undefined;
  /** The rows after this many wait behind a button. */
  limit?: number | undefined;
  /** Beside a row's move: a word or two each, in a `.badge`. */
  badges?: ((row: AdviceRow) => ComponentChildren) | undefined;
  /** For an owner that keeps what is unfolded, as in a link. */
  control?: { folds: Folds; onChange(folds: Folds): void } | undefined;
  /** What unfolds under a row, in place of its `AdviceDetail`. */
  detail?: ((row: AdviceRow) => ComponentChildren) | undefined;
  /** A button under an unfolded row. */
  action?: { label(row: AdviceRow): string; run(row: AdviceRow): void } | undefined;
}

const LEAST_SHOWN = 0.001;
const COLUMNS = ["win", "dealIn", "points"] as const;

export function AdviceList(props: AdviceListProps): JSX.Element {
  const { rows, offer, dora, limit = rows.length, action } = props;
  const own = useState<Folds>({ unfolded: [], showsAll: false });
  const [{ unfolded, showsAll }, setFolds] = props.control ? [props.control.folds, props.control.onChange] : own;
  const played = props.played && moveKey(props.played);
  const waiting = rows.slice(limit).filter(({ move }) => ![played, ...unfolded].includes(moveKey(move)));
  // On a quiet table the line would say the same of every tile.
  const showsNow = rows.some(({ dealInNow }) => dealInNow >= LEAST_SHOWN);
  const tableRow = (row: AdviceRow): JSX.Element => {
    const key = moveKey(row.move);
    const isOpen = unfolded.includes(key);
    const toggle = (): void =>
      setFolds({ showsAll, unfolded: isOpen ? unfolded.filter((each) => each !== key) : [...unfolded, key] });
    return (
      <Fragment key={key}>
        <tr
          class={row === rows[0] ? "advice-row first" : "advice-row"}
          data-advice={key}
          data-discard={row.move.type === "discard" ? row.move.tile : undefined}
          onClick={toggle}
        >
          <th scope="row">
            <div class="move-cell">
              <button
                type="button"
                class="unfold"
                aria-label={t.details(moveLabel(row.move, offer))}
                aria-expanded={isOpen}
              >
                <span class="chevron" />
                <MoveTiles move={row.move} offer={offer} dora={dora} />
              </button>
              {"tiles" in row.move && row.discard && (
                <small class="then">
                  {t.thenDiscard} <Tile tile={row.discard} />
                </small>
              )}
              {props.markAdvised && row === rows[0] && <span class="badge">{t.advised}</span>}
              {key === played && <span class="badge caution">{t.played}</span>}
              {row.close && row !== rows[0] && <span class="badge close">{t.tooClose}</span>}
              {props.badges?.(row)}
            </div>
          </th>
          <td data-column="win">{formatPercent(row.win, 0)}</td>
          <td data-column="dealIn">
            {formatPercent(row.dealIn, 0)}
            {showsNow && "tile" in row.move && <small>{t.now(formatPercent(row.dealInNow))}</small>}
          </td>
          <td data-column="points">{formatGain(row.points)}</td>
        </tr>
        {isOpen && (
          <tr class="detail-row">
            <td colSpan={COLUMNS.length + 1}>
              <div class="stack advice-detail">
                {props.detail ? props.detail(row) : <AdviceDetail row={row} rows={rows} />}
                {action && (
                  <button type="button" class="button" onClick={() => action.run(row)}>
                    {action.label(row)}
                  </button>
                )}
              </div>
            </td>
          </tr>
        )}
      </Fragment>
    );
  };
  return (
    <table class="figures advice-table">
      <thead>
        <tr>
          <th scope="col">{t.move}</th>
          {COLUMNS.map((id) => (
            <th key={id} scope="col" data-column={id}>
              <Term help={t.columns[id][1] as string}>{t.columns[id][0]}</Term>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.filter((row) => showsAll || !waiting.includes(row)).map(tableRow)}
        {waiting.length > 0 && (
          <tr>
            <td colSpan={COLUMNS.length + 1}>
              <button
                type="button"
                class="unfold more"
                aria-expanded={showsAll}
                onClick={() => setFolds({ unfolded, showsAll: !showsAll })}
              >
                <span class="chevron" />
                {showsAll ? t.fewer : t.more(waiting.length)}
              </button>
            </td>
          </tr>
        )}
      </tbody>
    </table>
  );
}
