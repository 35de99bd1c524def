import assert from "node:assert/strict";
import { test } from "node:test";
import { haisai, refuses } from "./support.mjs";

const named = ({ type, tile, tiles }) => [type, ...(tiles ?? (tile ? [tile] : []))].join(" ");
const best = (position, options) => haisai.advise(position, options)[0];
const reason = (row, key) => row.reasons.find((each) => each.key === key);

const TENPAI = "234m567p23678s99p1z";
const DEALERS_RIICHI = { seat: "E", river: "9p2z3z1s7z3m8p6z2m", riichi: 8 };

test("there is a row for each legal move, in the goal's order, and the same every time", () => {
  const position = { hand: "1111m234p4056s77z8s", tilesLeft: 40 };
  const rows = haisai.advise(position);
  assert.deepEqual(rows.map(({ move }) => named(move)).sort(), haisai.moves(position).map(named).sort());
  assert.deepEqual(haisai.advise(position), rows);
  assert.ok(rows.every((row, i) => i === 0 || (row.finalPoints <= rows[i - 1].finalPoints && row.cost >= 0)));
  const byPoints = haisai.advise(position, { goal: "points" });
  assert.ok(byPoints.every((row, i) => i === 0 || row.points <= byPoints[i - 1].points));
  assert.deepEqual(haisai.advise("234m567p23678s99p"), []);
});

test("a win is worth its score with the honba and sticks, and in the last round its place", () => {
  const hand = "234m567p23678s99p";
  const row = best({ hand, tilesLeft: 40, honba: 2, sticks: 1, offer: { tile: "4s", from: "W" } });
  assert.deepEqual([named(row.move), row.win, row.dealIn, row.points], ["win", 1, 0, 2600]);
  const scores = { E: 35000, S: 34000, W: 16000, N: 15000 };
  const last = best({ hand, tilesLeft: 40, round: "S", roundNumber: 4, scores, offer: { tile: "4s", from: "E" } });
  assert.deepEqual([last.places, last.finalPoints], [[1, 0, 0, 0], 45]);
});

test("an early two-sided tenpai declares riichi, and says what that gains", () => {
  const row = best({ hand: TENPAI, dora: "2m", tilesLeft: 48 });
  assert.equal(named(row.move), "riichi 1z");
  assert.equal(reason(row, "riichi-or-not").cause, "value");
  assert.equal(row.ron.silent, 2000);
  assert.ok(row.ron.inRiichi > 3900);
});

test("a far hand folds to the dealer's riichi, and counts its safe tiles", () => {
  const row = best({ hand: "234m69m147p2589s1z5s", dora: "7z", tilesLeft: 34, opponents: [DEALERS_RIICHI] });
  assert.equal(row.dealInNow < 0.01, true, named(row.move));
  const { type, against, safeTiles } = row.stance;
  assert.deepEqual([type, against[0].seat, against[0].label, safeTiles], ["fold", "E", "genbutsu", 1]);
});

test("a call is made for a yaku and a tenpai, and passed where it leaves no yaku", () => {
  const pon = best({ hand: "234m56p678s99s77z1z", dora: "8s", tilesLeft: 42, offer: { tile: "7z", from: "W" } });
  assert.deepEqual([named(pon.move), pon.discard, pon.dealInNow], ["pon 7z 7z", "1z", 0]);
  assert.deepEqual(pon.reasons[0], { key: "call-or-not", cause: "speed", givesUp: ["riichi"] });
  assert.equal(best({ hand: "123s11456788p66s", tilesLeft: 54, offer: { tile: "8p", from: "W" } }).move.type, "pass");
});

test("the last discard of a round can't win, and is paid for tenpai", () => {
  const rows = haisai.advise({ hand: TENPAI, tilesLeft: 0, seen: "111z" });
  assert.equal(named(rows[0].move), "discard 1z");
  assert.ok(rows.every((row) => row.win === 0));
  assert.ok(rows[0].points > rows[1].points + 2000);
});

test("a bare hand stands at its seventh turn, and is no first draw", () => {
  assert.equal(haisai.assumedTilesLeft(TENPAI), 44);
  assert.deepEqual(haisai.advise(TENPAI), haisai.advise({ hand: TENPAI, tilesLeft: 44 }));
  assert.equal(best("234m567p23678s99p4s").points, 1500);
});

test("threats read each other seat, and agree with danger against a riichi", () => {
  const position = {
    hand: "234m69m147p2589s1z5s",
    opponents: [DEALERS_RIICHI, { seat: "W", river: "5p4s6p7s3p2s8s1z9m", calls: "[111m][678m][555z]" }],
  };
  const [east, west, north] = haisai.threats(position);
  assert.deepEqual([east.seat, west.seat, north.seat, east.tenpai], ["E", "W", "N", 1]);
  haisai.danger(position)[0].tiles.forEach(({ chance }, kind) => {
    assert.ok(Math.abs(east.tiles[kind].chance - chance) < 1e-6);
  });
  assert.ok(west.tenpai > 0.4 && north.tenpai < 0.3);
  assert.ok(west.suit === "m" && west.flush > 0.5);
});

test("a hand that can't be advised on is refused", () => {
  refuses(() => haisai.advise("11m"), { reason: "short-hand" });
  refuses(() => haisai.advise({ hand: "147m147p147s12345z", river: "9m", riichi: 0 }), {
    reason: "riichi-before-tenpai",
  });
  refuses(() => haisai.advise(TENPAI, { goal: "fun" }), { code: "bad-argument" });
});
