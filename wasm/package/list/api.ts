import type { Refusal } from "../input-error.js";
import type { Form } from "../shape/types.js";

export interface CheckedHand {
  /** From 1, counting blank lines too. */
  line: number;
  /** Sorted, in mpsz. */
  hand: string;
  shanten: number;
  /** Empty unless the hand is complete. */
  forms: Form[];
}

export interface UnreadLine {
  line: number;
  /** The line, or its cell of a table. The refusal's `at` is a place in this. */
  text: string;
  refusal: Refusal;
}

export type CheckedLine = CheckedHand | UnreadLine;

export interface ListApi {
  /** The verdict on each line of a list of hands, given as text or as a file's bytes. */
  checkHands(list: string | Uint8Array): CheckedLine[];
}
