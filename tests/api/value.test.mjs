import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "haisai";
import { haisai, refuses } from "./support.mjs";

const TENPAI = { hand: "222567m345p33667s", seat: "E", dora: "1z" };
const TWO_AWAY = { hand: "123m068p13368s277z", dora: "1z" };
const near = (actual, expected, slack) => assert.ok(Math.abs(actual - expected) <= slack, `${actual} for ${expected}`);
const sum = (items) => items.reduce((total, { share }) => total + share, 0);
const tilesOf = (rows) => rows.map(({ tile }) => tile).sort();

test("with detours every distinct tile has a row; without, only those that keep the shanten", () => {
  const { discards, shanten } = haisai.analyze(TWO_AWAY);
  assert.deepEqual(tilesOf(haisai.evaluate(TWO_AWAY, { draws: 10 })), tilesOf(discards));
  assert.deepEqual(
    tilesOf(haisai.evaluate(TWO_AWAY, { draws: 10, detours: false })),
    tilesOf(discards.filter((row) => row.shanten === shanten)),
  );
});

test("rows come best first for the goal", () => {
  for (const goal of ["value", "win", "tenpai"]) {
    const figures = haisai.evaluate(TWO_AWAY, { draws: 10, goal }).map((row) => row[goal]);
    assert.ok(figures[0] > figures.at(-1));
    assert.ok(figures.every((figure, place) => place === 0 || figure <= figures[place - 1] + 1e-6));
  }
});

test("byDraws holds what each number of draws would answer", () => {
  const rows = haisai.evaluate(TWO_AWAY, { draws: 5 });
  for (const draws of [0, 3, 18]) {
    for (const { tile, tenpai, win, value, riichi } of haisai.evaluate(TWO_AWAY, { draws })) {
      const { rank, ...figures } = rows.find((row) => row.tile === tile).byDraws[draws];
      assert.deepEqual(figures, { tenpai, win, value, riichi });
    }
  }
});

test("3n+1 tiles have one row, and no draws leave only what the hand is now", () => {
  const [{ byDraws, ...row }, ...rest] = haisai.evaluate("123m456p789s13s99m", { draws: 0 });
  assert.deepEqual(rest, []);
  assert.equal(byDraws.length, 19);
  const expected = { tile: null, tenpai: 1, win: 0, value: 0, riichi: false, rank: 0, partial: false, leftOut: null };
  assert.deepEqual(row, { ...expected, noYakuByRon: ["2s"] });
});

test("a complete hand is valued for playing on, and four calls leave a single wait", () => {
  const rows = haisai.evaluate("123456789m123p55s", { draws: 8, detours: false });
  assert.equal(rows.length, 13);
  assert.ok(rows.every((row) => row.tenpai === 1 && row.win > 0 && row.win < 1));
  const [kept] = haisai.evaluate("1m2z[123m][456p][789s][777z]", { draws: 1 });
  assert.equal(kept.tile, "1m");
  near(kept.win, 3 / 122, 1e-7);
});

test("a red five is discarded apart from a plain one, and is worth more", () => {
  const rows = haisai.evaluate("123m405p5p789s23s99m", { draws: 8 });
  const [red, plain] = ["0p", "5p"].map((tile) => rows.find((row) => row.tile === tile));
  assert.ok(plain.value > 1.2 * red.value);
});

test("an explanation adds up, and names the discard that follows", () => {
  const position = "222567m34p33667s1z";
  const why = haisai.explainValue(position, { draws: 12, detours: false, discard: "1z" });
  const { accepts } = haisai.analyze(position).discards.find((row) => row.tile === "1z");
  assert.equal(
    why.draws.reduce((copies, { left }) => copies + left, 0),
    accepts.reduce((copies, { left }) => copies + left, 0),
  );
  assert.equal(why.draws.find((draw) => draw.tile === "2p").discard, "6s");
  near(sum(why.draws), 1, 1e-9);
  near(sum(why.waits), 1, 1e-9);
  near(why.yaku.find(({ key }) => key === "tanyao").share, 1, 1e-9);
});

test("an explanation is the same with and without a search before it", async () => {
  const options = { draws: 9, discard: "2z" };
  const fresh = (await load()).explainValue(TWO_AWAY, options);
  assert.ok(fresh.draws.some((draw) => draw.swap));
  for (const [position, goal] of [
    [TWO_AWAY, "value"],
    [TWO_AWAY, "tenpai"],
    [{ ...TWO_AWAY, dora: "7p" }, "value"],
  ]) {
    haisai.evaluate(position, { draws: 17, goal });
    assert.deepEqual(haisai.explainValue(TWO_AWAY, options), fresh);
  }
});

