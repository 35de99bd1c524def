// Three players, through the same functions as four.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ownGame } from "./own-games.mjs";
import { haisai, refuses } from "./support.mjs";

const rules = "tenhou-3";
const PINFU = "99m234567p23478s6s";

test("a score counts norths, tsumo loss and a honba of 200", () => {
  const points = (table, win) => haisai.score({ hand: PINFU, rules, ...table }, win).points;
  assert.equal(points({}, { by: "ron" }), 1000);
  assert.equal(points({}, { by: "tsumo" }), 1100);
  assert.equal(points({ rules: { players: 3, tsumoLoss: false } }, { by: "tsumo" }), 1500);
  assert.equal(points({ seat: "E" }, { by: "tsumo", honba: 2, sticks: 1 }), 2800);
  assert.equal(points({ norths: 1 }, { by: "ron", honba: 1 }), 2200);
  assert.equal(points({ norths: 1, dora: "3z" }, { by: "ron" }), 3900);
  assert.equal(points({ norths: 1, dora: "1z" }, { by: "ron", riichi: true, ura: "3z" }), 7700);
  assert.equal(points({ dora: "1m" }, { by: "ron" }), 3900);
  assert.equal(points({ norths: 1 }, { by: "tsumo", rinshan: true }), 3900);
});

test("a north is no yaku, and spoils no tanyao", () => {
  const ron = (hand) => haisai.score({ hand, rules, norths: 2 }, { by: "ron" });
  assert.equal(ron("111m234567p234s99s").result, "no-yaku");
  assert.deepEqual(
    ron("222567p234888s33p").yaku.map(({ key }) => key),
    ["tanyao"],
  );
});

test("2m to 8m are refused wherever they stand, and are never waited for", () => {
  const contradiction = { code: "contradiction", reason: "tile-not-in-wall" };
  refuses(() => haisai.analyze({ hand: "123m456p789s1122z", rules }), { ...contradiction, field: "hand", at: 1 });
  refuses(() => haisai.score({ hand: PINFU, rules }, { by: "ron", riichi: true, ura: "5m" }), {
    ...contradiction,
    field: "ura",
  });
  refuses(() => haisai.analyze({ hand: PINFU, rules: { players: 5 } }), { field: "rules.players" });
  const accepts = (hand) => haisai.analyze({ hand, rules }).accepts.map(({ tile }) => tile);
  assert.deepEqual(accepts("1m456p789s111222z"), ["1m"]);
  assert.deepEqual(accepts("19m456p789s11122z"), ["1m", "9m", "2z"]);
  const { unseen, tilesLeft, scores } = haisai.inspect({ hand: PINFU, rules, norths: 2, seat: "E" });
  assert.deepEqual([unseen, tilesLeft, scores], [108 - 16, 55 - 3, { E: 35000, S: 35000, W: 35000 }]);
});

test("a dora of 9m is read as the indicator 1m, and only the wall's tiles are left", () => {
  assert.deepEqual(haisai.parse(`${PINFU} dora 9m`, rules).indicators, ["1m"]);
  assert.deepEqual(haisai.parse(`${PINFU} dora 9m`).indicators, ["8m"]);
  assert.deepEqual(Object.keys(haisai.inspect({ hand: PINFU, rules }).left).slice(0, 3), ["1m", "9m", "1p"]);
});

test("the solo value draws from the smaller wall, and counts pulled norths", () => {
  const value = (table) => haisai.evaluate({ hand: "99m234567p23478s", rules, ...table }, { draws: 1 })[0];
  assert.ok(Math.abs(value({}).win - 8 / 95) < 1e-6);
  assert.ok(value({ norths: 2 }).value > 1.5 * value({}).value);
  assert.equal(haisai.valueLimits({ hand: PINFU, rules, seat: "W" }).drawsInRound, 18);
});

test("a north can be pulled, and nothing can be chi'd", () => {
  assert.deepEqual(haisai.moves({ hand: "19m234567p2378s1z", rules, offer: { tile: "4s", from: "E" } }), []);
  assert.deepEqual(haisai.moves({ hand: "19m234567p2378s1z4z", rules }).at(-1), { type: "north" });
});

test("every list of a game has three entries", () => {
  const game = ownGame(haisai, 3, haisai.rulePresets().find(({ key }) => key === rules).rules);
  assert.ok(game.events.some(({ type }) => type === "nukidora"));
  const { rounds, scores, standings, differences } = haisai.replay(game);
  assert.deepEqual([scores.reduce((sum, score) => sum + score), differences], [105000, []]);
  const [{ places }] = haisai.gameCourse(game);
  const lists = [
    scores,
    standings,
    places,
    places[0],
    ...rounds.flatMap((round) => [round.scores, round.deltas, round.tenpai]),
  ];
  assert.deepEqual(new Set(lists.map(({ length }) => length)), new Set([3]));
  const result = { ...standings[0], ...haisai.roundCounts(game.events, 0) };
  assert.equal(haisai.playerStatistics([result], rules).places.length, 3);
  assert.deepEqual(new Set(Array.from({ length: 30 }, (_, seed) => haisai.drawSeat(seed, rules))), new Set([0, 1, 2]));
  refuses(() => haisai.positionAt(game, 3), { code: "out-of-range", field: "player" });
});
