// How the bytes of a log or a list become text.
import { isSJIS, isUTF8, isUTF16BE, isUTF16LE } from "encoding-japanese/src/encoding-detect.js";

/** Only the first character can tell of UTF-16, so that a stray NUL further on garbles nothing. */
function encodingOf(bytes: Uint8Array): string {
  const first = bytes.subarray(0, 2);
  if (isUTF16BE(first)) return "utf-16be";
  if (isUTF16LE(first)) return "utf-16le";
  return !isUTF8(bytes) && isSJIS(bytes) ? "shift_jis" : "utf-8";
}

export const textOf = (file: string | Uint8Array): string =>
  typeof file === "string" ? file : new TextDecoder(encodingOf(file)).decode(file);
