// Made-up decisions on which any strong player agrees, model-labelled. Nothing is fitted on them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { haisai } from "./support.mjs";

const cases = JSON.parse(readFileSync(new URL("verdicts.json", import.meta.url), "utf8"));
const named = ({ type, tile, tiles }) => [type, ...(tiles?.toSorted() ?? (tile ? [tile] : []))].join(" ");

for (const { why, position, goal, best, never, type } of cases) {
  test(why, () => {
    const [{ move }] = haisai.advise(position, goal && { goal });
    assert.ok((best?.includes(named(move)) ?? true) && !never?.includes(named(move)), named(move));
    assert.equal(move.type, type ?? move.type);
  });
}

test("characters and circles can change places, and the rows follow them", () => {
  const swap = (value) =>
    JSON.parse(JSON.stringify(value).replace(/(?<=\d)[mp]/g, (suit) => (suit === "m" ? "p" : "m")));
  for (const { why, position } of cases) {
    const twins = new Map(haisai.advise(swap(position)).map((row) => [named(swap(row.move)), row.finalPoints]));
    for (const row of haisai.advise(position))
      assert.ok(Math.abs(row.finalPoints - twins.get(named(row.move))) < 0.025, `${why}: ${named(row.move)}`);
  }
});
