// Sentences with tiles and terms in them. Wording is written with `say`, and shown or copied as text.
import type { Tile } from "haisai";
import type { JSX } from "preact";
import { Term } from "../components/Term.tsx";
import type { EntryKey } from "../glossary/entries.ts";
import { tileText } from "../i18n/tiles.ts";
import { Tiles } from "./Tile.tsx";

type Part = string | { tiles: readonly Tile[] } | { entry: EntryKey; text: string };
export type Prose = readonly Part[];

export const drawn = (...tiles: readonly Tile[]): Prose => [{ tiles }];
export const term = (entry: EntryKey, text: string): Prose => [{ entry, text }];

/** A template whose values may be prose. One that is undefined or false is left out. */
export function say(texts: TemplateStringsArray, ...values: (Prose | string | number | false | undefined)[]): Prose {
  return texts
    .flatMap((text, place): Prose => {
      const value = values[place];
      return [
        text,
        ...(typeof value === "object" ? value : value === undefined || value === false ? [] : [`${value}`]),
      ];
    })
    .filter((part) => part !== "");
}

export const joined = (all: readonly Prose[], joiner: string): Prose =>
  all.filter((each) => each.length > 0).flatMap((each, place) => (place > 0 ? [joiner, ...each] : each));

const upper = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function capitalised([first, ...rest]: Prose): Prose {
  if (first === undefined) return [];
  return [
    typeof first === "string" ? upper(first) : "text" in first ? { ...first, text: upper(first.text) } : first,
    ...rest,
  ];
}

export const proseText = (prose: Prose): string =>
  prose
    .map((part) => (typeof part === "string" ? part : "tiles" in part ? part.tiles.map(tileText).join(" ") : part.text))
    .join("");

/** Inside a button, `isPlain` keeps the terms from being buttons too. */
export function ProseParts({ prose, isPlain }: { prose: Prose; isPlain?: boolean }): JSX.Element {
  return (
    <span class="prose">
      {prose.map((part, place) => {
        if (typeof part === "string") return part;
        if ("tiles" in part) return <Tiles key={place} tiles={part.tiles} wrap />;
        return isPlain ? (
          part.text
        ) : (
          <Term key={place} entry={part.entry}>
            {part.text}
          </Term>
        );
      })}
    </span>
  );
}
