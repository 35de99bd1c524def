// Three players' games, as each format keeps them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { mjlogOf } from "./mjlog.mjs";
import { ownGame, seenBy, turnsOf } from "./own-games.mjs";
import { haisai } from "./support.mjs";

const THREE = { players: 3, startingPoints: 35_000, secondUma: 0, riichiNeedsTiles: 3 };
const rules = { ...haisai.rulePresets()[0].rules, ...THREE, returnPoints: 40_000 };
const game = ownGame(haisai, 3, rules);
const books = haisai.replay(game);
const json = JSON.parse(haisai.writeLog(game, "tenhou-json"));
const lines = (events) => events.map((event) => JSON.stringify(event)).join("\n");

function assertSameGame(text) {
  const log = haisai.readLog(text);
  assert.deepEqual([log.source.stop, log.rules, log.events[0].names], [undefined, rules, game.events[0].names]);
  assert.deepEqual(turnsOf(log), turnsOf(game));
  assert.deepEqual(haisai.replay(log), books);
}

test("a game with pulls, pons and a South round comes back from every format", () => {
  const types = new Set(game.events.map(({ type, bakaze }) => bakaze ?? type));
  for (const type of ["nukidora", "pon", "S"]) assert.ok(types.has(type), type);
  for (const text of [mjlogOf(haisai, game), JSON.stringify(json), haisai.writeLog(game, "mjai")]) assertSameGame(text);
});

test("tenhou.net/6 is written with four seats, the last empty, and four rounds to a wind", () => {
  assert.deepEqual([json.rule.disp, json.name[3], json.sc.slice(6)], ["三般南喰赤", "", [0, 0]]);
  assert.deepEqual([...new Set(json.log.map(([[index]]) => index))].slice(0, 4), [0, 1, 2, 4]);
  for (const round of json.log) assert.deepEqual([round[1][3], ...round.slice(13, 16)], [0, [], [], []]);
  assert.match(JSON.stringify(json.log), /"f44"/);
});

test("Mahjong Soul's exports may leave the empty seat out, and don't say whether the tsumo loss is shared", () => {
  const soul = { ...haisai.rulePresets()[1].rules, ...THREE, returnPoints: 35_000, tsumoLoss: false };
  const own = ownGame(haisai, 3, soul);
  const { log, sc, name } = JSON.parse(haisai.writeLog(own, "tenhou-json"));
  const file = {
    name: name.slice(0, 3),
    rule: { disp: "三友人戦南", aka51: 0, aka52: 1, aka53: 1 },
    log: log.map((round) => round.toSpliced(13, 3)),
    sc: sc.slice(0, 6),
  };
  const read = haisai.readLog(JSON.stringify(file));
  assert.deepEqual([read.rules, haisai.replay(read)], [soul, haisai.replay(own)]);
});

test("mjai may have a fourth seat, and write a pull as kita or without its tile", () => {
  const kita = (event) => (event.type === "nukidora" ? { type: "kita", actor: event.actor } : event);
  assertSameGame(lines(game.events.map(kita)));
  for (const hand of [[], Array(13).fill("?")]) {
    const empty = { names: "", scores: 0, deltas: 0, tenpais: false, tehais: hand };
    const padded = (event) =>
      Object.fromEntries(
        Object.entries(event).map(([key, value]) => [key, key in empty ? [...value, empty[key]] : value]),
      );
    assertSameGame(lines(game.events.map(padded)));
  }
  assert.deepEqual(haisai.replay(haisai.readLog(lines(seenBy(game.events, 1)))).scores, books.scores);
});

test("a hidden fourth player with no points is still a player", () => {
  const [deal] = seenBy(haisai.playOn({ seed: 1, events: [] }, []).slice(1), 0);
  assert.equal(haisai.readLog(lines([{ ...deal, scores: [50_000, 25_000, 25_000, 0] }])).rules.players, 4);
});
