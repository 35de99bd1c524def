import assert from "node:assert/strict";
import { test } from "node:test";
import { haisai, refuses } from "./support.mjs";

const CLOSED = "123m567p789s33z23s4s";
const WITH_KAN = "234m567p2388s4s(4444z)";
const OPEN = "234m567p2388s4s[777z]";
const SWITCHES = ["riichi", "doubleRiichi", "ippatsu", "rinshan", "chankan", "lastTile", "firstDraw"];

test("a score gives its reasons", () => {
  const reading = {
    yaku: [{ key: "chun", han: 1, yakuman: 0 }],
    han: 3,
    fu: 30,
    yakuman: 0,
    limit: null,
    points: 4000,
    form: "standard",
    wait: "twoSided",
    groups: ["234m", "067p", "234s", "88s", "[777z]"],
    winningGroup: 2,
    unroundedFu: 26,
    fuLines: [
      { reason: "base", fu: 20, tile: null },
      { reason: "openTriplet", fu: 4, tile: "7z" },
      { reason: "tsumo", fu: 2, tile: null },
    ],
  };
  assert.deepEqual(haisai.score({ hand: "234m067p2388s4s[777z]", dora: "1m" }, { by: "tsumo", honba: 1, sticks: 2 }), {
    result: "win",
    yaku: reading.yaku,
    han: 3,
    fu: 30,
    yakuman: 0,
    limit: null,
    points: 6300,
    dora: { dora: 1, ura: 0, red: 1 },
    payments: { discarder: 0, dealer: 2100, eachNonDealer: 1100 },
    honbaPoints: 300,
    stickPoints: 2000,
    furiten: false,
    reading,
    otherReadings: [],
  });
});

test("the readings that lost come best first", () => {
  const { reading, otherReadings } = haisai.score("112233m556677p1z1z", { by: "ron" });
  assert.deepEqual(
    [reading, ...otherReadings].map(({ form, han, fu, points }) => [form, han, fu, points]),
    [
      ["standard", 3, 40, 5200],
      ["sevenPairs", 2, 25, 1600],
    ],
  );
});

test("not a win and no yaku are answers, each with its cause", () => {
  const ron = (position) => haisai.score(position, { by: "ron" });
  assert.deepEqual(ron("123m567p789s33z23s5s"), { result: "not-a-win", shanten: 0, waits: ["1s", "4s"] });
  assert.deepEqual(ron("1111m2233p4455s66z"), { result: "not-a-win", shanten: 1, waits: [] });
  assert.deepEqual(ron({ hand: WITH_KAN, dora: "3z" }), { result: "no-yaku", cause: "closed-ron" });
  assert.equal(ron("234m567p2388s4s[444z]").cause, "open-hand");
  assert.equal(ron({ hand: "234m567p2388s4s[444m]", rules: { openTanyao: false } }).cause, "open-tanyao");
});

test("a contradiction is refused with its cause", () => {
  for (const [position, win, reason] of [
    [OPEN, { riichi: true }, "riichi-with-open-call"],
    [OPEN, { doubleRiichi: true }, "riichi-with-open-call"],
    [{ hand: CLOSED, river: "12z", riichi: 1 }, { doubleRiichi: true }, "double-riichi-too-late"],
    [CLOSED, { ippatsu: true }, "ippatsu-without-riichi"],
    [{ hand: CLOSED, river: "12z", riichi: 0 }, { ippatsu: true }, "ippatsu-too-late"],
    [WITH_KAN, { by: "tsumo", riichi: true, ippatsu: true, rinshan: true }, "ippatsu-with-rinshan"],
    [WITH_KAN, { doubleRiichi: true, ippatsu: true }, "double-ippatsu-with-kan"],
    [CLOSED, { doubleRiichi: true, ippatsu: true, lastTile: true }, "double-ippatsu-on-last-tile"],
    [CLOSED, { ura: "1m" }, "ura-without-riichi"],
    [CLOSED, { by: "tsumo", rinshan: true }, "rinshan-without-kan"],
    [WITH_KAN, { rinshan: true }, "rinshan-by-ron"],
    [WITH_KAN, { by: "tsumo", rinshan: true, lastTile: true }, "two-sources"],
    [CLOSED, { chankan: true, lastTile: true }, "two-sources"],
    [CLOSED, { by: "tsumo", chankan: true }, "chankan-by-tsumo"],
    ["123m567p456s33z23s4s", { chankan: true }, "chankan-with-other-copy"],
    [{ hand: CLOSED, dora: "4s" }, { chankan: true }, "chankan-with-other-copy"],
    [CLOSED, { chankan: true, riichi: true, ura: "4s" }, "chankan-with-other-copy"],
    [CLOSED, { firstDraw: true }, "first-draw-by-ron"],
    [WITH_KAN, { by: "tsumo", firstDraw: true }, "first-draw-with-call"],
    [CLOSED, { by: "tsumo", firstDraw: true, riichi: true }, "first-draw-with-riichi"],
    [{ hand: CLOSED, river: "1z" }, { by: "tsumo", firstDraw: true }, "first-draw-too-late"],
  ]) {
    refuses(() => haisai.score(position, { by: "ron", ...win }), { code: "contradiction", reason });
  }
});

