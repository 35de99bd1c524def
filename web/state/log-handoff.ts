// Lets any view pass a game's log on to Review. It counts toward the Hand view's download, so it reads nothing itself.
import { signal } from "@preact/signals";
import { open } from "./address.ts";

/** Tenhou's XML, tenhou.net/6, mjai, and the ids in Tenhou's and Mahjong Soul's links. No hand has any of these. */
const MARKS = /<mjloggm|#json=|"log"\s*:|"start_(?:game|kyoku)"|\d{10}gm-|paipu=|^\s*\d{6}-[\da-f]{8}-/i;

/** Whether Review should have this text. `readLog` has the last word there. */
export const looksLikeLog = (text: string): boolean => MARKS.test(text);

/** Review takes it, and empties it. */
export const handedLog = signal<string | undefined>(undefined);

/** Opens Review with this text, as one step of the history. */
export function reviewLog(text: string): void {
  handedLog.value = text;
  open({ view: "review" });
}
