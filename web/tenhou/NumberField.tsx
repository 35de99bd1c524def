import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { attempt } from "../client/module.ts";
import { Term } from "../components/Term.tsx";
import { refusalText } from "../i18n/refusals.ts";
import styles from "./tenhou.module.css";

interface NumberOptions {
  /** What the link holds, as the field shows it. */
  shown: string;
  /** Undefined, or the core's refusal thrown, for bad text. */
  read(text: string): number | undefined;
  /** The cause to give where `read` throws none. */
  unreadable?: string;
  /** Writes the link. An empty field gives undefined if it is `optional`. */
  set(value: number | undefined): void;
  optional?: boolean;
}

export interface TypedNumber {
  text: string;
  /** Why the text is refused. */
  cause: string | undefined;
  type(text: string): void;
}

/** A field whose text stays as typed, until something else changes the number in the link. */
export function useTypedNumber({ shown, read, unreadable, set, optional }: NumberOptions): TypedNumber {
  const [draft, setDraft] = useState<{ text: string; shown?: string }>();
  if (draft && draft.shown === undefined) draft.shown = shown;
  if (draft && draft.shown !== shown) setDraft(undefined);
  const judge = (text: string): { value?: number | undefined; cause?: string | undefined } => {
    if (optional && text.trim() === "") return {};
    const { value, error } = attempt(() => read(text));
    return value === undefined ? { cause: error ? refusalText(error) : unreadable } : { value };
  };
  const text = draft?.shown === shown ? draft.text : shown;
  return {
    text,
    cause: judge(text).cause,
    type(typed) {
      const { value, cause } = judge(typed);
      setDraft({ text: typed });
      if (!cause) set(value);
    },
  };
}

interface NumberFieldProps {
  label: string;
  help: string;
  number: TypedNumber;
  placeholder?: string;
  readOnly?: boolean;
}

export function NumberField({ label, help, number, placeholder, readOnly }: NumberFieldProps): JSX.Element {
  return (
    <div class={styles.labelled}>
      <span>
        <Term help={help}>{label}</Term>
      </span>
      <input
        class="field"
        aria-label={label}
        aria-invalid={number.cause !== undefined}
        value={number.text}
        placeholder={placeholder}
        readOnly={readOnly}
        autocomplete="off"
        spellcheck={false}
        onInput={(event) => number.type(event.currentTarget.value)}
      />
    </div>
  );
}
