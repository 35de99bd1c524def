import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { attempt, haisai } from "../../client/module.ts";
import { Alert } from "../../components/controls.tsx";
import { csvFile } from "../../files/csv.ts";
import { download } from "../../files/download.ts";
import { formatInteger } from "../../i18n/numbers.ts";
import type { Listing } from "./entry.ts";
import styles from "./hands.module.css";
import { t } from "./messages.ts";
import { HANDS_A_SHEET, type PictureKind, pictureFile } from "./pictures.ts";

/** More would make a zip too large for a phone. It covers every hand that a run keeps. */
const MOST_PICTURED = 10_000;

/** A file that would be too large to open again is saved as two halves. */
function saveList<Item>(name: string, ending: string, items: readonly Item[], write: (some: readonly Item[]) => Blob) {
  const file = write(items);
  if (attempt(() => haisai.checkListSize(file.size, items.length + 1)).error && items.length > 1) {
    const half = Math.ceil(items.length / 2);
    saveList(`${name}-1`, ending, items.slice(0, half), write);
    saveList(`${name}-2`, ending, items.slice(half), write);
  } else download(`${name}.${ending}`, file);
}

interface SaveButtonsProps<Item> {
  listing: Listing<Item>;
  /** The index of the first item on show. */
  first: number;
}

export function SaveButtons<Item>({ listing, first }: SaveButtonsProps<Item>): JSX.Element {
  const [job, setJob] = useState<{ control: AbortController; share: number }>();
  const [failed, setFailed] = useState(false);
  const { items, fileName } = listing;
  const limited = items.length > MOST_PICTURED;
  const firstPictured = limited ? first : 0;
  const hasHands = items.findLastIndex(listing.isHand) >= firstPictured;

  const saveText = (): void =>
    saveList(fileName, "txt", items, (some) => {
      const text = some.map((item) => `${listing.describe(item).text}\n`).join("");
      return new Blob([text], { type: "text/plain;charset=utf-8" });
    });
  const saveCsv = (): void =>
    saveList(fileName, "csv", items, (some) => csvFile([listing.csvHeadings, ...some.map(listing.csvRow)]));
  const savePictures = async (kind: PictureKind): Promise<void> => {
    if (job) return;
    const control = new AbortController();
    const show = (share: number): void => setJob({ control, share });
    show(0);
    setFailed(false);
    try {
      const hands = items.slice(firstPictured).filter(listing.isHand).slice(0, MOST_PICTURED);
      const file = await pictureFile(hands.map(listing.describe), kind, control.signal, show);
      download(`${fileName}-${kind}.${file.type === "image/png" ? "png" : "zip"}`, file);
    } catch {
      setFailed(!control.signal.aborted);
    }
    setJob(undefined);
  };

  return (
    <>
      <fieldset class={`row ${styles.save}`} disabled={items.length === 0}>
        <legend class="note">{t.save.save}</legend>
        <button type="button" class="button" onClick={saveText}>
          {t.save.text}
        </button>
        <button type="button" class="button" onClick={saveCsv}>
          CSV
        </button>
        {(["each", "sheets"] as const).map((kind) => (
          <button
            key={kind}
            type="button"
            class="button"
            title={kind === "sheets" ? t.save.sheetsHelp(HANDS_A_SHEET) : undefined}
            disabled={!hasHands}
            onClick={() => savePictures(kind)}
          >
            {t.save.kinds[kind]}
          </button>
        ))}
      </fieldset>
      {job && (
        <div class={`row ${styles.saving}`}>
          <progress aria-label={t.save.drawing} value={job.share} />
          <button type="button" class="button quiet" onClick={() => job.control.abort()}>
            {t.save.cancel}
          </button>
        </div>
      )}
      {limited && hasHands && <p class="note">{t.save.limited(formatInteger(MOST_PICTURED))}</p>}
      {failed && <Alert>{t.save.failed}</Alert>}
    </>
  );
}
