import { announce } from "../components/Toast.tsx";
import { t } from "./messages.ts";

async function copy(write: () => Promise<void>): Promise<void> {
  try {
    await write();
    announce(t.copied);
  } catch {
    announce(t.copyFailed);
  }
}

export const copyText = (text: string): Promise<void> => copy(() => navigator.clipboard.writeText(text));

/** Takes a promise, because Safari allows copying only during the click itself. */
export const copyImage = (png: Promise<Blob>): Promise<void> =>
  copy(() => navigator.clipboard.write([new ClipboardItem({ "image/png": png })]));
