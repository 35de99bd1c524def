// A game's record, and what many of them come to.
import assert from "node:assert/strict";
import { test } from "node:test";
import { lastRound, ownGame } from "./own-games.mjs";
import { haisai, refuses } from "./support.mjs";

const game = ownGame(haisai, 4, { length: "east" });
const decisions = haisai.review(game, 0);
const record = haisai.gameRecord(game, 0, decisions);
const assertNear = (one, other) => assert.ok(Math.abs(one - other) < 1e-6, `${one} is not ${other}`);

/** The same game, with all its mistakes this many times as dear. */
const times = (factor) =>
  haisai.gameRecord(
    game,
    0,
    decisions.map((each) => ({ ...each, cost: Math.round(each.cost * factor) })),
  );

test("errors and the rest add up to the result, and the habits to the mistakes", () => {
  const { split, summary, habits, place } = record;
  const standing = haisai.replay(game).standings[0];
  assert.deepEqual([split.result, place], [standing.points, standing.place]);
  assertNear(split.errors + split.rest, split.result);
  assertNear(split.errors, -summary.cost / 1000);
  assertNear(summary.errorRate, (100 * -split.errors) / decisions.length);
  assert.ok(summary.cost > 0);
  assert.equal(
    habits.reduce((sum, { mistakes }) => sum + mistakes, 0),
    summary.minor + summary.major,
  );
  const goal = { places: [90, 45, 0, -135] };
  assert.equal(haisai.gameRecord(game, 0, [], { goal }).split.result, goal.places[place - 1]);
  assert.equal(haisai.gameRecord({ ...game, events: game.events.slice(0, 30) }, 0, []).split, null);
});

test("a trend needs ten games, and more than noise", () => {
  const trend = (factors) => haisai.playerProgress(factors.map(times)).trend;
  const falling = Array.from({ length: 12 }, (_, index) => 3 - index / 5 + (index % 2) / 10);
  assert.equal(trend(falling.slice(0, 9)), "too-few-games");
  assert.equal(trend(falling), "falling");
  assert.equal(trend(falling.toReversed()), "rising");
  assert.equal(trend([1, 3, 2, 1, 3, 2, 3, 1, 2, 1, 3, 1.5]), "unclear");
});

test("the error rate is the games' mean, with an interval that narrows as they add up", () => {
  const rate = (count) =>
    haisai.playerProgress(Array.from({ length: count }, (_, i) => times(1 + 2 * (i % 2)))).errorRate;
  assertNear(rate(4).value, 2 * record.summary.errorRate);
  assert.ok(rate(40).margin < rate(4).margin / 3);
  assert.equal(rate(3).margin, null);
  assert.equal(haisai.playerProgress([]), null);
});

test("one dear slip is no habit", () => {
  const habits = [
    { habit: "makes-kan", mistakes: 1, cost: 9000 },
    { habit: "drops-dora", mistakes: 3, cost: 600 },
    { habit: "steps-back", mistakes: 4, cost: 900 },
  ];
  const order = haisai.playerProgress([{ ...record, habits }]).habits.map(({ habit }) => habit);
  assert.deepEqual(order, ["steps-back", "drops-dora", "makes-kan"]);
});

test("games under unlike goals are converted, and three players never join four", () => {
  const { isConverted, errorRate, levels } = haisai.playerProgress([record, { ...times(2), scale: 2 }]);
  assert.ok(isConverted && levels.casual > levels.regular && levels.regular > levels.strong);
  assertNear(errorRate.value, record.summary.errorRate);
  refuses(() => haisai.playerProgress([record, { ...record, players: 3 }]), { reason: "records-mix-players" });
});

test("a log plays on from any decision with the unseen tiles, the same for the same seed", () => {
  const events = lastRound(game.events.slice(0, decisions[5].event + 1));
  const playedOn = (seed) => {
    const all = [...events];
    while (all.at(-1).type !== "end_kyoku")
      all.push(
        ...haisai.playOn({ seed, rules: game.rules, events: all, drawing: "from-unseen" }, Array(4).fill("casual")),
      );
    haisai.replay({ events: all, rules: game.rules });
    return all;
  };
  assert.deepEqual(playedOn(77), playedOn(77));
  assert.notDeepEqual(playedOn(77), playedOn(78));
});
