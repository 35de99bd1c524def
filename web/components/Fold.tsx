import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

interface FoldProps {
  summary: ComponentChildren;
  /** Drawn only while open, so a component inside costs nothing until it is asked for. */
  children: ComponentChildren;
  startOpen?: boolean;
  /** For a fold that its owner opens and closes. */
  control?: { isOpen: boolean; onToggle(isOpen: boolean): void };
  class?: string;
}

export function Fold({ summary, children, startOpen = false, control, class: extra = "" }: FoldProps): JSX.Element {
  const own = useState(startOpen);
  const [open, setOpen] = control ? [control.isOpen, control.onToggle] : own;
  return (
    <details
      class={`fold ${extra}`}
      open={open}
      onToggle={(event) => event.currentTarget.open !== open && setOpen(!open)}
    >
      <summary>{summary}</summary>
      {open && <div class="stack">{children}</div>}
    </details>
  );
}
