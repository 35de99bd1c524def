import type { Cell } from "../../files/csv.ts";
import type { Params } from "../../state/address.ts";

/** One row of a list of hands, as it is shown and saved. */
export interface Entry {
  /** "Deal 1,234", "Line 7". */
  place: string;
  /** The same, for a file's name: "deal-1234". */
  slug: string;
  /** The hand in mpsz or, if it could not be read, the line as it was written. */
  text: string;
  /** Or why the line could not be read. */
  verdict: string;
  wins: boolean;
}

/** Rows are described only when shown or saved, so a long list costs nothing until then. */
export interface Listing<Item> {
  items: readonly Item[];
  isHand(item: Item): boolean;
  describe(item: Item): Entry;
  /** The hands' column is headed "hand" or "手牌", by which the core finds it again. */
  csvHeadings: readonly string[];
  csvRow(item: Item): Cell[];
  fileName: string;
  /** What the link to the Hand view holds besides the hand. */
  situation?: Params;
}
