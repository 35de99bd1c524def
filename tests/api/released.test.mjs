// What programs rely on. Later releases may add fields, and may correct a wrong result; nothing else may change.
// An estimate moves with each fit, so released.json has only its kind, such as "<chance>", and the tests below have
// what must hold of it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { CALLS } from "./calls.mjs";
import { haisai } from "./support.mjs";

const released = JSON.parse(readFileSync(new URL("released.json", import.meta.url), "utf8"));

const KINDS = new Map([
  ["<chance>", (value) => typeof value === "number" && value >= 0 && value <= 1],
  ["<number>", Number.isFinite],
  ["<flag>", (value) => typeof value === "boolean"],
  ["<text>", (value) => typeof value === "string" && value !== ""],
  ["<tile>", (value) => /^(\d[mps]|[1-7]z)$/.test(value)],
]);

/** Forms in which these results can gain entries and keys. */
const OPEN_FORMS = {
  rulePresets: (presets) => Object.fromEntries(presets.map(({ key, rules }) => [key, rules])),
  practiceProgress: (progress) => ({ ...progress, drills: progress.drills.slice(0, 5) }),
  writeLog: (text) => text.trim().split("\n").map(JSON.parse),
};

/** JSON, with bigints as "12n" and typed arrays as arrays. */
const plain = (value) =>
  JSON.parse(
    JSON.stringify(value, (_, item) =>
      typeof item === "bigint" ? `${item}n` : ArrayBuffer.isView(item) ? [...item] : item,
    ),
  );

function assertKeeps(now, then, path) {
  const change = `${path} was ${JSON.stringify(then)} and is ${JSON.stringify(now)}`;
  if (KINDS.has(then)) {
    assert.ok(KINDS.get(then)(now), change);
  } else if (typeof then === "number" && /^(evaluate|explainValue)/.test(path)) {
    // The search adds in single precision, and the order of its sums is free.
    assert.ok(typeof now === "number" && Math.abs(now - then) <= 1e-5 * Math.abs(then), change);
  } else if (then === null || typeof then !== "object") {
    assert.equal(now, then, change);
  } else if ("<each>" in then) {
    assert.ok(Array.isArray(now) && now.length > 0, change);
    for (const [index, item] of now.entries()) assertKeeps(item, then["<each>"], `${path}.${index}`);
  } else {
    if (Array.isArray(then)) assert.equal(now?.length, then.length, `${path} has another length`);
    for (const [key, value] of Object.entries(then)) assertKeeps(now?.[key], value, `${path}.${key}`);
  }
}

const resultsOf = (name) => CALLS.filter(([each]) => each === name).map(([, ...args]) => haisai[name](...args));

for (const [name, results] of Object.entries(released)) {
  test(`${name} keeps its results`, () => {
    const now = resultsOf(name)
      .slice(0, results.length)
      .map(OPEN_FORMS[name] ?? plain);
    assertKeeps(now, results, name);
  });
}

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const assertNear = (one, other) => assert.ok(Math.abs(one - other) < 1e-3, `${one} is not ${other}`);

test("the chances of the places add up, for a player and for a place", () => {
  for (const { places } of resultsOf("advise")[0]) assertNear(sum(places), 1);
  for (const { places } of resultsOf("gameCourse")[0]) {
    for (const [index, own] of places.entries()) {
      assertNear(sum(own), 1);
      assert.ok(Math.abs(sum(places.map((each) => each[index])) - 1) < 0.05, `place ${index + 1} is not taken once`);
    }
  }
});

test("advice has each legal move once, by its cost, and its chances agree with each other", () => {
  const position = { hand: "234m067p23678s99p1z", tilesLeft: 48, opponents: [{ seat: "W", river: "9m1z", riichi: 1 }] };
  const rows = haisai.advise(position);
  const texts = (moves) => moves.map((move) => JSON.stringify(move)).sort();
  assert.deepEqual(texts(rows.map(({ move }) => move)), texts(haisai.moves(position)));
  assert.equal(rows[0].cost, 0);
  for (const [index, { move, cost, win, dealIn, dealInNow }] of rows.entries()) {
    assert.ok(cost >= (rows[index - 1]?.cost ?? 0));
    assert.ok(dealInNow <= dealIn + 1e-6 && win + dealIn <= 1 + 1e-6, JSON.stringify(move));
  }
  assert.deepEqual(haisai.judgeMove(position, rows[0].move).advised, rows[0].move);
});

test("no tile is likelier to deal in than its opponent is to be tenpai, or safer against all than against one", () => {
  for (const { tenpai, tiles } of resultsOf("threats")[0]) assert.ok(tiles.every(({ chance }) => chance <= tenpai));
  const [{ opponents, combined, discards, safest }] = resultsOf("safety");
  for (const [index, { chance }] of combined.entries()) {
    const apart = opponents.map(({ tiles }) => tiles[index].chance ?? 0);
    // The seats that the position leaves out add a little.
    assert.ok(chance >= Math.max(...apart) - 1e-6 && chance <= sum(apart) + 0.02, combined[index].tile);
  }
  const least = Math.min(...discards.map(({ chance }) => chance));
  for (const tile of safest) assertNear(discards.find((row) => row.tile === tile).chance, least);
});
