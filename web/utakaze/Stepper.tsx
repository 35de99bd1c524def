import type { UtakazeRange } from "haisai";
import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { Alert } from "../components/controls.tsx";
import { Term } from "../components/Term.tsx";
import { readInteger } from "../state/param.ts";
import { t } from "./messages.ts";
import styles from "./stepper.module.css";

const KEY_STEPS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1, PageUp: 10, PageDown: -10 };

interface StepperProps {
  label: string;
  help: string;
  range: UtakazeRange;
  value: number;
  onChange: (value: number) => void;
}

/** A number to step or type. Its refusal is a sibling, so that it can take the whole row. */
export function Stepper({ label, help, range, value, onChange }: StepperProps): JSX.Element {
  const alertId = useId();
  // What was typed shows for as long as the value is the one that it left.
  const [typed, setTyped] = useState<{ text: string; value: number; before: number }>();
  if (typed && typed.value !== value) setTyped(undefined);
  const text = typed?.value === value ? typed.text : String(value);
  const refused = text.trim() !== "" && readInteger(text, range) === undefined;

  const type = (entered: string): void => {
    // On the way to a refused 300, the 30 was not meant.
    const before = typed?.before ?? value;
    const next = readInteger(entered, range) ?? before;
    setTyped({ text: entered, value: next, before });
    if (next !== value) onChange(next);
  };
  const step = (by: number): void => {
    setTyped(undefined);
    onChange(Math.min(range.to, Math.max(range.from, value + by)));
  };
  const stepByKey = (event: KeyboardEvent): void => {
    const by = KEY_STEPS[event.key];
    if (!by || event.isComposing) return;
    event.preventDefault();
    step(by);
  };

  // A button at its limit stays focusable: disabling it would drop the keyboard's place.
  return (
    <>
      <div class={styles.stepper}>
        <Term help={help}>{label}</Term>
        <div>
          <button
            type="button"
            aria-label={t.stepper.less(label)}
            aria-disabled={value <= range.from}
            onClick={() => step(-1)}
          >
            −
          </button>
          <input
            type="text"
            role="spinbutton"
            inputMode="numeric"
            autocomplete="off"
            value={text}
            aria-label={label}
            aria-valuemin={range.from}
            aria-valuemax={range.to}
            aria-valuenow={value}
            aria-invalid={refused}
            aria-describedby={refused ? alertId : undefined}
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => type(event.currentTarget.value)}
            onKeyDown={stepByKey}
            onBlur={() => refused || setTyped(undefined)}
          />
          <button
            type="button"
            aria-label={t.stepper.more(label)}
            aria-disabled={value >= range.to}
            onClick={() => step(1)}
          >
            +
          </button>
        </div>
      </div>
      {refused && (
        <div id={alertId} class={styles.stepperRefusal}>
          <Alert>{t.stepper.refused(label, text, range, value)}</Alert>
        </div>
      )}
    </>
  );
}
