// The one place where the Hand view meets the address. Its parts get a `HandState` as a prop.
import { batch, computed, effect, signal } from "@preact/signals";
import type { Refusal, Rules } from "haisai";
import { attempt } from "../../client/module.ts";
import { refusalCause } from "../../i18n/refusals.ts";
import { hrefOf, open, type Params, params, type StepOptions, settingCrossed } from "../../state/address.ts";
import { writeRules } from "../../state/rules-link.ts";
import { writeParams } from "../../state/schema.ts";
import { savedGoal, savedRules } from "../../state/settings.ts";
import { t } from "../messages.ts";
import { withKnownAdvice } from "./adviser.ts";
import { afterChange, type Change, type Next } from "./changes.ts";
import { VIEW, type View } from "./link.ts";
import { type Reading, readingOf } from "./reading.ts";

export interface HandState extends Reading {
  /** Makes a click's change, as one step. A refusal shows by the picker instead; returns whether there was none. */
  act(next: () => Next): boolean;
  change(change: Change): boolean;
  /** Looks at the same position in another way, which is no step. */
  show(view: Partial<View>): void;
  /** These two also save the choice, for later visits. */
  chooseRules(rules: Rules): void;
  chooseGoal(name: string | undefined): void;
}

const latest = signal<Next | undefined>(undefined);

/** The user's last change. It is a new object after each, and after Back or Forward. */
export const moment = computed<Next>(() =>
  latest.value?.params === params.value ? latest.value : { params: params.value },
);

/** Returns whether the address changed. */
export function go(next: Next, options?: StepOptions): boolean {
  const before: Params = params.value;
  batch(() => {
    open(next.params, options);
    latest.value = { ...next, params: params.value };
  });
  return params.value !== before;
}

export interface Complaint {
  /** The id of a field, or else it shows by the picker. */
  field?: string;
  cause: Refusal | (() => string);
}

const complained = signal<(Complaint & { moment: Next }) | undefined>(undefined);

/** The one error on show. A newer one, or any change, takes it away. */
export const complaint = computed(() => (complained.value?.moment === moment.value ? complained.value : undefined));

export function complain(about: Complaint | undefined): void {
  complained.value = about && { ...about, moment: moment.value };
}

function act(next: () => Next): boolean {
  const { value, error } = attempt(next);
  if (value) go(value);
  else complain({ cause: error });
  return !error;
}

// Undo of a choice of rules takes back their saving too.
effect(() => {
  if (settingCrossed.value) savedRules.value = settingCrossed.value.text || undefined;
});

const unadvised = computed(() =>
  readingOf(params.value, Object.fromEntries(new URLSearchParams(savedRules.value)), savedGoal.value),
);

export const handState = computed<HandState>(() => {
  const reading = withKnownAdvice(unadvised.value);
  const change = (what: Change): boolean => act(() => afterChange(reading, what));
  return {
    ...reading,
    act,
    change,
    show: (view) => open({ ...params.value, ...writeParams(VIEW, view) }, { replace: true }),
    chooseGoal(pay) {
      savedGoal.value = pay;
      open({ ...params.value, pay }, { replace: true });
    },
    chooseRules(rules) {
      const { value, error } = attempt(() => afterChange(reading, { set: { rules } }));
      if (error && rules.players === reading.layout.rules.players) return complain({ cause: error });
      const setting = { before: savedRules.value ?? "", after: hrefOf(writeRules(rules)).split("?")[1] ?? "" };
      savedRules.value = setting.after || undefined;
      if (error) {
        // The table can't be with this many players. Clearing it is a step, so Undo brings it back.
        go({ params: writeRules(rules) }, { setting });
        return complain({ cause: () => t.clearedFor(refusalCause(error)) });
      }
      // An address without a hand follows the saved rules, so there would be nothing to go back to.
      go(value, { replace: reading.isExample, setting });
    },
  };
});
