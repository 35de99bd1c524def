// What each target holds as text, and the change that other text makes.
import type { Opponent, Position, Tile, Wind } from "haisai";
import { plain } from "../../board/Tile.tsx";
import { callsOf, handText, textOf, tilesOf } from "../../board/tile-text.ts";
import { haisai } from "../../client/module.ts";
import { windLabel } from "../../i18n/tiles.ts";
import type { Change } from "../state/changes.ts";
import type { Reading } from "../state/reading.ts";
import { opponentSeats, sideOf } from "../state/seats.ts";
import { t } from "./messages.ts";
import { discarderSide, type Target } from "./targets.ts";

/** An opponent's tiles, or without a seat the player's own. */
export function playerIn(position: Position, seat: Wind | undefined): Omit<Opponent, "seat"> {
  if (!seat) return { ...position, calls: handText([], callsOf(position.hand)) };
  return position.opponents?.find((opponent) => opponent.seat === seat) ?? {};
}

/** At first the player on the left, from whom any call can be made. */
export function discarderOf({ entered, layout }: Reading): Wind {
  const seats = opponentSeats(layout);
  return (
    entered.offer?.from ?? seats.find((seat) => sideOf(seat, layout) === discarderSide.value) ?? (seats.at(-1) as Wind)
  );
}

export const labelOf = ({ field, seat }: Target): string =>
  seat ? t.ofOpponent[field](windLabel(seat)) : t.fields[field];

export function textIn(state: Reading, { field, seat }: Target): string {
  if (field === "ura") return state.view.ura ?? "";
  if (field === "offer") return state.entered.offer?.tile ?? "";
  if (field === "hand" || field === "dora" || field === "seen") return state.entered[field] ?? "";
  // Passed tiles show with those that were worked out.
  return playerIn(field === "passed" ? state.position : state.entered, seat)[field] ?? "";
}

export function changeTo(state: Reading, { field, seat }: Target, tiles: string): Change {
  if (field === "hand") return { edit: { type: "hand", tiles } };
  if (field === "dora" || field === "seen") return { set: { [field]: tiles } };
  if (field === "passed") return passedChange(state, seat, tiles);
  if (field === "ura") {
    haisai.scoreSheet(state.position, { riichi: true, ura: tiles });
    return { view: { ura: tiles } };
  }
  if (field === "offer") return { edit: { type: "offer", seat: discarderOf(state), tile: tiles } };
  return { edit: { type: field, seat: seat ?? state.layout.seat, tiles } };
}

const kindsIn = (text: string | undefined): Tile[] => [...new Set(tilesOf(text).map(plain))];
const without = (tiles: readonly Tile[], gone: readonly Tile[]): Tile[] => tiles.filter((tile) => !gone.includes(tile));

/** Keeps only how `text` differs from the worked-out tiles, so that those go on following the rivers. */
function passedChange({ entered, workedOut, layout }: Reading, seat: Wind | undefined, text: string): Change {
  haisai.inspect({ hand: "", passed: text });
  const wanted = kindsIn(text);
  const found = workedOut[seat ?? layout.seat];
  const player = playerIn(entered, seat);
  const passed = textOf(without(wanted, without(found, kindsIn(player.passed))));
  const others = entered.opponents?.filter((opponent) => opponent.seat !== seat) ?? [];
  return {
    set: seat ? { opponents: [...others, { ...player, seat, passed }] } : { passed },
    unpassed: { [seat ?? layout.seat]: textOf(without(found, wanted)) },
  };
}
