// The other players of the table that a reading is about.
import type { Inspection, Wind } from "haisai";
import { type OtherSide, otherSeats, otherSides } from "../../board/winds.ts";

/** In the order of play, from the player's right. */
export const opponentSeats = ({ seat, rules }: Inspection): Wind[] => otherSeats(seat, rules.players);

/** Undefined for the player's own seat. */
export const sideOf = (seat: Wind, layout: Inspection): OtherSide | undefined =>
  otherSides(layout.rules.players)[opponentSeats(layout).indexOf(seat)];
