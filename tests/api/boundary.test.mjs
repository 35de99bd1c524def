// What the converter promises for every function.
import assert from "node:assert/strict";
import { test } from "node:test";
import { loadPart, partOf } from "haisai";
import { CALLS } from "./calls.mjs";
import { haisai, refuses } from "./support.mjs";

const HAND = "123m456p789s1122z";

test("a part alone has its own functions, which answer as the whole package does", async () => {
  for (const [part, functions] of Object.entries(groupedByPart())) {
    assert.deepEqual(Object.keys(await loadPart(part)).sort(), functions.sort());
  }
  const { utakazeCounts } = await loadPart("utakaze");
  assert.deepEqual(utakazeCounts({ dice: 3 }), haisai.utakazeCounts({ dice: 3 }));
  await assert.rejects(loadPart("toString"), /no part toString; there are .*hand/);
});

function groupedByPart() {
  const parts = {};
  for (const name of new Set(CALLS.map(([each]) => each))) parts[partOf(name)] = [...(parts[partOf(name)] ?? []), name];
  return parts;
}

test("an array of tiles stands for any text of tiles", () => {
  const { tiles } = haisai.parse(HAND);
  assert.deepEqual(haisai.analyze(tiles), haisai.analyze(HAND));
  assert.equal(haisai.toMpsz(["0p", "E", "[123m]"]), "0p1z[123m]");
  const table = (text) => ({
    hand: text("23m456p789s11z4m2z2z2z"),
    dora: text("1m1z"),
    seen: text(""),
    river: text("9m"),
    opponents: [{ seat: "W", river: text("9s5z"), passed: text("1p") }],
  });
  const [asText, asArray] = [table((text) => text), table((text) => haisai.parse(text).tiles)];
  assert.deepEqual(haisai.inspect(asArray), haisai.inspect(asText));
  const win = { by: "ron", riichi: true, tile: "4m" };
  assert.deepEqual(haisai.score(asArray, { ...win, ura: ["3p"] }), haisai.score(asText, { ...win, ura: "3p" }));
  const run = (begun) => haisai.callChoices(HAND, { seat: "W", type: "run", begun });
  assert.deepEqual(run(["4s"]), run("4s"));
  assert.deepEqual(haisai.discard([...tiles, "3z"], "3z"), { hand: HAND, river: "3z", passed: "" });
  refuses(() => haisai.analyze({ hand: ["1m", 2] }), { reason: "wrong-type", field: "hand[1]" });
  refuses(() => haisai.utakazeParse(["5UK"]), { reason: "wrong-type", field: "text" });
});

test("a preset's key stands for its rules", () => {
  for (const { key, rules } of haisai.rulePresets())
    assert.deepEqual(haisai.inspect({ hand: "", rules: key }).rules, rules);
  assert.equal(
    haisai.randomHand({ seed: 3, rules: "ema" }),
    haisai.randomHand({ seed: 3, rules: { redFives: false } }),
  );
  refuses(() => haisai.inspect({ hand: HAND, rules: "wrc2" }), { reason: "no-such-choice", field: "rules" });
});

test("score takes the winning tile of a sorted hand from `tile`", () => {
  const pinfu = haisai.score("123456m234p234s99s", { by: "ron", tile: "6m" });
  assert.deepEqual(pinfu, haisai.score("12345m234p234s99s6m", { by: "ron" }));
  assert.deepEqual(
    pinfu.yaku.map(({ key }) => key),
    ["pinfu"],
  );
  refuses(() => haisai.score("123456m234p234s99s", { by: "ron", tile: "1z" }), { field: "tile" });
});

test("without options, a search has the draws that are left", () => {
  const position = { hand: "234m567p23s99s[777z]", river: "1z2z3z" };
  const { drawsLeft } = haisai.valueLimits(position);
  assert.deepEqual(haisai.evaluate(position), haisai.evaluate(position, { draws: drawsLeft }));
});

test("a refusal names the argument, and the path within it", () => {
  refuses(() => haisai.possibleWaits(HAND, "4x"), { code: "syntax", field: "tile", at: 1 });
  refuses(() => haisai.lapsedPasses("1x", HAND), { code: "syntax", field: "before.hand" });
  refuses(() => haisai.lapsedPasses(HAND, { hand: HAND, river: 1 }), { reason: "wrong-type", field: "after.river" });
  const uma = { hand: HAND, river: "東東", rules: { firstUma: 2.5 } };
  refuses(() => haisai.inspect(uma), { code: "out-of-range", field: "rules.firstUma" });
  const fu = { hand: HAND, rules: { doubleWindPairFu: 3 } };
  refuses(() => haisai.inspect(fu), { code: "out-of-range", reason: "no-such-choice" });
  refuses(() => haisai.inspect({ hand: HAND, scores: { E: 1, S: 1, W: 1 } }), { field: "scores.N" });
});

test("an array whose buffer has been transferred is refused", () => {
  const bytes = new Uint8Array(34);
  structuredClone(bytes, { transfer: [bytes.buffer] });
  refuses(() => haisai.checkHands(bytes), { reason: "detached-array", field: "list" });
  refuses(() => haisai.shantenMany(bytes), { reason: "detached-array", field: "counts" });
});

test("an argument that would fill the module's memory is refused, and the module goes on", () => {
  const places = new Array(100_000).fill(0);
  const tooLarge = { code: "too-long", reason: "argument-too-large" };
  refuses(() => haisai.analyze({ hand: HAND, called: [...places, 0] }), tooLarge);
  refuses(() => haisai.analyze({ hand: HAND, opponents: places.map(() => ({ seat: "E", called: places })) }), tooLarge);
  refuses(() => haisai.analyze({ hand: HAND, opponents: places.map(() => ({ seat: "E" })) }), { reason: "seat-taken" });
  assert.equal(haisai.analyze(HAND).shanten, 0);
});

test("a getter of an argument may call the package", () => {
  const position = {
    hand: HAND,
    get dora() {
      return haisai.toMpsz("北");
    },
  };
  assert.deepEqual(haisai.inspect(position), haisai.inspect({ hand: HAND, dora: "4z" }));
});

test("a getter that throws is heard, and the module goes on", () => {
  const position = {
    hand: HAND,
    get dora() {
      throw new RangeError("mine");
    },
  };
  // Each would otherwise keep a little of the module's stack.
  for (let i = 0; i < 5_000; i++) assert.throws(() => haisai.analyze(position), RangeError);
  assert.equal(haisai.analyze(HAND).shanten, 0);
});

test("texts beyond ASCII come back whole among the others", () => {
  const lines = ["🀄é", HAND, "x東"];
  assert.deepEqual(
    haisai.checkHands(lines.join("\n")).map(({ text, hand }) => text ?? hand),
    lines,
  );
});
