// A game is its events in the mjai protocol. Players are numbered 0 to 3 in turn order.
import type { Wind } from "../tiles/position.js";

/** mjai's name of a tile: "1m", "5mr" (a red five), "E", "S", "W", "N", "P", "F", "C"; "?" where a log hides it. */
export type Pai = string;

export interface StartGame {
  type: "start_game";
  names?: string[] | undefined;
  /** The player from whose seat the log was written. */
  id?: number | undefined;
}

/** The first sets the table. In a later one, the referee works out whatever is absent. */
export interface StartKyoku {
  type: "start_kyoku";
  bakaze?: Wind | undefined;
  /** From 1. */
  kyoku?: number | undefined;
  honba?: number | undefined;
  /** The riichi sticks left from earlier rounds. */
  kyotaku?: number | undefined;
  oya?: number | undefined;
  scores?: number[] | undefined;
  dora_marker: Pai;
  /** Thirteen tiles for each player. */
  tehais: Pai[][];
}

/** One for each winner; `target` is `actor` for a tsumo. */
export interface Hora {
  type: "hora";
  actor: number;
  target: number;
  ura_markers?: Pai[] | undefined;
  /** With the honba and the sticks that the winner takes, but without the 1,000 that a riichi cost. */
  deltas?: number[] | undefined;
}

export interface Ryukyoku {
  type: "ryukyoku";
  /** "fanpai", "nagashimangan", "kyushukyuhai", "sufonrenta", "suchareach", "sukaikan" or "sanchaho". */
  reason?: string | undefined;
  deltas?: number[] | undefined;
  tenpais?: boolean[] | undefined;
}

export type Event =
  | StartGame
  | StartKyoku
  | { type: "tsumo"; actor: number; pai: Pai }
  | { type: "dahai"; actor: number; pai: Pai; tsumogiri: boolean }
  | { type: "chi" | "pon" | "daiminkan"; actor: number; target: number; pai: Pai; consumed: Pai[] }
  | { type: "kakan"; actor: number; pai: Pai; consumed: Pai[] }
  | { type: "ankan"; actor: number; consumed: Pai[] }
  | { type: "reach" | "reach_accepted"; actor: number }
  | { type: "dora"; dora_marker: Pai }
  | Hora
  | Ryukyoku
  | { type: "end_kyoku" }
  | { type: "end_game" };
