import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { InputError } from "haisai";
import { positionsAgainstRiichi } from "../support/danger_logs.mjs";
import { Scoreboard } from "../support/danger_scores.mjs";
import { haisai, refuses } from "./support.mjs";

const hand = "456789p456789s11z";
const west = { seat: "W", river: "2z3z6m", riichi: 2 };
const rowOf = ({ tiles }, tile) => tiles.find((row) => row.tile === tile);

test("danger has an entry for each riichi, with 34 tiles in order", () => {
  const dangers = haisai.danger({ hand, opponents: [{ seat: "N", river: "1p" }, west, { ...west, seat: "E" }] });
  assert.deepEqual(
    dangers.map(({ seat }) => seat),
    ["W", "E"],
  );
  assert.equal(
    haisai.toMpsz(dangers[0].tiles.map(({ tile }) => tile).join("")),
    "123456789m123456789p123456789s1234567z",
  );
  const { chance, ...rest } = rowOf(dangers[0], "3m");
  assert.deepEqual(rest, {
    tile: "3m",
    safe: false,
    combinations: { twoSided: 0, closed: 16, edge: 16, pairs: 6, single: 4 },
  });
  assert.ok(chance > 0.01 && chance < 0.1);
  assert.deepEqual([rowOf(dangers[0], "6m").safe, rowOf(dangers[0], "6m").chance], [true, 0]);
  assert.deepEqual(haisai.danger(hand), []);
});

test("a called discard stays safe, and is counted once", () => {
  const [danger] = haisai.danger({
    hand,
    opponents: [
      { ...west, called: [2] },
      { seat: "N", calls: "[567m]" },
    ],
  });
  assert.equal(rowOf(danger, "6m").safe, true);
  assert.equal(rowOf(danger, "8m").combinations.twoSided, 3 * 3);
});

test("safety labels every opponent, and gives the chances of danger and threats", () => {
  const position = { hand: "306m11z", opponents: [{ seat: "N", river: "8m1z" }, west] };
  const { opponents, combined, discards, safeTurns } = haisai.safety(position);
  assert.deepEqual(rowOf(opponents[0], "5m"), {
    tile: "5m",
    safe: false,
    label: "halfSuji",
    chance: rowOf(haisai.threats(position).at(-1), "5m").chance,
  });
  assert.deepEqual(
    opponents[1].tiles.map(({ chance }) => chance),
    haisai.danger(position)[0].tiles.map(({ chance }) => chance),
  );
  assert.deepEqual(
    discards.map(({ tile, index }) => [tile, index]),
    [
      ["6m", 5],
      ["1z", 27],
      ["3m", 2],
      ["0m", 4],
    ],
  );
  assert.equal(discards[3].chance, combined[4].chance);
  // A red five costs a han more.
  const [plain, red] = discards.slice(2).map(({ loss, chance }) => loss / chance);
  assert.ok(plain > 5000 && plain < 8000 && red > 1.25 * plain && red < 2 * plain);
  assert.equal(safeTurns, 1);
  assert.equal(haisai.safety("123m").safeTurns, null);
});

test("folding counts an open hand beside a riichi, as the adviser does", () => {
  const position = {
    hand: "234m69m147p2589s1z5s",
    tilesLeft: 30,
    opponents: [
      { seat: "E", river: "9p2z3z1s7z3m8p6z2m", riichi: 8 },
      { seat: "W", river: "5p4s6p7s3p2s8s1z9m", calls: "[111m][678m][555z]" },
    ],
  };
  const { safest, discards } = haisai.safety(position);
  assert.deepEqual(safest, ["1z"]);
  for (const { discard, dealInNow } of haisai.advise(position))
    assert.ok(Math.abs(discards.find(({ tile }) => tile === discard).chance - dealInNow) < 1e-6, discard);
});

test("every label of the core has its name", () => {
  const opponents = [
    { seat: "W", river: "4m", passed: "9s" },
    { seat: "N", calls: "[234p][234p][678p][678p]" },
  ];
  const [closed, open] = haisai.safety({ hand: "11z", seen: "11z2z8888s222s", opponents }).opponents;
  const labels = {
    "4m": "genbutsu",
    "9s": "passed",
    "1z": "thirteenOrphansOnly",
    "1m": "suji",
    "7m": "suji",
    "1s": "oneChance",
  };
  Object.assign(labels, { "6s": "halfSuji", "5m": "noSuji", "3z": "liveHonour", "2z": "seenHonour" });
  for (const [tile, label] of Object.entries(labels)) assert.equal(rowOf(closed, tile).label, label, tile);
  assert.deepEqual([rowOf(open, "1z").label, rowOf(open, "5m").label], ["noWait", "singleOnly"]);
  assert.equal(rowOf(haisai.safety({ hand: "2222m", opponents: [west] }).opponents[0], "1m").label, "noChance");
});