test("a search in steps ends with the rows of evaluate, whatever came between", async () => {
  const hand = "237m13478p2459s55z";
  const whole = (await load()).evaluate(hand, { draws: 12 });
  assert.equal(haisai.evaluateStep(hand, { draws: 5 }), null);
  assert.equal(haisai.evaluateStep("1358m2479p2256s77z", { draws: 12 }), null);
  let steps = 1;
  while (!haisai.evaluateStep(hand, { draws: 12 })) assert.ok(++steps < 100);
  assert.ok(steps > 1);
  assert.deepEqual(haisai.evaluateStep(hand, { draws: 12 }), whole);

  const why = haisai.explainValue(hand, { draws: 8, discard: "9s" });
  assert.equal(haisai.evaluateStep(hand, { draws: 8 }), null);
  assert.deepEqual(haisai.explainValue(hand, { draws: 8, discard: "9s" }), why);
});

test("the hardest hands fit in memory one after another, and say what was left out", () => {
  const leftOut = (hand) => {
    const rows = haisai.evaluate(hand, { draws: 17 });
    assert.equal(rows.length, haisai.analyze(hand).discards.length);
    assert.ok(rows.every((row) => row.win > 0 && row.partial === (row.leftOut !== null)));
    return new Set(rows.map((row) => row.leftOut));
  };
  assert.deepEqual(leftOut("1133557799m2468m"), new Set([null]));
  assert.deepEqual(leftOut("2255m88p37p46s135z9s"), new Set([null]));
  assert.deepEqual(leftOut("19m245p256789s245z"), new Set([null, "detours"]));
  assert.deepEqual(leftOut("147m2589p369s1277z"), new Set(["detours", "most-draws"]));
  assert.deepEqual(leftOut("147m258p369s12345z"), new Set(["most-draws"]));
});

test("searches that take turns all end, even those that each need all the memory", async () => {
  const own = await load();
  const hands = ["147m2589p369s1277z", "1358m2479p258s177z", "237m13478p2459s55z"];
  const rows = hands.map(() => null);
  for (let turn = 0; rows.includes(null); turn++) {
    assert.ok(turn < 500);
    for (const [index, hand] of hands.entries()) rows[index] ??= own.evaluateStep(hand, { draws: 17 });
  }
  assert.deepEqual(rows[1], haisai.evaluate(hands[1], { draws: 17 }));
});

test("each number of draws ranks the rows as a search for that number would order them", () => {
  const hand = "13456789m56p3557s";
  const rows = haisai.evaluate(hand, { draws: 17, goal: "win" });
  const ranked = (draws) => rows.toSorted((a, b) => a.byDraws[draws].rank - b.byDraws[draws].rank);
  assert.deepEqual(ranked(17), rows);
  for (const draws of [0, 2, 6]) {
    assert.deepEqual(
      ranked(draws).map(({ byDraws }) => byDraws[draws].rank),
      rows.map(({ rank }) => rank),
    );
    const wins = haisai.evaluate(hand, { draws, goal: "win" }).map(({ win }) => win);
    assert.deepEqual(
      ranked(draws).map(({ byDraws }) => byDraws[draws].win),
      wins,
    );
  }
});

test("the limits follow from the seat, the river and the unseen tiles", () => {
  const limits = { drawsInRound: 18, drawsLeft: 14, mostDraws: 18, budget: 700_000 };
  assert.deepEqual(haisai.valueLimits({ ...TENPAI, river: "234z" }), limits);
});

test("bad input is refused by its cause", () => {
  for (const draws of [-1, 19, 2.5, Number.NaN, 2 ** 32]) {
    refuses(() => haisai.evaluate(TENPAI, { draws }), { code: "out-of-range", field: "draws" });
  }
  for (const options of [null, { draws: "3" }, { draws: 3, goal: "fun" }, { draws: 3, discard: "6s" }]) {
    refuses(() => haisai.evaluate(TENPAI, options), { code: "bad-argument" });
  }
  refuses(() => haisai.evaluate("123m456p11z", { draws: 3 }), { code: "tile-count", field: "hand" });
  const notTenpai = { ...TWO_AWAY, river: "9m", riichi: 0 };
  refuses(() => haisai.evaluate(notTenpai, { draws: 3 }), { code: "contradiction", field: "riichi" });
  for (const discard of ["1m", undefined]) {
    refuses(() => haisai.explainValue(TENPAI, { draws: 3, discard }), { reason: "no-such-row" });
  }
  refuses(() => haisai.explainValue(TENPAI, { draws: 3, discard: "x" }), { code: "syntax", field: "discard" });
});

test("the draws may be all the unseen tiles, and no more", () => {
  const hand = "234m567p23s99s[777z]";
  const { left } = haisai.inspect(hand);
  const hidden = ["1s", "1z"];
  const seen = Object.entries(left).flatMap(([tile, copies]) =>
    tile[0] === "0" || hidden.includes(tile) ? [] : tile.repeat(copies),
  );
  const position = { hand, seen: seen.join("") };
  assert.equal(haisai.evaluate(position, { draws: 8 })[0].win, 1);
  refuses(() => haisai.evaluate(position, { draws: 9 }), { code: "out-of-range", params: { unseen: 8 } });
});
