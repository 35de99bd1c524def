import { checkedFile } from "../file.js";
import type { CheckedLine, ListBindings, ListLayoutInput } from "../generated/types.js";
import { InputError } from "../input-error.js";
import { textOf } from "../text/wrap.js";
import type { ListApi } from "./api.js";
import { forEachRow, type Row, tidied } from "./rows.js";

/** The core reads this much at a time, so that its memory stays small. */
const PART_LENGTH = 50_000;
const SAMPLE_LENGTH = 10_000;

const isHand = (line: CheckedLine): boolean => "hand" in line;

export function wrap(core: ListBindings): ListApi {
  function check(text: string, separator: string): CheckedLine[] {
    const parts: CheckedLine[][] = [];
    let [layout, rows, length] = [{ separator } as ListLayoutInput, [] as Row[], 0];
    const send = (): void => {
      const checked = core.checkHands(rows, layout);
      parts.push(checked.lines);
      [layout, rows, length] = [checked.layout, [], 0];
    };
    forEachRow(text, separator, (row) => {
      rows.push(row);
      length += row.cells.join().length + 1;
      if (length > PART_LENGTH) send();
    });
    send();
    return parts.flat();
  }

  /** The one that yields the most hands, and then the one on the most lines. Papa's guess is misled by m1, m2, m3. */
  function separatorOf(text: string): string {
    const sample = text.slice(0, SAMPLE_LENGTH);
    const tried = ["\t", ",", ";"].map((separator) => ({
      separator,
      hands: check(sample, separator).filter(isHand).length,
      lines: sample.split("\n").filter((line) => line.includes(separator)).length,
    }));
    const [best] = tried.sort((one, other) => other.hands - one.hands || other.lines - one.lines);
    return best?.lines ? best.separator : ",";
  }

  function requireFewLines(text: string): void {
    let lines = 0;
    for (const _ of text.matchAll(/^./gm)) if (++lines % 2 ** 16 === 0) core.requireSize(0, lines);
    core.requireSize(0, lines);
  }

  return {
    checkHands(given) {
      const list = checkedFile(given, "list");
      const isText = typeof list === "string";
      // Text has at least as many bytes as units, so a huge one is refused without being encoded.
      core.requireSize(list.length, 0);
      if (isText) core.requireSize(new TextEncoder().encode(list).length, 0);
      const text = tidied(textOf(list));
      requireFewLines(text);
      const lines = check(text, separatorOf(text));
      if (isText || lines.some(isHand) || !/[\0\p{Unassigned}]/u.test(text)) return lines;
      throw new InputError({ code: "syntax", reason: "list-not-text", params: {}, field: "list", at: undefined });
    },
  };
}
