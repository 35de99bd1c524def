// The adviser's table in the Hand view, with what the rest of the core knows of each move under its row.

import type { AdviceRow, DiscardRow, Move } from "haisai";
import type { JSX } from "preact";
import { AdviceDetail, PlaceChances } from "../../board/advice/AdviceDetail.tsx";
import { AdviceList } from "../../board/advice/AdviceList.tsx";
import { costText, formatGain } from "../../board/advice/figures.ts";
import { t as advice } from "../../board/advice/messages.ts";
import { moveText } from "../../board/advice/moves.ts";
import { Tiles } from "../../board/Tile.tsx";
import { keepingFocus } from "../../components/keep-focus.ts";
import { formatPercent } from "../../i18n/numbers.ts";
import { tileText } from "../../i18n/tiles.ts";
import { tablePanelOpen } from "../input/targets.ts";
import { t as words } from "../messages.ts";
import type { Answer } from "../results/answer.ts";
import { foldsInLink } from "../results/folds.ts";
import { RowBadges } from "../results/RowBadges.tsx";
import { RowDetail } from "../results/RowDetail.tsx";
import { takingTheWin } from "../score/totals.ts";
import { afterPlay } from "../state/changes.ts";
import type { Reading } from "../state/reading.ts";
import type { HandState } from "../state/store.ts";
import styles from "./Advice.module.css";
import { t } from "./messages.ts";
import { RiichiOrNot } from "./RiichiOrNot.tsx";

/** With every row that is too close to call, however many. */
const ROWS_IN_SIGHT = 5;

function assumedLine({ turn, entered, advice: found }: Reading): string | undefined {
  const assumed = [
    turn?.isAssumed && found && t.assumptions.turn(turn.now, found.tilesLeft),
    !entered.scores && t.assumptions.scores,
    !entered.opponents?.length && t.assumptions.opponents,
  ].filter((each) => typeof each === "string");
  return assumed.length > 0 ? t.assumed(assumed) : undefined;
}

function Assumed({ state }: { state: Reading }): JSX.Element | null {
  const line = assumedLine(state);
  const openSituation = (): void => {
    tablePanelOpen.value = true;
    requestAnimationFrame(() => {
      document.querySelector(".table-panel")?.scrollIntoView({ block: "start" });
      document.querySelector<HTMLElement>(".table-panel > summary")?.focus({ preventScroll: true });
    });
  };
  return line ? (
    <p class={`note ${styles.assumed}`}>
      {line}{" "}
      <button type="button" class="button quiet" onClick={openSituation}>
        {t.change}
      </button>
    </p>
  ) : null;
}

/** What a call, a kan or a pass leaves. */
function Leaves({ row }: { row: AdviceRow }): JSX.Element | null {
  if (row.shanten === null) return null;
  const shanten = advice.shanten(row.shanten);
  return (
    <p class={`row ${styles.leaves}`}>
      {row.discard
        ? t.afterCall(tileText(row.discard), shanten, row.left)
        : t.afterMove(words.shanten(row.shanten), row.left)}
      <Tiles tiles={row.accepts} wrap />
    </p>
  );
}

/** Makes a call or a pass, and shows the position after it. */
export function PlayOn({ state, move }: { state: HandState; move: Move }): JSX.Element | null {
  if (move.type !== "pass" && !("tiles" in move)) return null;
  const play = (): void => {
    // The row is gone after this, and the new answer starts at the top.
    if (state.act(() => afterPlay(state, "tiles" in move ? { call: move } : { pass: true }))) scrollTo(0, 0);
  };
  return (
    <div class="row">
      <button type="button" class="button" onClick={(event) => keepingFocus(event, play)}>
        {t.playOn(moveText(move, state.position.offer))}
      </button>
    </div>
  );
}

interface AdviceProps {
  state: HandState;
  answer: Answer;
  rows: readonly AdviceRow[];
}

export function Advice({ state, answer, rows }: AdviceProps): JSX.Element {
  const { layout, position } = state;
  const discardOf = ({ move }: AdviceRow): DiscardRow | undefined =>
    answer.analysis.discards.find(({ tile }) => "tile" in move && tile === move.tile);
  const badges = (row: AdviceRow): JSX.Element | undefined => {
    const discard = discardOf(row);
    // In a fold nearly every row steps back, so only the first says so, and then those that differ from it.
    const usual = row === rows[0] ? undefined : (rows[0]?.shanten ?? undefined);
    return discard && <RowBadges row={discard} answer={answer} usual={usual} riichi={row.move.type === "riichi"} />;
  };
  const detail = (row: AdviceRow): JSX.Element => {
    const discard = discardOf(row);
    const win = row.move.type === "win" && takingTheWin(state);
    if (win) {
      return (
        <>
          <p>{win}</p>
          <PlaceChances places={row.places} />
        </>
      );
    }
    return (
      <>
        <AdviceDetail row={row} rows={rows} offer={position.offer} />
        {discard ? (
          <RowDetail state={state} row={discard} answer={answer} riichi={row.move.type === "riichi"} />
        ) : (
          <>
            <Leaves row={row} />
            <PlayOn state={state} move={row.move} />
          </>
        )}
      </>
    );
  };
  return (
    <>
      <RiichiOrNot rows={rows} dora={layout.dora} />
      <AdviceList
        rows={rows}
        goal={state.goal.name}
        offer={position.offer}
        dora={layout.dora}
        limit={Math.max(ROWS_IN_SIGHT, rows.findLastIndex(({ close }) => close) + 1)}
        badges={badges}
        control={foldsInLink(
          state,
          rows.map(({ move }) => move),
        )}
        detail={detail}
      />
      <Assumed state={state} />
    </>
  );
}

/** For the result copied as text. */
export function adviceLines(state: Reading): string[] {
  const { win, dealIn, points } = advice.columns;
  const lines = (state.advice?.rows ?? []).map((row) => {
    const now = "tile" in row.move ? ` (${advice.now(formatPercent(row.dealInNow))})` : "";
    const figures = [
      `${win[0]} ${formatPercent(row.win, 0)}`,
      `${dealIn[0]} ${formatPercent(row.dealIn, 0)}${now}`,
      `${points[0]} ${formatGain(row.points)}`,
      ...(row.cost > 0 ? [costText(row.cost)] : []),
    ];
    return `${moveText(row.move, state.position.offer)}: ${figures.join(" | ")}`;
  });
  return lines.length > 0 ? lines.concat(assumedLine(state) ?? []) : [];
}
