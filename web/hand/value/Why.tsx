// What lies behind a row's figures, alone or beside another row's.

import type { Tile as TileName, UsefulDraw, ValueExplanation, ValueRow } from "haisai";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { yakuGloss, yakuName } from "../../board/score/yaku-names.ts";
import { Tile, Tiles } from "../../board/Tile.tsx";
import { Bar } from "../../components/controls.tsx";
import { Term } from "../../components/Term.tsx";
import { formatInteger, formatPercent } from "../../i18n/numbers.ts";
import { tileLabel } from "../../i18n/tiles.ts";
import { FIGURES, figuresOf, figureText, rankedRows } from "./figures.tsx";
import { t } from "./messages.ts";
import { type Search, useExplanations } from "./search.ts";
import styles from "./Why.module.css";

interface ShareListProps<Item> {
  title: JSX.Element;
  unit: string;
  rows: readonly ValueRow[];
  /** A list for each row. */
  lists: readonly (readonly Item[])[];
  idOf(item: Item): string;
  name(item: Item): ComponentChildren;
  lead?(item: Item): ComponentChildren;
  /** How many lines show before the rest are asked for. */
  first: number;
}

/** The items of one or two rows, a line each, the largest share first. */
function ShareList<Item extends { share: number }>(props: ShareListProps<Item>): JSX.Element | null {
  const [showsAll, setShowsAll] = useState(false);
  const lines = new Map<string, Item>();
  for (const item of props.lists.flat().toSorted((a, b) => b.share - a.share)) {
    if (!lines.has(props.idOf(item))) lines.set(props.idOf(item), item);
  }
  if (lines.size === 0) return null;
  const all = [...lines].slice(0, 5 * props.first);
  const shown = showsAll || all.length <= props.first + 1 ? all : all.slice(0, props.first);
  return (
    <div>
      <table class={`figures ${styles.shares}`}>
        <thead>
          <tr>
            <th scope="col">{props.title}</th>
            {props.rows.map(({ tile }) => (
              <th key={tile} scope="col">
                {props.rows.length > 1 && tile ? <Tile tile={tile} /> : props.unit}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map(([id, named]) => (
            <tr key={id}>
              <th scope="row">{props.name(named)}</th>
              {props.lists.map((list, place) => {
                const item = list.find((each) => props.idOf(each) === id);
                return (
                  <td key={place}>
                    <span class={styles.shareCell}>
                      {item && props.lead?.(item)}
                      {item ? <Bar share={item.share}>{formatPercent(Number(item.share.toFixed(6)), 0)}</Bar> : "–"}
                    </span>
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      {shown.length < all.length && (
        <button type="button" class="button quiet" onClick={() => setShowsAll(true)}>
          {t.showAll(all.length - shown.length)}
        </button>
      )}
    </div>
  );
}

function NextDiscard({ draw }: { draw: UsefulDraw }): JSX.Element {
  if (!draw.discard) return <small>{t.winsNow}</small>;
  return (
    <>
      <small class={styles.then}>{draw.swap ? t.swap : t.thenDiscard}</small>
      <Tile tile={draw.discard} />
    </>
  );
}

function Shares({ rows, found }: { rows: readonly ValueRow[]; found: readonly ValueExplanation[] }): JSX.Element {
  return (
    <div class={styles.whyTables}>
      <ShareList
        title={
          <Term entry="acceptance" help={t.usefulDrawsHelp}>
            {t.usefulDraws}
          </Term>
        }
        unit={t.shareOfValue}
        rows={rows}
        lists={found.map(({ draws }) => draws)}
        idOf={(draw) => draw.tile}
        name={(draw) => (
          <>
            <Tile tile={draw.tile} /> <small>×{draw.left}</small>
          </>
        )}
        lead={(draw) => <NextDiscard draw={draw} />}
        first={8}
      />
      <div class="stack">
        <ShareList
          title={<Term help={t.waitsHelp}>{t.waits}</Term>}
          unit={t.shareOfWins}
          rows={rows}
          lists={found.map(({ waits }) => waits)}
          idOf={(wait) => wait.tiles.join()}
          name={(wait) => <Tiles tiles={wait.tiles} wrap />}
          first={4}
        />
        <ShareList
          title={
            <Term entry="yaku" help={t.yakuHelp}>
              {t.yaku}
            </Term>
          }
          unit={t.shareOfWins}
          rows={rows}
          lists={found.map(({ yaku }) => yaku)}
          idOf={(yaku) => yaku.key}
          name={({ key }) => <span title={yakuGloss(key)}>{yakuName(key)}</span>}
          first={5}
        />
      </div>
    </div>
  );
}

function SideBySide({ rows, search }: { rows: readonly ValueRow[]; search: Search }): JSX.Element {
  const perWin = (row: ValueRow): string => {
    const { win, value } = figuresOf(row, search);
    return win > 0 ? formatInteger(value / win) : "–";
  };
  return (
    <table class={`figures ${styles.sideBySide}`}>
      <thead>
        <tr>
          {[t.discard, ...FIGURES.map((figure) => t.figures[figure]), t.perWin].map((header) => (
            <th key={header} scope="col">
              {header}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.tile}>
            <th scope="row">{row.tile && <Tile tile={row.tile} />}</th>
            {FIGURES.map((figure) => (
              <td key={figure}>{figureText(figure, row, search)}</td>
            ))}
            <td>{perWin(row)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Why({ row, search }: { row: ValueRow; search: Search }): JSX.Element {
  const [rival, setRival] = useState<TileName>();
  const others = rankedRows(search).filter((other) => other !== row);
  const rows = [row, ...others.filter((other) => other.tile === rival)];
  const { explanations, isStale } = useExplanations(
    search,
    rows.map(({ tile }) => tile),
  );
  const found = explanations.filter((each) => each !== undefined);
  return (
    <div class={`stack ${styles.why}`} aria-busy={isStale}>
      {others.length > 0 && (
        <div class={styles.rivals}>
          <small>{t.compareWith}</small>
          {others.map(
            ({ tile }) =>
              tile && (
                <button
                  key={tile}
                  type="button"
                  aria-label={t.compare(tileLabel(tile))}
                  aria-pressed={tile === rival}
                  onClick={() => setRival(tile === rival ? undefined : tile)}
                >
                  <Tile tile={tile} silent />
                </button>
              ),
          )}
        </div>
      )}
      {rows.length > 1 && <SideBySide rows={rows} search={search} />}
      {found.length === 0 && <p class="note">{t.searching}</p>}
      {found.length > 0 && <Shares rows={rows.filter((_, place) => explanations[place])} found={found} />}
      {found.length > 0 && found.every(({ waits }) => waits.length === 0) && <p class="note">{t.noWin}</p>}
      {rows.some(({ leftOut }) => leftOut === "most-draws") && <p class="note">{t.sampled}</p>}
    </div>
  );
}
