import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useDismissal } from "./dismiss.ts";

const MARGIN = 8;
const WIDTH = 300;

interface NoteProps {
  word: { current: HTMLElement | null };
  text: string;
  onClose(): void;
}

function Note({ word, text, onClose }: NoteProps): JSX.Element {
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
    <span ref={note} class="term-note" popover="manual" role="status">
      {text}
    </span>
  );
}

interface TermProps {
  help: string;
  /** Names it when the children are only an icon. */
  label?: string;
  children: ComponentChildren;
}

/** A word with its one-line explanation a tap away. */
export function Term({ help, label, children }: TermProps): JSX.Element {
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
        onKeyDown={({ key }) => key === "Tab" && close()}
      >
        {children}
      </button>
      {isOpen && <Note word={word} text={help} onClose={close} />}
    </>
  );
}
