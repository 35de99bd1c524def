// The solo value outside its table: under a row, and of hands that have no discard to choose.

import type { Tile as TileName, WayScore } from "haisai";
import type { JSX } from "preact";
import { headline } from "../../board/score/wording.ts";
import { Tile } from "../../board/Tile.tsx";
import { Fold } from "../../components/Fold.tsx";
import { Term } from "../../components/Term.tsx";
import handStyles from "../hand.module.css";
import { chooseLens } from "../results/lens.ts";
import type { HandState } from "../state/store.ts";
import { Controls, LeftOut } from "./Controls.tsx";
import styles from "./cards.module.css";
import { choiceText, FIGURES, Figure, rankedRows, rowOf } from "./figures.tsx";
import { t } from "./messages.ts";
import type { Search } from "./search.ts";
import { TurnChart } from "./TurnChart.tsx";
import { Why } from "./Why.tsx";

interface RowValueProps {
  state: HandState;
  tile: TileName;
  search: Search;
  /** The table has the figures and their controls already. */
  isInList: boolean;
}

export function RowValue({ state, tile, search, isInList }: RowValueProps): JSX.Element {
  const row = rowOf(search, tile);
  const why = row && <Why row={row} search={search} />;
  if (isInList) return <>{why}</>;
  const summary = (
    <>
      {t.solo}
      <small class={handStyles.summaryNote}>
        {FIGURES.map((figure) => (
          <span key={figure} data-figure={figure}>
            {t.figures[figure]} <Figure figure={figure} tile={tile} search={search} />
          </span>
        ))}
      </small>
    </>
  );
  return (
    <Fold key={Boolean(search.failure)} class={styles.rowValue} summary={summary} startOpen={Boolean(search.failure)}>
      <p class="note">{t.alone}</p>
      <Controls state={state} search={search} />
      <LeftOut search={search} />
      {why}
    </Fold>
  );
}

function ValueOfWaiting({ state, search }: { state: HandState; search: Search }): JSX.Element {
  const row = rowOf(search, null);
  const showsChoice = state.analysis?.shanten === 0 && state.layout.calls.every((call) => call.closed);
  return (
    <>
      <p class="note">
        {t.alone} {row && showsChoice && <span class="badge">{choiceText(row, search)}</span>}
      </p>
      <dl class={styles.valueSummary}>
        {FIGURES.map((figure) => (
          <div key={figure} data-figure={figure}>
            <dt>
              <Term help={t.help[figure]}>{t.figures[figure]}</Term>
            </dt>
            <dd>
              <Figure figure={figure} tile={null} search={search} />
            </dd>
          </div>
        ))}
      </dl>
      <Controls state={state} search={search} />
      <LeftOut search={search} />
      <Fold summary={t.why}>
        {row && <Why row={row} search={search} />}
        <TurnChart search={search} />
      </Fold>
    </>
  );
}

/** Of 3n+1 tiles. It is searched only while it is open. */
export function HandValue({ state, search }: { state: HandState; search: Search | undefined }): JSX.Element {
  const onToggle = (isOpen: boolean): void => chooseLens(state, isOpen ? "value" : "advice");
  return (
    <Fold class="card hand-value" summary={t.solo} control={{ isOpen: search !== undefined, onToggle }}>
      {search && <ValueOfWaiting state={state} search={search} />}
    </Fold>
  );
}

/** Of a complete hand, whose score card gives `tsumo`. */
export function WinOrPlayOn({ tsumo, search }: { tsumo: WayScore; search: Search }): JSX.Element {
  const [best] = rankedRows(search);
  return (
    <section class="card stack win-or-play">
      <h2>{t.winOrPlay}</h2>
      <dl class={styles.valueSummary}>
        <div>
          <dt>{t.winNow}</dt>
          <dd>{headline(tsumo)}</dd>
        </div>
        <div>
          <dt>
            <Term help={t.playOnNote}>{t.playOn}</Term> {best?.tile && <Tile tile={best.tile} />}
          </dt>
          <dd>
            <Figure figure="value" tile={best?.tile ?? null} search={search} />
          </dd>
        </div>
      </dl>
    </section>
  );
}
