import type { JSX } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { attempt, haisai } from "../client/module.ts";
import { Alert } from "../components/controls.tsx";
import { Term } from "../components/Term.tsx";
import { refusalText } from "../i18n/refusals.ts";
import { t } from "./messages.ts";
import { change, type State } from "./state.ts";
import styles from "./utakaze.module.css";

/** Half a command is no mistake yet, so a refusal waits for a pause in the typing. */
const PAUSE_MS = 900;

const parse = (text: string) => attempt(() => (text.trim() ? haisai.utakazeParse(text) : undefined));

/** A phone's keyboard inserts the clipboard as if it were typed, but all at once. */
const isPaste = ({ inputType, data }: InputEvent): boolean =>
  inputType?.startsWith("insertFrom") || (inputType === "insertText" && parse(data ?? "").value !== undefined);

/** Sets the fields from a command once it is pasted or entered: on its way to 5UK>=300, a typed one is 5UK>=30. */
export function CommandField({ state }: { state: State }): JSX.Element {
  const alertId = useId();
  const form = useRef<HTMLFormElement>(null);
  const [text, setText] = useState("");
  const [paused, setPaused] = useState(false);
  const [waiting, setWaiting] = useState(false);
  const { error } = parse(text);

  useEffect(() => {
    const timer = setTimeout(() => setPaused(true), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);

  // A command that was set goes stale when the fields are changed some other way.
  useEffect(() => {
    if (!waiting && !error && !form.current?.contains(document.activeElement)) setText("");
  }, [state.mode, state.dice, state.target, state.face, state.roll]);

  const take = (entered: string, isWhole: boolean): void => {
    const { value } = parse(entered);
    setText(entered);
    setPaused(isWhole);
    setWaiting(!isWhole && value !== undefined);
    if (!isWhole || !value) return;
    const { opposed, ...fields } = value;
    change({ ...fields, mode: opposed ? "opposed" : "check", roll: value.face ? "call" : "normal" });
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    take(text, true);
  };

  const shown = paused ? error : undefined;
  return (
    <form class={styles.commandField} ref={form} onSubmit={submit}>
      <Term help={t.command.help}>{t.command.label}</Term>
      <input
        type="text"
        class="field"
        value={text}
        placeholder={t.command.placeholder}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        enterKeyHint="done"
        aria-label={t.command.label}
        aria-invalid={Boolean(shown)}
        aria-describedby={shown ? alertId : undefined}
        // Selecting the old command makes the new one replace it.
        onPaste={(event) => event.currentTarget.select()}
        onBeforeInput={(event) => isPaste(event) && event.currentTarget.select()}
        onInput={(event) => take(event.currentTarget.value, isPaste(event))}
      />
      <button type="submit" class={waiting ? "button primary" : "button"}>
        {t.command.apply}
      </button>
      {shown && (
        <div id={alertId}>
          <Alert>{refusalText(shown)}</Alert>
        </div>
      )}
    </form>
  );
}
