import assert from "node:assert/strict";
import { test } from "node:test";
import { checkReasons, selfPlay } from "../support/reason_claims.mjs";
import { haisai } from "./support.mjs";

const rowOf = (position, type, tile) =>
  haisai.advise(position).find(({ move }) => move.type === type && move.tile === tile);

// `npm run bench -- reasons` checks 10,000.
for (const [players, seed] of [
  [4, 1],
  [3, 4],
]) {
  test(`every claim holds in 300 decisions of ${players} players`, () => {
    const keys = new Set();
    let count = 0;
    for (const { position, rows } of selfPlay(haisai, seed)) {
      checkReasons(haisai, position, rows);
      for (const row of rows) for (const { key } of row.reasons) keys.add(key);
      if (++count === 300) break;
    }
    for (const key of ["even", "shape", "safer", "dora", "call-or-not", "riichi-or-not"]) assert.ok(keys.has(key), key);
  });
}

test("a false claim is caught", () => {
  const position = { hand: "234m567p23678s99p1z", dora: "2m", tilesLeft: 48, opponents: [] };
  const rows = haisai.advise(position);
  checkReasons(haisai, position, rows);
  rows[0].reasons = [{ key: "even" }];
  assert.throws(() => checkReasons(haisai, position, rows));
});

test("a chasing riichi is a push, also with a safe tile", () => {
  const position = {
    hand: "78678p789m234s445p",
    dora: "2m",
    opponents: [{ seat: "W", river: "48s8m6p8s5p", riichi: 5 }],
  };
  assert.equal(rowOf(position, "riichi", "5p").stance.type, "push");
});

test("a tile that is safe against the riichi alone is not called safe", () => {
  const opponents = [
    { seat: "E", river: "9p2z3z1s7z3m8p6z2m", riichi: 8 },
    { seat: "W", river: "5p4s6p7s3p2s8s1z9m", calls: "[111m][678m][555z]" },
  ];
  const { stance } = rowOf({ hand: "234m69m147p2589s1z5s", tilesLeft: 30, opponents }, "discard", "2m");
  assert.equal(stance.safe, false);
  assert.equal(stance.against.find(({ seat }) => seat === "E").label, "genbutsu");
  assert.equal(stance.against.find(({ seat }) => seat === "W").fitsFlush, true);
});

test("a complete hand without a yaku says so first", () => {
  assert.equal(haisai.advise("123m456p78999s[234s]")[0].reasons[0].key, "complete");
});

test("an open hand that is furiten, or has no wait left, still has its yaku", () => {
  for (const table of [{ river: "9s6s" }, { seen: "99996666s" }]) {
    const rows = haisai.advise({ hand: "12334578s33s[222z]1p", seat: "W", tilesLeft: 5, ...table });
    assert.equal(rows.find(({ discard }) => discard === "1p").hasYaku, true);
  }
  const [plain] = haisai.advise({ hand: "123m34578s33s[222z]1p", seat: "W", tilesLeft: 5 });
  assert.equal(plain.hasYaku, false);
});
