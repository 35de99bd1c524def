// Goals, and what the last round asks for.
import assert from "node:assert/strict";
import { test } from "node:test";
import { haisai, refuses } from "./support.mjs";

const TENPAI = "234m567p23678s99p";
const last = (scores, rest) => ({
  hand: TENPAI,
  round: "S",
  roundNumber: 4,
  seat: "S",
  tilesLeft: 30,
  scores,
  ...rest,
});
const SCORES = { E: 35000, S: 22000, W: 26000, N: 17000 };

test("a room and a rank pay as the sites' tables say", () => {
  const pay = (game) => Object.values(haisai.rankGoal(game)).flat();
  assert.deepEqual(pay({ site: "tenhou", room: "houou", rank: "dan-8" }), [90, 45, 0, -150, 0]);
  assert.deepEqual(pay({ site: "tenhou", room: "tokujou", rank: "dan-4", length: "east" }), [50, 20, 0, -60, 0]);
  assert.deepEqual(pay({ site: "tenhou", room: "houou", rank: "dan-7", players: 3 }), [135, 0, -135, 0]);
  assert.deepEqual(pay({ site: "mahjong-soul", room: "jade", rank: "master-2" }), [125, 60, -5, -195, 1]);
  refuses(() => pay({ site: "tenhou", room: "jade", rank: "dan-8" }), { reason: "goal-room" });
  refuses(() => pay({ site: "tenhou", room: "houou", rank: "dan-11" }), { reason: "goal-rank" });
});

test("every listed room and rank has a name, and makes a goal that the adviser takes", () => {
  for (const rules of ["tenhou", "tenhou-3"]) {
    const position = {
      hand: "123p567p23678s99p",
      rules,
      offer: { tile: "4s", from: "E" },
      river: "1z",
      riichi: 0,
      tilesLeft: 1,
    };
    for (const { site, rooms, ranks } of haisai.rankedRooms(rules)) {
      for (const [room, rank] of [
        ...rooms.map((each) => [each, ranks[0]]),
        ...ranks.map((each) => [rooms.at(-1), each]),
      ]) {
        const goal = haisai.readGoal(`${room}-${rank}`, rules);
        assert.deepEqual(goal, haisai.rankGoal({ site, room, rank, players: rules === "tenhou" ? 4 : 3 }));
        assert.equal(haisai.advise(position, { goal })[0].move.type, "win");
      }
    }
  }
  assert.deepEqual(haisai.readGoal("15,5,-5,-15~1"), { places: [15, 5, -5, -15], perThousand: 1 });
  refuses(() => haisai.readGoal("fun"), { reason: "goal-unknown" });
});

test("a requirement is the cheapest hand that reaches the place, with honba, sticks and ties", () => {
  const needs = (position, place) =>
    Object.fromEntries(
      haisai
        .requirements(position)
        .filter((each) => each.place === place)
        .map(({ by, from, points }) => [from ?? by, points]),
    );
  // In South 4 the South seat was the first dealer, and so wins a tie.
  const tied = needs(last({ ...SCORES, S: 22000, W: 26000 }), 2);
  assert.deepEqual(tied, { W: 2000, E: 4500, N: 4500, tsumo: 3200 });
  const helped = needs(last({ ...SCORES, E: 34000 }, { honba: 1, sticks: 1 }), 2);
  assert.deepEqual(helped, { W: 1300, E: 2900, N: 2900, tsumo: 2400 });
  assert.deepEqual(haisai.requirements(last({ E: 20000, S: 40000, W: 20000, N: 20000 })), []);
});

test("the last round tells whether the hand gets there, whom one may deal in to, and what a draw does", () => {
  assert.equal(haisai.lastRound({ hand: TENPAI }), null);
  const { place, wins, dealIns, drawInTenpai, drawInNoten } = haisai.lastRound(last(SCORES));
  const meets = (from) => wins.find((each) => each.place === 2 && each.from === from).meets;
  assert.deepEqual([place, meets("W"), meets("N")], [3, "with-riichi", "no"]);
  assert.equal(dealIns.find(({ seat }) => seat === "N").points, 2300);
  assert.deepEqual(
    [drawInTenpai, drawInNoten],
    [
      { best: 2, worst: 3 },
      { best: 3, worst: 3 },
    ],
  );
});

test("nobody takes a ron that seals fourth while third is in reach", () => {
  const position = last(
    { E: 40000, S: 15000, W: 27000, N: 18000 },
    { tilesLeft: 50, offer: { tile: "4s", from: "E" } },
  );
  const rows = haisai.advise(position, { goal: haisai.readGoal("houou-dan-8") });
  assert.deepEqual([rows[0].move.type, rows.find(({ move }) => move.type === "win").reasons[0].key], ["pass", "place"]);
});

test("the reference has the rules' yaku, and each payment as the scorer makes it", () => {
  const entry = (rules, yaku) => haisai.scoringReference(rules).yaku.find((each) => each.yaku === yaku);
  assert.deepEqual([entry({}, "tanyao").open, entry({ openTanyao: false }, "tanyao").open], [1, 0]);
  assert.equal(entry({}, "renhou"), undefined);
  const paid = (rules, han, fu) =>
    haisai.scoringReference(rules).points.find((each) => each.han === han && each.fu === fu);
  assert.deepEqual(
    [paid({}, 4, 30).nonDealer.ron.discarder, paid({ roundUpMangan: true }, 4, 30).nonDealer.ron.discarder],
    [7700, 8000],
  );
  assert.equal(paid({}, 2, 20).nonDealer.ron, null);
});
