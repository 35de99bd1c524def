// The value of hands that have no choice of discard to make.
import type { WayScore } from "haisai";
import type { JSX } from "preact";
import { Fold } from "../../components/Fold.tsx";
import { Term } from "../../components/Term.tsx";
import { headline } from "../../table/score/wording.ts";
import { Tile } from "../../table/Tile.tsx";
import type { HandState } from "../state/store.ts";
import { Controls, LeftOut } from "./Controls.tsx";
import { choiceText, FIGURES, Figure, rankedRows, rowOf } from "./figures.tsx";
import { t } from "./messages.ts";
import type { Search } from "./search.ts";
import { TurnChart } from "./TurnChart.tsx";
import { Why } from "./Why.tsx";

/** Of 3n+1 tiles. */
export function HandValue({ state, search }: { state: HandState; search: Search }): JSX.Element {
  const row = rowOf(search, null);
  const showsChoice = state.analysis?.shanten === 0 && state.layout.calls.every((call) => call.closed);
  return (
    <section class="card stack hand-value">
      <div class="card-head">
        <h2>{t.handValue}</h2>
        {row && showsChoice && <span class="badge">{choiceText(row, search)}</span>}
      </div>
      <dl class="value-summary">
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
    </section>
  );
}

/** Of a complete hand, whose score card gives `tsumo`. */
export function WinOrPlayOn({ tsumo, search }: { tsumo: WayScore; search: Search }): JSX.Element {
  const [best] = rankedRows(search);
  return (
    <section class="card stack win-or-play">
      <h2>{t.winOrPlay}</h2>
      <dl class="value-summary">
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
