import { SaxesParser } from "saxes";
import type { LogStop, XmlElement } from "../generated/types.js";

const ROOT = "<mjloggm";
/** Thrown through the parser, which has no other way to stop. */
const ENOUGH = Symbol("enough");
/** Some of Tenhou's logs of 2010 write `owari` twice, which is not XML. */
const DOUBLED = /duplicate attribute: owari/;
/** One for each winner of the last round. */
const MOST_DOUBLED = 3;

/** The elements within the root of a Tenhou log: at most `most`, and as far as they are well formed. */
export function elementsIn(file: string, most: number): { elements: XmlElement[]; stop: LogStop | null } {
  const text = file.slice(file.indexOf(ROOT));
  const elements: XmlElement[] = [];
  let stop = "cut-short" as LogStop | null;
  let doubled = 0;
  const end = (why: LogStop | null): never => {
    stop = why;
    throw ENOUGH;
  };
  const parser = new SaxesParser({ position: false });
  parser.on("opentag", ({ name, attributes }) => {
    if (elements.push({ name, attributes: Object.entries(attributes).flat() }) >= most) end(null);
  });
  parser.on(
    "closetag",
    ({ name }) => name === elements[0]?.name && end(text.includes(ROOT, 1) ? "another-game" : null),
  );
  parser.on("error", ({ message }) => (DOUBLED.test(message) && ++doubled <= MOST_DOUBLED) || end("damaged"));
  try {
    parser.write(text);
  } catch (thrown) {
    if (thrown !== ENOUGH) throw thrown;
  }
  return { elements: elements.slice(1), stop };
}
