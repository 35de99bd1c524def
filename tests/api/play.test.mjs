import assert from "node:assert/strict";
import { test } from "node:test";
import { haisai, refuses } from "./support.mjs";

const PLAYERS = [0, 1, 2, 3];

test("the three levels play a game to its end, and its counts make a record", () => {
  const levels = ["casual", "regular", "strong", "casual"];
  const game = { seed: 5, rules: { length: "east" }, events: [] };
  game.events = haisai.playOn(game, []);
  while (game.events.at(-1).type !== "end_game") {
    const moves = PLAYERS.map((player) => haisai.computerMove(haisai.positionAt(game, player), levels[player]));
    if (game.events.length < 60) assert.deepEqual(haisai.playOn(game, levels), haisai.playOn(game, moves));
    game.events.push(...haisai.playOn(game, moves));
  }
  const { rounds, standings } = haisai.replay(game);
  const results = PLAYERS.map((player) => ({ ...standings[player], ...haisai.roundCounts(game.events, player) }));
  const record = haisai.playerStatistics(results);
  assert.deepEqual([record.games, record.meanPlace, record.places], [4, 2.5, [1, 1, 1, 1]]);
  assert.equal(record.winRate, rounds.flatMap(({ wins }) => wins).length / (4 * rounds.length));
  assert.equal(haisai.playerStatistics([]), null);
});

test("the coach's cost is the adviser's, for a call's tiles in any order", () => {
  const position = { hand: "19m19p30567s1234z", seat: "S", offer: { tile: "4s", from: "E" } };
  const rows = haisai.advise(position);
  for (const { move, cost } of rows) {
    const coaching = haisai.coach(position, { ...move, tiles: move.tiles?.toReversed() });
    assert.deepEqual([coaching.cost, coaching.best], [Math.round(cost), rows[0].move]);
  }
});

test("bad arguments are refused with their place", () => {
  const hand = "123m456m789p23s99s1z";
  const result = { place: 1, points: 50, rounds: 4, wins: 1, dealIns: 0, riichi: 0, calls: 0 };
  refuses(() => haisai.computerMove(hand, "expert"), { code: "bad-argument", field: "level" });
  refuses(() => haisai.coach(hand, { type: "win" }), { code: "illegal-move", field: "move" });
  refuses(() => haisai.coach(hand, { type: "discard" }), { code: "illegal-move", field: "move" });
  refuses(() => haisai.drawSeat(-1), { code: "out-of-range", field: "seed" });
  refuses(() => haisai.roundCounts([], 4), { code: "out-of-range", field: "player" });
  refuses(() => haisai.playerStatistics([{ ...result, wins: 5 }]), { field: "results[0].wins" });
  refuses(() => haisai.playerStatistics([{ ...result, points: Number.NaN }]), { field: "results[0].points" });
});
