import assert from "node:assert/strict";
import { test } from "node:test";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { InputError, load } from "haisai";
import { CALLS } from "./calls.mjs";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

/** The package, and the memory of each of its parts. */
async function loadWatched(context) {
  const instantiate = context.mock.method(WebAssembly, "instantiate");
  const haisai = await load();
  const made = await Promise.all(instantiate.mock.calls.map(({ result }) => result));
  return [haisai, made.map(({ instance }) => instance.exports.memory)];
}

test("a million calls, refusals among them, leave memory flat", async (context) => {
  const [haisai, memories] = await loadWatched(context);
  const quick = [
    () => haisai.parse("123m456p789s11z[777z]"),
    () => haisai.analyze("23m117z"),
    () => haisai.score("234m567p2388s4s(4444z)", { by: "tsumo" }),
    () => haisai.riichiKans("3335666s555777z3s"),
    () => haisai.utakazeCounts({ dice: 2 }),
    () => haisai.shantenMany(Uint8Array.from({ length: 34 }, () => 0).fill(1, 0, 13)),
    () => haisai.toMpsz("一二三"),
    () => haisai.parseDealCount("10億"),
    () => haisai.utakazeParse("5UK@6>=3"),
  ];
  const round = () => {
    for (const [name, ...args] of CALLS) haisai[name](...args);
    for (let i = 0; i < 2_000; i++)
      assert.throws(() => haisai.analyze({ hand: "123m456p789s1122z", seen: "111z" }), InputError);
    for (let i = 0; i < 48_000; i++) quick[i % quick.length]();
    collectGarbage();
    return { modules: memories.map(({ buffer }) => buffer.byteLength), heap: process.memoryUsage().heapUsed };
  };
  round();
  const warm = round();
  const last = Array.from({ length: 20 }, round).at(-1);
  assert.deepEqual(last.modules, warm.modules);
  assert.ok(last.heap - warm.heap < 1_000_000, `the heap grew by ${last.heap - warm.heap} bytes`);
});

test("a huge reply comes whole, and is never held in the module", async (context) => {
  const [haisai, memories] = await loadWatched(context);
  const lines = haisai.checkHands("x東\n".repeat(300_000));
  assert.equal(lines.length, 300_000);
  assert.ok(lines.every(({ line, text }, index) => line === index + 1 && text === "x東"));
  // Its numbers alone take 30 MB.
  assert.ok(memories.every(({ buffer }) => buffer.byteLength < 24e6));
});
