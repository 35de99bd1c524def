import type { Wind } from "haisai";

export const WINDS: readonly Wind[] = ["E", "S", "W", "N"];

/** The other three seats in the order of play, from the right of `mine`. */
export const otherSeats = (mine: Wind): Wind[] =>
  [1, 2, 3].map((step) => WINDS[(WINDS.indexOf(mine) + step) % WINDS.length] as Wind);
