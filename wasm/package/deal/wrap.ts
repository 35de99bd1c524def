import { checkedFile } from "../wire/call.js";
import type { DealApi } from "./api.js";
import { decodeList } from "./decode.js";

/** Decodes a list's file before the core reads it. */
export function wrap(core: DealApi): DealApi {
  const handsIn = (list: string): number => core.checkHands(list).filter((line) => "hand" in line).length;
  return {
    ...core,
    checkHands(given) {
      const list = checkedFile(given, "list");
      // Text has at least as many bytes as units, so a huge one is refused without being encoded.
      core.checkListSize(list.length);
      if (typeof list !== "string") return core.checkHands(decodeList(list, handsIn));
      const bytes = new TextEncoder().encode(list);
      core.checkListSize(bytes.length);
      return core.checkHands(bytes);
    },
  };
}
