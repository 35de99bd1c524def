// From one reading and what the user does, the next address. Each throws the core's refusal.
import type { Assumption, Edit, Inspection, Move, Position, Tile, Wind } from "haisai";
import { plain } from "../../board/Tile.tsx";
import { concealedOf, textOf, tilesOf } from "../../board/tile-text.ts";
import { haisai } from "../../client/module.ts";
import { hrefOf, type Params } from "../../state/address.ts";
import { type HandLink, type View, writeLink } from "./link.ts";
import { hasTiles, type Reading } from "./reading.ts";
import { turnOf } from "./turn.ts";

export interface Next {
  params: Params;
  /** The table that a new hand has swept away. */
  oldSituation?: HandLink | undefined;
  /** How doubtful notation was read. */
  assumed?: readonly Assumption[] | undefined;
}

export interface Change {
  /** Made by the core, which keeps the marks and sources right. */
  edit?: Edit;
  /** Laid over the position afterwards. */
  set?: Partial<Position>;
  standardOnly?: boolean;
  unpassed?: HandLink["unpassed"];
  view?: Partial<View>;
}

export function afterChange(state: Reading, { edit, set, ...rest }: Change): Next {
  const entered = { ...(edit ? haisai.edit(state.entered, edit) : state.entered), ...set };
  const unpassed = { ...state.unpassed, ...rest.unpassed };
  if (edit?.type === "swap") [unpassed[edit.seat], unpassed[edit.other]] = [unpassed[edit.other], unpassed[edit.seat]];
  const link = {
    entered,
    standardOnly: rest.standardOnly ?? state.standardOnly,
    unpassed,
    // In a hand that is being corrected, the next tile is no draw.
    view: { ...state.view, ...(state.view.played && edit?.type === "hand" && { played: "1" as const }), ...rest.view },
  };
  return { params: paramsAfter(state, link, 0) };
}

/** Some of these, in this order. */
export interface Play {
  /** Lets the tile on offer go. A draw does that too. */
  pass?: boolean;
  /** The chi, pon or kan that takes these from the hand. */
  call?: { type: Move["type"]; tiles: readonly Tile[] };
  discard?: Tile;
  /** The discard declares it. */
  riichi?: boolean;
  draw?: Tile | undefined;
}

export function afterPlay(state: Reading, { pass, call, discard, riichi, draw }: Play): Next {
  // The other rivers now fall behind, and could no longer show what has passed so far.
  let entered: Position = { ...state.position, seen: state.entered.seen, ...(riichi && { declaring: true }) };
  if (pass) entered = haisai.edit(entered, { type: "pass" });
  if (call) entered = haisai.edit(entered, { type: "claim", tiles: call.tiles.join("") });
  if (discard) entered = haisai.edit(entered, { type: "discard", tile: discard });
  if (draw) entered = haisai.edit(entered, { type: "draw", tile: draw, replacement: state.view.played === "kan" });
  const played = call?.type === "kan" ? "kan" : call || draw ? "1" : "draw";
  const view: View = { ...state.view, turn: state.turn?.now, played };
  return { params: paramsAfter(state, { ...state, entered, view }, discard ? 1 : 0) };
}

/** Whichever of them came last. */
const tilesIn = (layout: Inspection): string => JSON.stringify([concealedOf(layout).toSorted(), layout.calls]);

function paramsAfter(state: Reading, link: HandLink, discarded: number): Params {
  const layout = haisai.inspect(link.entered);
  const isSameHand = concealedOf(layout).join() === concealedOf(state.layout).join();
  const params = writeLink({
    ...link,
    unpassed: stillStruck(link),
    view: {
      ...link.view,
      turn: turnAfter(state, link, layout, discarded),
      ...(tilesIn(layout) !== tilesIn(state.layout) && { win: undefined, ura: undefined }),
      ...(!isSameHand && { open: undefined, back: false }),
    },
  });
  // Choosing a wind or a rule leaves the example in its place.
  return state.isExample && !hasTiles(link.entered) && !link.standardOnly ? { ...params, q: undefined } : params;
}

/** A turn chosen on the slider moves on with each draw, until longer rivers overtake it. */
function turnAfter(
  state: Reading,
  { entered, view }: HandLink,
  layout: Inspection,
  discarded: number,
): number | undefined {
  if (view.turn === undefined || (state.isExample && !entered.hand)) return undefined;
  const draws = Number(layout.room === 0) - Number(state.layout.room === 0) + discarded;
  const chosen = Math.max(0, view.turn + draws);
  const [before, after] = [state.turn, turnOf(entered, layout, { ...view, turn: chosen })];
  if (!after) return chosen;
  const isOvertaken = before !== undefined && after.usual > Math.max(after.now, before.usual + draws);
  return isOvertaken || after.now === after.usual ? undefined : after.now;
}

/** A correction ends with the worked-out tile that it corrects. */
function stillStruck({ entered, unpassed }: HandLink): HandLink["unpassed"] {
  if (!Object.values(unpassed).some(Boolean)) return {};
  const { workedOut, misfit } = haisai.settle(entered);
  const kept = Object.entries(unpassed).map(([seat, text]) => [
    seat,
    textOf(tilesOf(text).filter((tile) => workedOut[seat as Wind].includes(plain(tile)))),
  ]);
  return misfit ? unpassed : Object.fromEntries(kept);
}

/** A new hand on a clean table, under the same rules. */
export function withNewHand(state: Reading, hand: Position, standardOnly = state.standardOnly): Next {
  const { pay, goal, detours, sort } = state.view;
  const onCleanSituation = (own: Position): Params =>
    writeLink({
      entered: { ...own, rules: state.entered.rules },
      standardOnly,
      unpassed: {},
      view: { pay, goal, detours, sort },
    });
  const oldSituation = {
    ...state,
    standardOnly,
    view: { ...state.view, open: undefined, back: false },
  };
  const wasClean = hrefOf(writeLink(oldSituation)) === hrefOf(onCleanSituation({ hand: state.entered.hand }));
  return { params: onCleanSituation(hand), oldSituation: wasClean ? undefined : oldSituation };
}

export function withOldSituation(state: Reading, { entered, ...old }: HandLink): Next {
  const situation = haisai.edit(entered, { type: "hand", tiles: state.entered.hand });
  const view = { ...old.view, win: undefined, ura: undefined };
  return { params: writeLink({ ...old, view, entered: situation, standardOnly: state.standardOnly }) };
}