test("possibleWaits draws the waits behind the counts", () => {
  assert.deepEqual(haisai.possibleWaits({ hand, opponents: [west] }, "9m"), [
    {
      seat: "W",
      thirteenOrphans: true,
      waits: [
        { shape: "pairs", tiles: ["9m", "9m"], combinations: 6 },
        { shape: "single", tiles: ["9m"], combinations: 4 },
      ],
    },
  ]);
  refuses(() => haisai.possibleWaits(hand, "12m"), { reason: "not-one-tile", field: "tile" });
  refuses(() => haisai.possibleWaits(hand), { code: "bad-argument", field: "tile" });
});

test("settle follows the order of play, and danger uses only what it is given", () => {
  const position = { hand, river: "1289m", opponents: [{ seat: "W", river: "2345z", riichi: 1 }] };
  assert.deepEqual(haisai.settle(position).workedOut.W, ["8m", "9m"]);
  assert.equal(rowOf(haisai.danger(position)[0], "9m").safe, false);
  assert.deepEqual(haisai.settle({ ...position, river: "128m" }).misfit, { seat: "S", lacks: "discard" });
});

test("an impossible table is refused by its cause", () => {
  for (const ask of [haisai.danger, haisai.safety, haisai.settle, (table) => haisai.possibleWaits(table, "1m")]) {
    const table =
      (...opponents) =>
      () =>
        ask({ hand, opponents });
    refuses(table({ seat: "W", river: "111z" }), { code: "too-many-copies", field: "opponents[0].river", at: 2 });
    refuses(table({ ...west, calls: "[123m]" }), { reason: "riichi-with-open-call", field: "opponents[0].riichi" });
    refuses(table({ ...west, riichi: 3 }), { reason: "riichi-outside-river" });
    refuses(table({ ...west, riichi: Number.NaN }), { code: "out-of-range" });
    refuses(table(west, west), { reason: "seat-taken", field: "opponents[1].seat" });
    refuses(table({ seat: "S" }), { reason: "seat-taken" });
    refuses(table({ ...west, riichi: "2" }), { code: "bad-argument" });
  }
});

test("any table gives sound figures or a refusal", () => {
  const tile = fc.constantFrom(...haisai.parse("1234056789m123456789p123456789s1234567z").tiles);
  const tiles = (maxLength) => fc.array(tile, { maxLength, size: "max" }).map((all) => all.join(""));
  const calls = fc.subarray(["[123m]", "[234m]", "[555p]", "[777z]", "(1111s)", "[9999s]"], { maxLength: 2 });
  const player = (seat) =>
    fc
      .record({ river: tiles(18), passed: tiles(20), calls, marks: fc.uniqueArray(fc.nat(17), { maxLength: 4 }) })
      .map(({ marks, calls, ...rest }) => {
        const [riichi, ...called] = marks.filter((place) => 2 * place < rest.river.length);
        return { ...rest, seat, called, ...(calls.length > 0 ? { calls: calls.join("") } : { riichi }) };
      });
  let answered = 0;
  const sound = (opponents) => {
    try {
      const position = { hand: "19m19p46s12z", opponents };
      for (const row of haisai.danger(position).flatMap((danger) => danger.tiles)) {
        assert.ok(row.chance >= 0 && row.chance <= 1 && !(row.safe && row.chance > 0));
      }
      assert.ok(haisai.safety(position).discards.every(({ loss }) => loss >= 0));
      assert.equal(haisai.settle(position).position.opponents?.length ?? 0, opponents.length);
      answered++;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  };
  const table = fc.subarray([..."EWN"]).chain((seats) => fc.tuple(...seats.map(player)));
  fc.assert(fc.property(table, sound), { seed: 7, numRuns: 1000 });
  assert.ok(answered > 300);
});

test("a game's log is replayed into positions and scored", () => {
  const ids = (text) => {
    const taken = {};
    return haisai.parse(text).tiles.map(([rank, suit]) => {
      taken[rank + suit] = (taken[rank + suit] ?? 0) + 1;
      return 36 * "mpsz".indexOf(suit) + 4 * (rank - 1) + taken[rank + suit];
    });
  };
  const hands = ["23m123456789p11z", "123456789s2234z", "456789m5566777z", "1m"].map(
    (text, who) => `hai${who}="${ids(text)}"`,
  );
  const log = `<GO type="169"/><INIT seed="0,0,0,1,1,120" oya="0" ${hands.join(" ")}/><T32/><REACH who="0" step="1"/><D32/><U33/><E113/><V34/><F34/>`;
  const faced = [...positionsAgainstRiichi(log)];
  assert.deepEqual(
    faced.map(({ position }) => position.seat),
    ["S", "W"],
  );
  assert.deepEqual(faced[1].position.opponents[0], {
    seat: "E",
    river: "9m",
    called: [],
    riichi: 0,
    passed: "2z",
    calls: "",
  });
  const board = new Scoreboard(haisai);
  board.add(faced[1].position, faced[1].hands);
  assert.match(board.report(), /all unsafe tiles +32 +[\d.]+% +6\.25%/);
});

test("in riichi, only the drawn tile can be a safe turn", () => {
  const table = { hand: "123m456p789s23s55m7z", opponents: [{ seat: "E", river: "5m1m", riichi: 1 }] };
  assert.equal(haisai.safety(table).safeTurns, 3);
  assert.equal(haisai.safety({ ...table, river: "1z", riichi: 0 }).safeTurns, 0);
});
