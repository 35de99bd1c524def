import type { JSX } from "preact";
import { AppLink } from "../components/AppLink.tsx";
import { params } from "../state/address.ts";
import { readRules, writeRules } from "../state/rules-link.ts";
import { type EntryKey, exampleOf, sentenceOf } from "./entries.ts";
import { t } from "./messages.ts";

/** What a term unfolds to. The reference opens under the rules of the page that it is reached from. */
export function EntryNote({ entry, help }: { entry: EntryKey; help: string | undefined }): JSX.Element {
  const rules = readRules(params.value, []);
  return (
    <>
      {help ?? sentenceOf(entry)}
      <br />
      <AppLink to={exampleOf(entry)}>{t.example}</AppLink>
      <AppLink to={{ view: "reference", ...(rules && writeRules(rules)) }}>{t.reference}</AppLink>
    </>
  );
}
