import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { EntryKey } from "../glossary/entries.ts";
import { useDismissal } from "./dismiss.ts";

const MARGIN = 8;
const WIDTH = 300;

interface NoteProps {
  word: { current: HTMLElement | null };
  help: string | undefined;
  entry: EntryKey | undefined;
  onClose(): void;
}

type Glossary = typeof import("../glossary/EntryNote.tsx");

/** It loads when the first term is opened. Until then, and if that fails, a note has its own help alone. */
function useGlossary(isNeeded: boolean): Glossary | undefined {
  const [glossary, setGlossary] = useState<Glossary>();
  useEffect(() => {
    if (isNeeded) import("../glossary/EntryNote.tsx").then(setGlossary, () => {});
  }, [isNeeded]);
  return glossary;
}

function Note({ word, help, entry, onClose }: NoteProps): JSX.Element {
  const glossary = useGlossary(entry !== undefined);
  const note = useRef<HTMLSpanElement>(null);
  useDismissal(true, [word, note], onClose);
  useLayoutEffect(() => {
    const box = (word.current as HTMLElement).getBoundingClientRect();
    const room = document.documentElement.clientWidth - 2 * MARGIN;
    const width = Math.min(WIDTH, room);
    const left = Math.max(MARGIN, Math.min(box.left, room + MARGIN - width));
    const element = note.current as HTMLElement;
    Object.assign(element.style, { left: `${left}px`, top: `${box.bottom + scrollY + 4}px`, maxWidth: `${width}px` });
    element.showPopover();
  }, []);
  return (
    <span
      ref={note}
      class="term-note"
      popover="manual"
      role="status"
      onClick={(event) => event.stopPropagation()}
      onKeyDown={({ key }) => key === "Escape" && word.current?.focus()}
    >
      {glossary && entry ? <glossary.EntryNote entry={entry} help={help} /> : (help ?? "…")}
    </span>
  );
}

interface TermProps {
  /** Unless given, the glossary's sentence. */
  help?: string | undefined;
  /** In the glossary, which adds an example. */
  entry?: EntryKey | undefined;
  /** Names it when the children are only an icon. */
  label?: string;
  children: ComponentChildren;
}

/** A word with its one-line explanation a tap away. */
export function Term({ help, entry, label, children }: TermProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const word = useRef<HTMLButtonElement>(null);
  const close = (): void => setOpen(false);
  return (
    <>
      <button
        ref={word}
        type="button"
        class="term"
        aria-label={label}
        aria-expanded={isOpen}
        title={help}
        onClick={() => setOpen(!isOpen)}
        onKeyDown={({ key }) => key === "Tab" && !entry && close()}
      >
        {children}
      </button>
      {isOpen && <Note word={word} help={help} entry={entry} onClose={close} />}
    </>
  );
}
