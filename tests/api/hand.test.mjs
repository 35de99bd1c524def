import assert from "node:assert/strict";
import { test } from "node:test";
import { haisai, refuses } from "./support.mjs";

test("parse keeps the order written, for any number of tiles", () => {
  assert.deepEqual(haisai.parse("3m0p1m[435p](1111s)"), {
    tiles: ["3m", "0p", "1m"],
    calls: [
      { tiles: ["4p", "3p", "5p"], closed: false },
      { tiles: ["1s", "1s", "1s", "1s"], closed: true },
    ],
  });
  assert.equal(haisai.parse("123456789m123456789p").tiles.length, 18);
  assert.equal(haisai.toMpsz("一二赤五東[⑦⑧⑨]"), "120m1z[789p]");
});

test("a tenpai hand has its waits, readings and furiten", () => {
  assert.deepEqual(haisai.analyze({ hand: "2340m[777z]", river: "2m" }), {
    shanten: 0,
    forms: { standard: 0, sevenPairs: null, thirteenOrphans: null },
    accepts: [
      { tile: "2m", left: 2 },
      { tile: "5m", left: 3 },
    ],
    left: 5,
    furiten: [{ kind: "discarded", tile: "2m" }],
    goodDraws: [],
    goodLeft: 0,
    furitenDraws: [],
    wins: [],
    discards: [],
    leading: [],
    readings: [
      { form: "standard", shape: "single", finished: ["340m", "[777z]"], waiting: ["2m"], waits: ["2m"] },
      { form: "standard", shape: "single", finished: ["234m", "[777z]"], waiting: ["0m"], waits: ["5m"] },
    ],
    compounds: [{ name: "nobetan", tiles: "2345m", waits: ["2m", "5m"] }],
  });
});

test("a drawn hand has a row for each distinct tile", () => {
  const { shanten, forms, discards } = haisai.analyze("123m46p123789s117z");
  assert.deepEqual([shanten, forms], [0, { standard: 0, sevenPairs: 5, thirteenOrphans: 7 }]);
  assert.deepEqual(
    discards.slice(0, 1).map(({ tile, accepts }) => [tile, accepts]),
    [["7z", [{ tile: "5p", left: 4 }]]],
  );
  const { goodDraws, goodLeft, furitenDraws } = discards.find(({ tile }) => tile === "1m");
  assert.deepEqual([goodDraws, goodLeft, furitenDraws], [["5p"], 4, ["5p"]]);
  assert.equal(discards.length, 13);
});

test("a complete hand lists its readings", () => {
  const forms = (options) => haisai.analyze("22334455667788p", options).wins.map(({ form }) => form);
  assert.deepEqual(forms(), ["standard", "standard", "standard", "sevenPairs"]);
  assert.deepEqual(forms({ standardOnly: true }), ["standard", "standard", "standard"]);
});

test("shantenMany agrees with analyze across its batches, and numbers a bad hand", () => {
  const hands = Array.from({ length: 2500 }, (_, seed) => haisai.randomHand({ seed, rules: { redFives: false } }));
  const counts = new Uint8Array(34 * hands.length);
  hands.forEach((hand, i) => {
    for (const [rank, suit] of haisai.parse(hand).tiles) counts[34 * i + 9 * "mpsz".indexOf(suit) + Number(rank) - 1]++;
  });
  assert.deepEqual(
    [...haisai.shantenMany(counts)],
    hands.map((hand) => haisai.analyze(hand).shanten),
  );
  assert.deepEqual(haisai.shantenMany(new Uint8Array(0)), new Int8Array(0));
  counts[34 * 2400] = 5;
  refuses(() => haisai.shantenMany(counts), { code: "too-many-copies", params: { index: 2400, tile: "1m" } });
  refuses(() => haisai.shantenMany([1, 2]), { code: "bad-argument", field: "counts" });
});

test("a hand is played forward", () => {
  const after = haisai.discard({ hand: "123m57s117z", seat: "W" }, "7z");
  assert.deepEqual(after, { hand: "123m57s11z", river: "7z", passed: "", seat: "W" });
  assert.deepEqual(haisai.upgrades(after)[0], {
    tile: "4s",
    left: 4,
    discard: "7s",
    accepts: ["3s", "6s"],
    acceptsLeft: 8,
  });
  assert.equal(haisai.randomDraw(after, { seed: 5 }), haisai.randomDraw(after, { seed: 5 }));
  assert.equal(haisai.analyze(haisai.randomHand({ seed: 1, oneSuitTenpai: true })).shanten, 0);
});

test("inspect lays out an unfinished hand", () => {
  const { tiles, drawn, playable, room, dora, left } = haisai.inspect({ hand: "1z50m", dora: "9s" });
  assert.deepEqual([tiles, drawn, playable, room, dora], [["0m", "5m", "1z"], null, false, 11, ["1s"]]);
  assert.deepEqual([left["5m"], left["0m"], left["0p"]], [2, 0, 1]);
  assert.equal(haisai.inspect("11m").missing, 12);
});

test("an empty string or undefined means absent", () => {
  const blank = {
    hand: "1m",
    round: "",
    seat: undefined,
    dora: "",
    riichi: "",
    opponents: undefined,
    rules: { redFives: "", riichiKan: undefined },
  };
  assert.deepEqual(haisai.inspect(blank), haisai.inspect("1m"));
  assert.equal(haisai.score("123m456p789s23s55m4s", { by: "ron", riichi: "", honba: "" }).points, 1000);
});

test("a refusal names its code, cause, field and place", () => {
  const opponents = [{ seat: "W" }, { seat: "N", river: "🀇1x" }];
  refuses(() => haisai.analyze({ hand: "1m", opponents }), {
    code: "syntax",
    reason: "unknown-suit",
    params: { text: "x" },
    field: "opponents[1].river",
    at: 3,
    message: "“x” is not a suit. The suits are m, p, s and z.",
  });
  refuses(() => haisai.parse("1m\uD83C2m"), { reason: "unknown-character", at: 2 });
  refuses(() => haisai.parse("1m".repeat(500_000)), { code: "too-long", field: "text" });
  refuses(() => haisai.analyze("123m"), { code: "tile-count", field: "hand" });
  refuses(() => haisai.analyze({ hand: "1m", river: "1z", riichi: 0.5 }), { code: "out-of-range", field: "riichi" });
});

test("a wrong type or an unknown key is a bad argument", () => {
  const bad = (position, reason, field) =>
    refuses(() => haisai.analyze(position), { code: "bad-argument", reason, field });
  bad(null, "wrong-type", "position");
  bad([], "wrong-type", "position");
  bad({}, "missing-key", "hand");
  bad({ hand: 123 }, "wrong-type", "hand");
  bad({ hand: "1m", doras: "1m" }, "unknown-key", "doras");
  bad({ hand: "1m", seat: "east" }, "no-such-choice", "seat");
  bad({ hand: "1m", rules: { redFives: 1 } }, "wrong-type", "rules.redFives");
  bad({ hand: "1m", opponents: [{ seat: "W", called: ["0"] }] }, "wrong-type", "opponents[0].called[0]");
});
