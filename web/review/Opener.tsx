// The ways in: the file button, a drop or a paste anywhere on the page, and a field for those with no Ctrl+V.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { AppLink } from "../components/AppLink.tsx";
import { emptyInbox, findWaiting, waitingFiles } from "./library/inbox.ts";
import { t as library } from "./library/messages.ts";
import { t } from "./messages.ts";
import styles from "./Opener.module.css";
import { openFiles, openText, openWaiting, reading, stopReading } from "./opening.ts";

/** A longer text would make the field slow, and is still on the clipboard. */
const LONGEST_SHOWN = 20_000;

function choose({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
  void openFiles([...(input.files ?? [])]);
  // Otherwise the same file, mended, couldn't be chosen again.
  input.value = "";
}

export function FolderButton(): JSX.Element {
  const pick = (): void => {
    const input = Object.assign(document.createElement("input"), { type: "file", webkitdirectory: true });
    input.onchange = () => choose({ currentTarget: input });
    input.click();
  };
  return (
    <button type="button" class="button" onClick={pick}>
      {library.openFolder}
    </button>
  );
}

export function FileButton({ primary }: { primary?: boolean }): JSX.Element {
  return (
    <label class={primary ? `button primary ${styles.fileButton}` : `button ${styles.fileButton}`}>
      {primary ? t.openFiles : t.openMore}
      <input type="file" multiple onChange={choose} />
    </label>
  );
}

export function Reading(): JSX.Element {
  const now = reading.value;
  return (
    <span class="note" role="status">
      {now && (now.total > 1 ? t.readingMany(now.done + 1, now.total) : t.reading)}
      {now && now.total > 1 && (
        <button type="button" class={`button quiet ${styles.stopReading}`} onClick={stopReading}>
          {t.stop}
        </button>
      )}
    </span>
  );
}

/** The files of a reading that was stopped, or cut off by a reload. */
export function Waiting(): JSX.Element | null {
  useEffect(() => void findWaiting(), []);
  const count = waitingFiles.value.length;
  if (count === 0 || reading.value) return null;
  return (
    <div class="card row" id="waiting-files">
      {library.waiting(count)}
      <button type="button" class="button primary" onClick={openWaiting}>
        {library.goOn}
      </button>
      <button type="button" class="button quiet" onClick={emptyInbox}>
        {library.leaveOut}
      </button>
    </div>
  );
}

/** Above an open game, or several. */
export function TopBar({ title }: { title: string }): JSX.Element {
  return (
    <div class={styles.reviewBar}>
      <AppLink to={{ view: "review" }} class="button quiet">
        ‹ {t.allGames}
      </AppLink>
      <h2>
        <bdi>{title}</bdi>
      </h2>
      <Reading />
      <FileButton />
    </div>
  );
}

export function PasteField(): JSX.Element {
  const [text, setText] = useState("");
  const submit = (event: Event): void => {
    event.preventDefault();
    openText(text);
  };
  return (
    <form class={styles.pasteField} onSubmit={submit}>
      <textarea
        class="field"
        rows={1}
        aria-label={t.pasteLabel}
        placeholder={t.pasteLabel}
        value={text}
        spellcheck={false}
        autocapitalize="off"
        onInput={({ currentTarget }) => setText(currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && !event.shiftKey && !event.isComposing && submit(event)}
        onPaste={(event) => {
          // The page's own listener opens it.
          event.preventDefault();
          const pasted = event.clipboardData?.getData("text") ?? "";
          setText(pasted.length > LONGEST_SHOWN ? "" : pasted);
        }}
      />
      <button type="submit" class="button" disabled={text.trim() === ""}>
        {t.openText}
      </button>
    </form>
  );
}

function openTransfer(data: DataTransfer | null): void {
  const text = data?.getData("text");
  // A folder is only to be had as an entry, and only while its event lasts.
  const given = [...(data?.items ?? [])].flatMap((item) => {
    const entry = item.webkitGetAsEntry();
    return (entry?.isDirectory ? entry : item.getAsFile()) ?? [];
  });
  if (given.length > 0) void openFiles(given);
  else if (text) openText(text);
}

export function DropZone(): JSX.Element | null {
  const [isOver, setOver] = useState(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    let isFromPage = false;
    const on = <Type extends keyof DocumentEventMap>(type: Type, act: (event: DocumentEventMap[Type]) => void) =>
      document.addEventListener(type, act, listening);
    const takeDrag = (event: DragEvent): boolean => {
      if (!isFromPage) event.preventDefault();
      setOver(!isFromPage && event.type === "dragover");
      return !isFromPage;
    };
    for (const type of ["dragstart", "dragend"] as const) {
      on(type, () => {
        isFromPage = type === "dragstart";
      });
    }
    on("dragover", takeDrag);
    on("drop", (event) => takeDrag(event) && openTransfer(event.dataTransfer));
    on("dragleave", ({ relatedTarget }) => relatedTarget || setOver(false));
    on("paste", ({ clipboardData }) => openTransfer(clipboardData));
    return () => listening.abort();
  }, []);
  return isOver ? <div class={styles.dropZone}>{t.dropHere}</div> : null;
}
