// What a tap on the picker does, by the chosen target.

import { signal } from "@preact/signals";
import type { Tile, Wind } from "haisai";
import type { ComponentChildren } from "preact";
import { plain, Tiles } from "../../board/Tile.tsx";
import { callText } from "../../board/tile-text.ts";
import type { OtherSide } from "../../board/winds.ts";
import { attempt, haisai } from "../../client/module.ts";
import { Segmented } from "../../components/controls.tsx";
import { tileText } from "../../i18n/tiles.ts";
import { afterChange, afterPlay, type Change } from "../state/changes.ts";
import { opponentSeats, sideOf } from "../state/seats.ts";
import type { HandState } from "../state/store.ts";
import { Entered, expectsRiichi } from "./Entry.tsx";
import { changeTo, discarderOf, playerIn, textIn } from "./entries.ts";
import { t } from "./messages.ts";
import { Norths } from "./Norths.tsx";
import styles from "./picker-parts.module.css";
import { chooseTarget, discarderSide, HAND, pickerOpen, type Target } from "./targets.ts";

export interface Picking {
  /** Why the tile can't be picked now. */
  obstacle(tile: Tile): string | undefined;
  add(tile: Tile): void;
  /** Beside the picker's tiles: what has been entered, and its controls. */
  tray?: ComponentChildren;
}

const CALL_TYPES = ["run", "triplet", "kan", "closedKan"] as const;
const callType = signal<(typeof CALL_TYPES)[number]>("run");
const begun = signal<readonly Tile[]>([]);

/** Returns whether a half-entered call was there to cancel. */
export function cancelCall(): boolean {
  const wasBegun = begun.peek().length > 0;
  if (wasBegun) begun.value = [];
  return wasBegun;
}

function pickingCall(state: HandState, target: Target): Picking {
  const seat = target.seat ?? state.layout.seat;
  const types = CALL_TYPES.filter((each) => each !== "run" || state.layout.rules.players !== 3);
  const type = types.includes(callType.value) ? callType.value : "triplet";
  const steps = haisai.callChoices(state.entered, { seat, type, begun: begun.value.join("") });
  const stepFor = (tile: Tile) => steps.find(({ pick }) => pick === tile);
  const whyNot = (tile: Tile): string => {
    const player = playerIn(state.entered, target.seat);
    if (player.riichi !== undefined && type !== "closedKan") return t.noCall.inRiichi;
    if (type === "run" && tile[1] === "z") return t.noCall.honour;
    if (begun.value.length > 0) return t.noCall.notInRun(tileText(tile));
    return (target.seat || state.isExample || state.layout.room >= 3 ? t.noCall.tooFew : t.noCall.notHeld)(
      tileText(tile),
    );
  };
  return {
    obstacle: (tile) => (stepFor(tile) ? undefined : whyNot(tile)),
    add(tile) {
      const { tiles = [], whole } = stepFor(tile) ?? {};
      begun.value = whole ? [] : tiles;
      if (!whole) return;
      const change: Change = { edit: { type: "call", seat, tiles: callText({ tiles, closed: type === "closedKan" }) } };
      if (state.change(change) && !target.seat) chooseTarget(HAND);
    },
    tray: (
      <>
        <Segmented
          label={t.callType}
          hideLabel
          choices={types.map((value) => ({ value, label: t.callTypes[value] }))}
          value={type}
          onChange={(chosen) => {
            cancelCall();
            callType.value = chosen;
          }}
        />
        <div class={`row ${styles.callProgress}`}>
          <Tiles tiles={begun.value} />
          {begun.value.length > 0 ? (
            <button type="button" class="button" onClick={cancelCall}>
              {t.cancel}
            </button>
          ) : (
            <small>{t.callHints[type === "run" ? "run" : "other"]}</small>
          )}
        </div>
        {target.seat && <Entered state={state} target={target} />}
        <Norths state={state} seat={target.seat} />
      </>
    ),
  };
}

function whyNone(state: HandState, tile: Tile): string {
  if (tile === plain(tile)) return t.noneLeft(tileText(tile));
  return state.layout.rules.redFives ? t.redSeen : t.noRedFives;
}

/** Each tap puts its tile in place of the last, so that one after another can be tried. */
function pickingOffer(state: HandState, target: Target, left: Record<Tile, number>): Picking {
  const seats = opponentSeats(state.layout);
  const offering = (tile: Tile) => afterChange(state, changeTo(state, target, tile));
  const chooseDiscarder = (seat: Wind): void => {
    const tile = state.entered.offer?.tile;
    discarderSide.value = sideOf(seat, state.layout);
    if (tile) state.change({ edit: { type: "offer", seat, tile } });
  };
  return {
    // The last copy may be the one on offer already, or the end of that player's river.
    obstacle: (tile) => (left[tile] || attempt(() => offering(tile)).value ? undefined : whyNone(state, tile)),
    add: (tile) => state.act(() => offering(tile)),
    tray: (
      <>
        <Segmented
          label={t.discarder}
          hideLabel
          choices={seats
            .map((value) => ({ value, label: t.sides[sideOf(value, state.layout) as OtherSide] }))
            .toReversed()}
          value={discarderOf(state)}
          onChange={chooseDiscarder}
        />
        {state.entered.offer ? <Entered state={state} target={target} /> : <small>{t.hints.offer}</small>}
      </>
    ),
  };
}

function hintFor(state: HandState, target: Target): string | undefined {
  const { field, seat } = target;
  if (field === "hand" || field === "calls") return undefined;
  if (!seat) return field === "river" && state.entered.river ? undefined : t.hints[field];
  if (field === "passed") return t.opponentHints.passed;
  if (playerIn(state.entered, seat).riichi !== undefined) return undefined;
  return expectsRiichi({ state, target }) ? t.opponentHints.riichi : t.opponentHints.river;
}

export function pickingFor(state: HandState, target: Target, left: Record<Tile, number>): Picking {
  const { field, seat } = target;
  if (field === "calls") return pickingCall(state, target);
  if (field === "offer") return pickingOffer(state, target, left);
  const adding = (tile: Tile): Change => changeTo(state, target, textIn(state, target) + tile);
  // A passed tile is counted in a river already, and a called one in its call.
  const isCountedElsewhere = (tile: Tile): boolean => {
    if (field !== "river") return field === "passed";
    const { value } = attempt(() => haisai.edit(state.entered, adding(tile).edit as NonNullable<Change["edit"]>));
    const calledIn = (position = state.entered): number => playerIn(position, seat).called?.length ?? 0;
    return calledIn(value) > calledIn();
  };
  const hint = hintFor(state, target);
  return {
    obstacle: (tile) => (left[tile] || isCountedElsewhere(tile) ? undefined : whyNone(state, tile)),
    add(tile) {
      // With a tile on offer, or in the middle of playing on, the fourteenth tile is the next draw.
      const awaitsDraw = state.entered.offer || state.view.played === "draw" || state.view.played === "kan";
      const isDraw = field === "hand" && state.turn && !state.layout.drawn && awaitsDraw;
      const isLast = field === "hand" && state.layout.room === 1 && !state.isExample;
      const isDone = state.act(() => (isDraw ? afterPlay(state, { draw: tile }) : afterChange(state, adding(tile))));
      // The hand is full, and on a phone its answer needs the room.
      if (isDone && isLast) pickerOpen.value = false;
    },
    tray: field !== "hand" && (
      <>
        <Entered state={state} target={target} />
        {hint && <small>{hint}</small>}
      </>
    ),
  };
}
