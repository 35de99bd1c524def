import type { DiscardRow, Tile } from "haisai";
import type { JSX } from "preact";
import { keepingFocus } from "../../components/keep-focus.ts";
import { haisai } from "../../core/module.ts";
import { tileText } from "../../i18n/tiles.ts";
import { WaitReadings } from "../../table/shape/WaitReadings.tsx";
import { RowDanger } from "../danger/Reasons.tsx";
import type { Scoring } from "../score/scoring.ts";
import { WaitValueTable } from "../score/WaitValues.tsx";
import { afterPlay } from "../state/changes.ts";
import type { HandState } from "../state/store.ts";
import { rowOf } from "../value/figures.tsx";
import type { Search } from "../value/search.ts";
import { Why } from "../value/Why.tsx";
import { Acceptance } from "./Acceptance.tsx";
import { t } from "./messages.ts";
import { Upgrades } from "./Upgrades.tsx";

interface RowDetailProps {
  state: HandState;
  row: DiscardRow;
  scoring: Scoring | undefined;
  search: Search | undefined;
}

export function RowDetail({ state, row, scoring, search }: RowDetailProps): JSX.Element {
  const { position, standardOnly, danger } = state;
  const after = haisai.discard(position, row.tile);
  const waitValues = scoring?.afterDiscard.get(row.tile);
  const valueRow = search && rowOf(search, row.tile);
  const play = (draw?: Tile): void => {
    // The row is gone after this, and the new answer starts at the top.
    if (state.act(() => afterPlay(state, { discard: row.tile, draw }))) scrollTo(0, 0);
  };
  return (
    <div class="stack row-detail">
      <div class="row">
        <button type="button" class="button primary" onClick={(event) => keepingFocus(event, play)}>
          {t.playDiscard(tileText(row.tile))}
        </button>
        <small>{t.tapToDraw}</small>
      </div>
      <Acceptance prospect={row} onDraw={play} />
      {row.shanten === 0 && <WaitReadings analysis={haisai.analyze(after, { standardOnly })} />}
      {waitValues && <WaitValueTable values={waitValues} />}
      {valueRow && <Why row={valueRow} search={search} />}
      {danger && <RowDanger position={position} danger={danger} tile={row.tile} />}
      <Upgrades position={after} standardOnly={standardOnly} />
    </div>
  );
}
