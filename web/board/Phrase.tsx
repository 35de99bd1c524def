import type { Tile } from "haisai";
import { Fragment, type JSX } from "preact";
import { tileText } from "../i18n/tiles.ts";
import { Tiles } from "./Tile.tsx";

/** Words with tiles among them, for the page, for copied text and for pictures alike. */
export type Phrase = readonly (string | readonly Tile[])[];

export const around = ([before = "", after = ""]: readonly string[], tiles: readonly Tile[]): Phrase =>
  [before, tiles, after].filter(Boolean);

export const phraseText = (phrase: Phrase): string =>
  phrase.map((part) => (typeof part === "string" ? part : part.map(tileText).join(" "))).join(" ");

export function PhraseParts({ phrase }: { phrase: Phrase }): JSX.Element {
  return (
    <>
      {phrase.map((part, place) => (
        <Fragment key={place}>
          {place > 0 && " "}
          {typeof part === "string" ? <span>{part}</span> : <Tiles tiles={part} wrap />}
        </Fragment>
      ))}
    </>
  );
}
