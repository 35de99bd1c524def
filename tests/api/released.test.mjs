// What programs rely on. Later releases may add fields, and may correct a wrong result; nothing else may change.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { CALLS } from "./calls.mjs";
import { haisai } from "./support.mjs";

const released = JSON.parse(readFileSync(new URL("released.json", import.meta.url), "utf8"));

/** JSON, with bigints as "12n" and typed arrays as arrays. */
const plain = (value) =>
  JSON.parse(
    JSON.stringify(value ?? null, (_, item) =>
      typeof item === "bigint" ? `${item}n` : ArrayBuffer.isView(item) ? [...item] : item,
    ),
  );

function assertKeeps(now, then, path) {
  if (typeof then === "number" && !Number.isInteger(then)) {
    // Fitted estimates move with each fit.
    const margin = /^(danger|safety|advise|threats|coach|judgeMove|review|gameCourse|hindsight)\./.test(path)
      ? Math.max(0.5 * Math.abs(then), 0.01)
      : 1e-4 * Math.abs(then);
    assert.ok(Math.abs(now - then) <= margin, `${path} was ${then} and is ${now}`);
  } else if (then === null || typeof then !== "object") {
    assert.equal(now, then, `${path} was ${then} and is ${now}`);
  } else if (path === "safety.discards") {
    // Their order follows the estimates.
    const byTile = (rows) => Object.fromEntries(rows.map((row) => [row.tile, row]));
    assertKeeps(byTile(now), byTile(then), `${path} by tile`);
  } else {
    // Presets are added at the end of their list.
    if (Array.isArray(then) && path !== "rulePresets")
      assert.equal(now?.length, then.length, `${path} has another length`);
    for (const [key, value] of Object.entries(then)) assertKeeps(now?.[key], value, `${path}.${key}`);
  }
}

test("every call has its released result", () => assert.equal(released.length, CALLS.length));

for (const [index, [name, ...args]] of CALLS.entries()) {
  test(`${name} keeps its result (call ${index})`, () =>
    assertKeeps(plain(haisai[name](...args)), released[index], name));
}
