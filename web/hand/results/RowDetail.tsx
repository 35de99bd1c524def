import type { DiscardRow, Tile } from "haisai";
import type { JSX } from "preact";
import { WaitReadings } from "../../board/shape/WaitReadings.tsx";
import { haisai } from "../../client/module.ts";
import { keepingFocus } from "../../components/keep-focus.ts";
import { tileText } from "../../i18n/tiles.ts";
import { RowDanger } from "../danger/Reasons.tsx";
import { WaitValueList } from "../score/WaitValues.tsx";
import { afterPlay } from "../state/changes.ts";
import type { HandState } from "../state/store.ts";
import { RowValue } from "../value/cards.tsx";
import { Acceptance } from "./Acceptance.tsx";
import type { Answer } from "./answer.ts";
import { t } from "./messages.ts";
import { Upgrades } from "./Upgrades.tsx";

interface RowDetailProps {
  state: HandState;
  row: DiscardRow;
  answer: Answer;
  /** The discard declares it. */
  riichi?: boolean;
}

/** All that is known of one discard, but for the advice. */
export function RowDetail({
  state,
  row,
  answer: { scoring, search, lens },
  riichi = false,
}: RowDetailProps): JSX.Element {
  const { position, standardOnly, danger } = state;
  const after = haisai.discard(position, row.tile);
  const waitValues = scoring?.afterDiscard.get(row.tile);
  const play = (draw?: Tile): void => {
    // The row is gone after this, and the new answer starts at the top.
    if (state.act(() => afterPlay(state, { discard: row.tile, riichi, draw }))) scrollTo(0, 0);
  };
  return (
    <>
      <div class="row">
        <button type="button" class="button" onClick={(event) => keepingFocus(event, play)}>
          {(riichi ? t.playRiichi : t.playDiscard)(tileText(row.tile))}
        </button>
        <small>{t.tapToDraw}</small>
      </div>
      <Acceptance prospect={row} onDraw={play} />
      {row.shanten === 0 && <WaitReadings analysis={haisai.analyze(after, { standardOnly })} />}
      {waitValues && <WaitValueList values={waitValues} />}
      {search && <RowValue state={state} tile={row.tile} search={search} isInList={lens === "value"} />}
      {danger && <RowDanger state={state} danger={danger} tile={row.tile} />}
      <Upgrades position={after} standardOnly={standardOnly} />
    </>
  );
}
