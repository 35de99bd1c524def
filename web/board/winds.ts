import type { Wind } from "haisai";

export const WINDS: readonly Wind[] = ["E", "S", "W", "N"];

/** Those in play. */
export const seatsOf = (players: number): Wind[] => WINDS.slice(0, players);

/** Where another player sits, as one sees it. */
export type OtherSide = "right" | "across" | "left";

/** In the order of play. With three players nobody sits across. */
export const otherSides = (players: number): OtherSide[] =>
  players === 3 ? ["right", "left"] : ["right", "across", "left"];

/** The other seats in the order of play, from the right of `mine`. */
export const otherSeats = (mine: Wind, players = WINDS.length): Wind[] =>
  otherSides(players).map((_, place) => WINDS[(WINDS.indexOf(mine) + place + 1) % players] as Wind);