test("bad arguments are refused, and name their field", () => {
  const score =
    (win, position = WITH_KAN) =>
    () =>
      haisai.score(position, { by: "ron", riichi: true, ...win });
  refuses(score({}, { hand: WITH_KAN, dora: "4z" }), { code: "too-many-copies", field: "dora" });
  refuses(score({ ura: "1m4z" }), { code: "too-many-copies", field: "ura", at: 2 });
  refuses(score({ ura: "8s" }, { hand: WITH_KAN, dora: "88s" }), { code: "too-many-copies", field: "ura" });
  refuses(score({ ura: "1x" }), { code: "syntax", field: "ura" });
  refuses(score({ ura: "[123m]" }), { reason: "call-not-allowed", field: "ura" });
  for (const bad of [-1, 2.5, Number.NaN, 1e9]) {
    for (const field of ["honba", "sticks"]) refuses(score({ [field]: bad }), { code: "out-of-range", field });
  }
  for (const win of [{ by: "draw" }, { by: undefined }, { riichi: 1 }, { winner: "1m" }]) {
    refuses(score(win), { code: "bad-argument" });
  }
  for (const ask of [(hand) => haisai.score(hand, { by: "ron" }), haisai.scoreSheet, haisai.riichiKans]) {
    refuses(() => ask("11m"), { code: "tile-count", reason: "short-hand" });
    refuses(() => ask("123m567p789s33z23s"), { code: "tile-count", reason: "needs-a-draw" });
  }
  refuses(() => haisai.waitValues("1m"), { reason: "short-hand" });
  refuses(() => haisai.waitValues(CLOSED), { reason: "needs-a-discard" });
});

test("a riichi tile in the river is riichi, and a wait there is furiten", () => {
  const position = { hand: CLOSED, river: "1s1z", riichi: 1 };
  const { yaku, furiten } = haisai.score(position, { by: "ron", ippatsu: true });
  assert.deepEqual([yaku.map(({ key }) => key), furiten], [["riichi", "ippatsu", "pinfu"], true]);
  assert.equal(haisai.score(position, { by: "tsumo" }).furiten, false);
  assert.deepEqual(haisai.scoreSheet(position).switches.riichi, { on: true, obstacle: "riichi-in-river" });
});

test("a sheet offers every other winning tile", () => {
  const { tile, ron, winningTiles } = haisai.scoreSheet("123m067p234789s33z");
  assert.deepEqual([tile, ron.result], ["3z", "no-yaku"]);
  const pinfu = winningTiles.filter((each) => each.ron.result === "win").map((each) => each.tile);
  assert.deepEqual(pinfu, ["1m", "0p", "7p", "2s", "4s", "9s"]);
  for (const each of winningTiles) assert.deepEqual(each.tsumo, haisai.score(each.hand, { by: "tsumo" }));
});

test("a sheet counts just the switches that score accepts, and says why another can't be turned on", () => {
  const accepted = (hand, details) =>
    ["ron", "tsumo"].filter((by) => {
      try {
        return haisai.score(hand, { ...details, by });
      } catch (error) {
        assert.equal(error.code, "contradiction");
        return false;
      }
    });
  for (const hand of [CLOSED, WITH_KAN, OPEN]) {
    for (let bits = 0; bits < 1 << SWITCHES.length; bits++) {
      const wanted = Object.fromEntries(SWITCHES.map((name, i) => [name, Boolean((bits >> i) & 1)]));
      const sheet = haisai.scoreSheet(hand, wanted);
      const on = Object.fromEntries(SWITCHES.map((name) => [name, sheet.switches[name].on]));
      if (accepted(hand, wanted).length > 0) assert.deepEqual(on, wanted);
      assert.deepEqual(
        ["ron", "tsumo"].filter((by) => sheet[by].result !== "impossible"),
        accepted(hand, on),
      );
      for (const name of SWITCHES) {
        assert.equal(sheet.switches[name].obstacle === null, accepted(hand, { ...on, [name]: true }).length > 0);
      }
    }
  }
});

test("each wait has its value with and without riichi", () => {
  const table = (position) =>
    haisai
      .waitValues(position)
      .waits.map(({ tile, left, withoutRiichi, withRiichi }) => [
        tile,
        left,
        ...[withoutRiichi, withRiichi].map((ways) => ways && [ways.ron.points, ways.tsumo.points]),
      ]);
  assert.deepEqual(table("123m567p789s33z46s"), [
    ["0s", 1, [0, 2000], [2600, 4000]],
    ["5s", 3, [0, 1100], [1300, 2000]],
  ]);
  assert.deepEqual(table("234m567p2388s[444m]"), [
    ["1s", 4, [0, 0], null],
    ["4s", 4, [1000, 1100], null],
  ]);
  const declared = { hand: "123m567p789s33z13s", river: "2s", riichi: 0 };
  assert.deepEqual(table(declared), [["2s", 3, null, [1300, 2000]]]);
  assert.equal(haisai.waitValues(declared).furiten, true);
  assert.deepEqual(haisai.waitValues("159m159p159s1234z"), { waits: [], furiten: false });
});

