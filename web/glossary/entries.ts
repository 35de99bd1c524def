// Every term and yaku that the page explains: one sentence in each language, and an example as a link to Hand.
import type { Yaku } from "haisai";
import { language } from "../i18n/language.ts";
import type { Params } from "../state/address.ts";
import { TERMS } from "./terms.ts";
import { YAKU } from "./yaku.ts";

export type TermKey = keyof typeof TERMS;
export type EntryKey = TermKey | Yaku;

const entryOf = (key: EntryKey): readonly string[] =>
  key in YAKU ? YAKU[key as Yaku] : TERMS[key as TermKey].slice(2);

export const sentenceOf = (key: EntryKey): string => entryOf(key)[language.value === "ja" ? 1 : 0] as string;
export const exampleOf = (key: EntryKey): Params => Object.fromEntries(new URLSearchParams(entryOf(key)[2]));
export const termName = (key: TermKey): string => TERMS[key][language.value === "ja" ? 1 : 0];
