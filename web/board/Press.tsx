import type { ComponentChildren, JSX } from "preact";
import { keepingFocus } from "../components/keep-focus.ts";

/** What pressing a part of the table does. */
export interface Action {
  /** Its name for a screen reader, if that is more than the part's own. */
  label?: string;
  run(): void;
  /** Laid on the button, such as `disabled` or `data-move`. */
  attributes?: Record<string, string | boolean | undefined>;
}

interface PressProps {
  action: Action | undefined;
  label: string;
  class?: string | undefined;
  /** Data attributes, for whoever lays it out. */
  data?: Record<`data-${string}`, string | boolean | undefined>;
  children: ComponentChildren;
}

/** Tiles as a button, or without an action as a picture. */
export function Press({ action, label, class: extra, data, children }: PressProps): JSX.Element {
  const classes = extra ? `tile-button ${extra}` : "tile-button";
  return action ? (
    <button
      type="button"
      class={classes}
      aria-label={action.label ?? label}
      onClick={(event) => keepingFocus(event, action.run)}
      {...data}
      {...action.attributes}
    >
      {children}
    </button>
  ) : (
    <span class={classes} role="img" aria-label={label} {...data}>
      {children}
    </span>
  );
}