test("a refused kan has its reason", () => {
  assert.deepEqual(haisai.riichiKans("六七七七七⑤⑤⑦⑧⑨123ツモ六"), []);
  assert.deepEqual(haisai.riichiKans("六六七七七⑤⑤⑦⑧⑨123ツモ七"), ["7m"]);
  assert.deepEqual(haisai.riichiKanRulings({ hand: "3335666s555777z3s", rules: { riichiKan: "shapes" } }), [
    {
      tile: "3s",
      verdict: "changes-shape",
      under: { waits: "allowed", shapes: "changes-shape" },
      waitsBefore: ["4s", "5s", "7s"],
      waitsAfter: ["4s", "5s", "7s"],
      lostReadings: [{ finished: ["666s", "555z", "777z", "33s"], waiting: ["35s"], waits: ["4s"] }],
    },
  ]);
});

test("nine terminals and honours", () => {
  const { kinds, ...ruling } = haisai.nineTerminals("19m19p19s1233z2345m");
  assert.deepEqual([kinds.length, ruling], [9, { thirteenOrphansShanten: 3, mayAbort: true }]);
  assert.equal(haisai.nineTerminals(CLOSED), null);
});

test("the presets score as their tables do", () => {
  const scores = ({ rules }) => [
    haisai.score({ hand: CLOSED, dora: "2z", rules }, { by: "ron", riichi: true }).points,
    haisai.score({ hand: "19m19p19s1234567z1m", rules }, { by: "ron" }).points,
    haisai.score({ hand: "22334455667788p", rules }, { by: "tsumo", riichi: true }).points,
  ];
  const presets = haisai.rulePresets().filter(({ rules }) => rules.players === 4);
  assert.deepEqual(Object.fromEntries(presets.map((preset) => [preset.key, scores(preset)])), {
    tenhou: [7700, 32000, 32000],
    "mahjong-soul": [7700, 64000, 32000],
    "m-league": [8000, 32000, 24000],
    ema: [7700, 32000, 24000],
    "ema-2025": [8000, 32000, 24000],
    wrc: [8000, 32000, 24000],
    "wrc-2025": [8000, 32000, 32000],
  });
  assert.deepEqual(presets[0].rules, haisai.inspect("").rules);
});

test("a double-wind pair is 2 fu under EMA's rules of 2025, and 4 under those of 2016", () => {
  const fu = (rules) =>
    haisai.score({ hand: "999m234p567s11z23s4s", seat: "E", rules }, { by: "ron", riichi: true }).fu;
  assert.deepEqual([fu("ema-2025"), fu("wrc"), fu("ema")], [40, 40, 50]);
});

test("renhou is a mangan without dora where a preset pays it, unless the hand is worth more", () => {
  const renhou = (hand, rules, more) => haisai.score({ hand, rules, ...more }, { by: "ron", firstDraw: true });
  for (const rules of ["ema", "ema-2025", "wrc", "wrc-2025"]) {
    const { points, yaku, dora } = renhou("123m456p789s11z24s3s", rules, { dora: "1m" });
    assert.deepEqual([points, yaku.map(({ key }) => key), dora.dora], [8000, ["renhou"], 0]);
  }
  assert.equal(renhou("22334455667788p", "wrc").points, 24000);
  refuses(() => renhou("123m456p789s11z24s3s", "tenhou"), { reason: "first-draw-by-ron" });
  refuses(() => renhou("123m456p789s11z24s3s", "wrc", { seat: "E" }), { reason: "first-draw-by-ron" });
});

test("under Mahjong Soul's rules a dealer's first draw wins on its best tile", () => {
  const points = (hand, rules, seat = "E") =>
    haisai.score({ hand, seat, rules }, { by: "tsumo", firstDraw: true }).points;
  for (const hand of ["119m19p19s1234567z", "19m19p19s1234567z1m"]) assert.equal(points(hand, "mahjong-soul"), 144000);
  assert.equal(points("119m19p19s1234567z", "mahjong-soul", "S"), 64000);
  assert.equal(points("119m19p19s1234567z", { doubleYakuman: true }), 96000);
});

test("ippatsu and chankan are checked against the rivers and the calls", () => {
  const hand = "123m456p789s23s55m4s";
  refuses(() => haisai.score({ hand, river: "1z", riichi: 0, called: [0] }, { by: "ron", ippatsu: true }), {
    reason: "ippatsu-after-call",
  });
  const robbing = (table) => haisai.score({ hand, ...table }, { by: "ron", chankan: true });
  refuses(() => robbing({ river: "4s" }), { reason: "chankan-with-other-copy" });
  refuses(() => robbing({ opponents: [{ seat: "W", calls: "[345s]" }] }), { reason: "chankan-with-other-copy" });
  assert.equal(
    robbing({
      opponents: [
        { seat: "W", calls: "[444s]" },
        { seat: "N", river: "4s", called: [0] },
      ],
    }).han,
    2,
  );
});
