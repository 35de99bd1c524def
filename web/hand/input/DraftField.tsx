import type { Refusal } from "haisai";
import type { ComponentChildren, JSX, TargetedInputEvent } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { attempt } from "../../client/module.ts";
import { Alert } from "../../components/controls.tsx";
import { refusalText } from "../../i18n/refusals.ts";
import { undo } from "../../state/address.ts";
import handStyles from "../hand.module.css";
import type { Next } from "../state/changes.ts";
import { complain, complaint, go, moment } from "../state/store.ts";
import styles from "./DraftField.module.css";
import { t } from "./messages.ts";

/** Half-typed text is nearly always wrong, so it is judged only after a pause. */
const PAUSE_MS = 700;

interface DraftFieldProps {
  label: string;
  value: string;
  placeholder?: string;
  /** Where the text leads; throws the core's refusal. `isFresh`: nothing is left of the text that was there. */
  read(text: string, isFresh: boolean): Next;
  /** Whole text counts at once, and a paste of it replaces all. Other text then waits for Enter, not for a pause. */
  isWhole?(text: string): boolean;
  /** A number counts at once. */
  isNumber?: boolean;
  /** Offers ways out of a refusal. */
  remedy?(text: string): ComponentChildren;
}

interface Draft {
  text: string;
  /** From before the first key, so that every attempt starts from the same table. */
  read: DraftFieldProps["read"];
  isFresh: boolean;
  /** What the text says, until that is applied. */
  pending?: Next | undefined;
  refusal?: Refusal | undefined;
  /** However long it grows, a draft is one step of the history. */
  hasStepped: boolean;
  /** A change from elsewhere, such as a click or Back, ends the draft. */
  moment: Next;
}

/** A field whose text is a draft until it is whole. Escape brings back what was there. */
export function DraftField({
  label,
  value,
  placeholder,
  read,
  isWhole,
  isNumber,
  remedy,
}: DraftFieldProps): JSX.Element {
  const id = useId();
  const [kept, setDraft] = useState<Draft>();
  const draft = kept?.moment === moment.value ? kept : undefined;
  const replacesAll = useRef(false);

  const judged = (current: Draft): Draft => {
    if (current.refusal) complain({ field: id, cause: current.refusal });
    if (!current.pending) return current;
    const hasStepped = go(current.pending, { replace: current.hasStepped }) || current.hasStepped;
    return { ...current, pending: undefined, hasStepped, moment: moment.value };
  };
  const typed = (text: string, isFresh: boolean): Draft => {
    if (complaint.value?.field === id) complain(undefined);
    // Text that replaces a finished draft starts a new one.
    const begun = isFresh && !draft?.pending && !draft?.refusal ? undefined : draft;
    const next = {
      read,
      hasStepped: false,
      ...begun,
      text,
      moment: moment.value,
      isFresh: isFresh || !text || Boolean(begun?.isFresh),
    };
    const { value: pending, error: refusal } = attempt(() => next.read(text, next.isFresh));
    return { ...next, pending, refusal };
  };
  const finish = (current: Draft | undefined): void => {
    if (current) setDraft(judged(current).refusal && current);
  };

  useEffect(() => {
    if (!draft?.refusal && (!draft?.pending || isWhole)) return;
    const timer = setTimeout(() => draft.moment === moment.value && setDraft(judged(draft)), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft]);

  const onInput = ({ currentTarget, data, inputType, isComposing }: TargetedInputEvent<HTMLInputElement>): void => {
    const next = typed(currentTarget.value, replacesAll.current);
    const cameAtOnce = !isComposing && (Number(data?.length) > 1 || inputType?.startsWith("insertFrom"));
    setDraft(isNumber || cameAtOnce || (next.pending && isWhole?.(next.text)) ? judged(next) : next);
  };
  const onPaste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (!isWhole?.(text)) return;
    event.preventDefault();
    finish(typed(text, true));
  };
  const onKeyDown = ({ key, isComposing }: KeyboardEvent): void => {
    if (key === "Enter" && !isComposing) finish(draft);
    if (key !== "Escape" || isComposing || !draft) return;
    setDraft(undefined);
    complain(undefined);
    if (draft.hasStepped) undo();
  };

  const refusal = complaint.value?.field === id ? draft?.refusal : undefined;
  return (
    <div class={handStyles.tileField} data-part="tile-field">
      <input
        class="field"
        {...(isNumber ? { type: "number" } : { type: "text" })}
        aria-label={label}
        aria-invalid={Boolean(draft?.refusal && complaint.value)}
        aria-describedby={refusal ? id : undefined}
        placeholder={placeholder}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        enterkeyhint="done"
        value={draft?.text ?? value}
        onBeforeInput={({ currentTarget: { selectionStart, selectionEnd, value: text } }) => {
          replacesAll.current = selectionStart === 0 && selectionEnd === text.length;
        }}
        onInput={onInput}
        onPaste={onPaste}
        onBlur={() => finish(draft)}
        onKeyDown={onKeyDown}
      />
      {isWhole && draft?.pending && <small class={styles.draftHint}>{t.enterToUse}</small>}
      {refusal && (
        <Alert>
          <p id={id}>{refusalText(refusal)}</p>
          {remedy?.(draft?.text ?? "")}
        </Alert>
      )}
    </div>
  );
}
