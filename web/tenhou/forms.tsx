// The names of the win forms, which every part of the view shares.
import type { Form } from "haisai";
import type { JSX } from "preact";
import { Term } from "../components/Term.tsx";
import { t } from "./messages.ts";

export const FORMS = ["standard", "sevenPairs", "thirteenOrphans"] as const;
export const OUTCOMES = ["wins", ...FORMS] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const nameOf = (key: keyof typeof t.forms): string => t.forms[key];

export const shantenText = (shanten: number): string => t.shanten(shanten);

export const formsText = (forms: readonly Form[]): string =>
  forms.length > 1 ? t.forms.both : forms.map((form) => t.forms[form]).join();

export function OutcomeHeading({ outcome }: { outcome: Outcome | "both" }): JSX.Element {
  return (
    <th scope="row">
      <Term help={t.formHelp[outcome]}>{t.forms[outcome]}</Term>
    </th>
  );
}
