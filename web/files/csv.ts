import Papa from "papaparse";

export type Cell = string | number | bigint;

/** Excel keeps 15 digits of a number, and silently zeroes the rest. */
const EXACT_LIMIT = 10n ** 15n;

/** Text that a spreadsheet leaves as it is. */
function guarded(cell: Cell): string | number {
  if (typeof cell === "number") return cell;
  // Excel would round a long number, and take 1/6 or 2-3 for a date; a real date may be read as one.
  // Digits and signs can't end the quotes.
  const isAltered = typeof cell === "bigint" ? cell >= EXACT_LIMIT : /^(?!\d{4}-\d\d-\d\d$)\d+([/-]\d+)+$/.test(cell);
  if (isAltered) return `="${cell}"`;
  // It would run text that starts like a formula; an apostrophe keeps it text.
  return String(cell).replace(/^(?=\s*[=+\-@＝＋－＠]|['\t\r])/, "'");
}

/** With the byte order mark and line ends that make Excel read it as UTF-8. */
export function csvFile(rows: readonly (readonly Cell[])[]): Blob {
  const text = Papa.unparse(
    rows.map((row) => row.map(guarded)),
    // Where Excel splits at semicolons, one in a cell could start a formula.
    { quotes: (cell) => /[;\t]/.test(cell) },
  );
  return new Blob(["\uFEFF", text, "\r\n"], { type: "text/csv;charset=utf-8" });
}
