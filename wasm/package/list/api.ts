import type { CheckedLine } from "../generated/types.js";

export interface ListApi {
  /** The verdict on each line of a list of hands, given as text or as a file's bytes. */
  checkHands(list: string | Uint8Array): CheckedLine[];
}
