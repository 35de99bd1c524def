// Splits a list's text into rows of cells, for the core to find the hands in.
import Papa from "papaparse";

export interface Row {
  line: number;
  cells: string[];
}

/** Far too long for a hand and its notes, and refused as such. Splitting a longer one could take all the memory. */
const LONGEST_ROW = 65_535;
const CUT_ROWS = new RegExp(`^(.{${LONGEST_ROW + 1}}).+`, "gm");

/** With one kind of line end, and no byte order marks or spaces before a quoted cell. */
export const tidied = (text: string): string =>
  text
    .replace(/\r\n?/g, "\n")
    .replaceAll("\uFEFF", "")
    .replace(CUT_ROWS, "$1")
    .replace(/([,;\t]) +"(?!")/g, '$1"');

/** `text` is `tidied`. A quoted cell may span lines. */
export function forEachRow(text: string, delimiter: string, take: (row: Row) => void, firstLine = 1): void {
  let [start, line] = [0, firstLine];
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    // The fast mode would hold every line at once.
    fastMode: false,
    step({ data, errors, meta }) {
      const written = text.slice(start, meta.cursor).replace(/\n$/, "");
      const lines = written.split("\n");
      if (errors.length === 0 && written.length <= LONGEST_ROW) {
        if (written) take({ line, cells: data });
      } else if (lines.length === 1) {
        take({ line, cells: lines });
      } else {
        // A quote that is never closed must not swallow the hands below it.
        for (const [i, each] of lines.entries()) forEachRow(each, delimiter, take, line + i);
      }
      start = meta.cursor;
      line += lines.length;
    },
  });
}
