import assert from "node:assert/strict";
import { test } from "node:test";
import { haisai } from "./support.mjs";

const TABLE = {
  hand: "23469m345p1267s11z",
  river: "5z6z9m1s",
  opponents: [{ seat: "W", river: "2z3z4z7z", riichi: 1 }],
};
const chanceOf = (position, tile) => haisai.danger(position)[0].tiles.find((each) => each.tile === tile).chance;

test("a settled position gives no chance to a tile that has passed, unless it is struck out", () => {
  assert.ok(chanceOf(TABLE, "9m") > 0);
  const { position, workedOut, misfit } = haisai.settle(TABLE);
  assert.deepEqual([workedOut.W, misfit], [["9m", "1s"], null]);
  assert.equal(chanceOf(position, "9m"), 0);
  assert.deepEqual(
    haisai
      .safety(position)
      .discards.slice(0, 2)
      .map(({ tile }) => tile)
      .sort(),
    ["1s", "9m"],
  );
  assert.ok(chanceOf(haisai.settle(TABLE, { unpassed: { W: "9m" } }).position, "9m") > 0);
});

test("an edit gives a position that any call takes, or is refused with its cause", () => {
  const called = haisai.edit(TABLE, { type: "call", seat: "N", tiles: "[7777z]" });
  assert.deepEqual(called.opponents[0].called, [3]);
  assert.equal(haisai.inspect(called).left["7z"], 0);
  assert.throws(() => haisai.edit(TABLE, { type: "river", seat: "W", tiles: "111z" }), { reason: "fifth-copy" });
  assert.throws(() => haisai.edit(TABLE, { type: "remove", seat: "W", place: 4 }), { code: "out-of-range" });
});

test("legalOnly keeps the rows that may be played, and the verdict's tiles follow", () => {
  const inRiichi = { hand: "123m456p789s234s5m6m", river: "1z", riichi: 0 };
  assert.deepEqual(haisai.analyze(inRiichi, { legalOnly: true }).leading, ["6m"]);
  assert.ok(haisai.analyze(inRiichi).discards.length > 1);
});

test("an upgrade names the red five that the hand holds", () =>
  assert.equal(haisai.upgrades("123m456m789s111z0p")[0].discard, "0p"));
