import type { WaitShape } from "haisai";
import type { EntryKey } from "../../glossary/entries.ts";

/** Where the glossary has each shape. */
export const SHAPE_ENTRIES: Record<WaitShape, EntryKey> = {
  twoSided: "twoSided",
  closed: "closed",
  edge: "edge",
  pairs: "pairs",
  single: "single",
  thirteenSided: "kokushi-13",
};
