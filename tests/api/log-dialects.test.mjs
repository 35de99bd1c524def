// What each format's writers really write, and what its other readers need.
import assert from "node:assert/strict";
import { test } from "node:test";
import { mjlogOf } from "./mjlog.mjs";
import { ownGame, PLAYERS, seenBy, turnsOf } from "./own-games.mjs";
import { haisai, refuses } from "./support.mjs";

const game = ownGame(haisai, 5);
const books = haisai.replay(game);
const xml = mjlogOf(haisai, game);
const json = JSON.parse(haisai.writeLog(game, "tenhou-json"));
const lines = (events) => events.map((event) => JSON.stringify(event)).join("\n");
const readJson = (file) => haisai.readLog(JSON.stringify(file));

function assertSameGame(log) {
  assert.equal(log.source.stop, undefined);
  assert.deepEqual(turnsOf(log), turnsOf(game));
  const { scores, differences } = haisai.replay(log);
  assert.deepEqual([scores, differences], [books.scores, []]);
}

/** A tenhou.net/6 file of East 1, from each player's dealt tiles, takes and discards. */
const oneRound = (players, result, indicators = [47], ura = []) => ({
  name: ["", "", "", ""],
  rule: { aka: 1 },
  log: [[[0, 0, 0], [25000, 25000, 25000, 25000], indicators, ura, ...players.flat(), result]],
});

/** Two players who haven't had a turn. */
const IDLE = [
  [[11, 12, 13, 14, 16, 17, 18, 19, 21, 26, 27, 28, 29], [], []],
  [[11, 16, 17, 18, 19, 21, 31, 32, 33, 34, 35, 36, 37], [], []],
];

test("the game of these tests has every kind of call, and both kinds of ending", () => {
  const types = new Set(game.events.map(({ type }) => type));
  for (const type of ["chi", "pon", "daiminkan", "kakan", "ankan", "reach", "hora", "ryukyoku"])
    assert.ok(types.has(type), type);
});

test("XML: a gain may have a sign, owari may be written twice, and BYE and a returning player's UN may stand anywhere", () => {
  assertSameGame(haisai.readLog(xml));
  assertSameGame(haisai.readLog(xml.replace(/( sc="\d+,)(\d)/g, "$1+$2")));
  assertSameGame(haisai.readLog(xml.replace(/ owari="[^"]*"/, "$&$&")));
  const log = haisai.readLog(xml.replace(/<(INIT|AGARI|N|DORA|REACH) /g, '<BYE who="1"/><UN n1="%41"/>$&'));
  assertSameGame(log);
  assert.deepEqual(log.events[0], game.events[0]);
});

test("XML: a log may stop in mid-round, with or without an empty result", () => {
  const start = xml.slice(0, xml.lastIndexOf("<T"));
  for (const end of ["</mjloggm>", '<RYUUKYOKU owari="" /></mjloggm>']) {
    const log = haisai.readLog(start + end);
    assert.equal(log.source.stop, "unfinished");
    assert.equal(haisai.replay(log).rounds.at(-1).ending, null);
  }
});

test("XML: the rules come from GO, and a private lobby's start and uma too", () => {
  const rules = {
    length: "east",
    redFives: false,
    openTanyao: false,
    startingPoints: 30_000,
    firstUma: 15,
    secondUma: 5,
  };
  const own = ownGame(haisai, 1, rules);
  const csrule = `csrule="0,0,,,30000,30000,30000${",".repeat(15)}5,-5,-15"`;
  const log = haisai.readLog(mjlogOf(haisai, own).replace('lobby="0"', csrule));
  assert.deepEqual(log.rules, { ...log.rules, ...rules });
  assert.deepEqual(turnsOf(log), turnsOf(own));
  assert.deepEqual(haisai.replay(log).standings, haisai.replay(own).standings);
});

test("tenhou.net/6: of two discards of 1m, only the second is called", () => {
  const log = readJson(
    oneRound(
      [
        [
          [11, 11, 21, 22, 23, 24, 25, 26, 27, 28, 29, 45, 45],
          [31, "4545p45"],
          [11, 11],
        ],
        [[12, 13, 14, 15, 16, 17, 18, 19, 21, 22, 23, 24, 45], [41], [45]],
        [[11, 11, 31, 32, 33, 34, 35, 36, 37, 38, 39, 42, 43], ["11p1111"], [42]],
        [[12, 13, 14, 15, 16, 17, 18, 19, 31, 32, 33, 34, 35], [43], [60]],
      ],
      ["不明"],
    ),
  );
  const order = log.events.slice(2).map(({ type, actor }) => type + actor);
  assert.equal(order.join(" "), "tsumo0 dahai0 tsumo1 dahai1 pon0 dahai0 pon2 dahai2 tsumo3 dahai3");
  assert.equal(log.source.stop, "unfinished");
});

test("tenhou.net/6: an open kan's indicator waits for the next discard or kan, and a closed kan's doesn't", () => {
  const dealer = [[15, 22, 23, 24, 25, 26, 27, 28, 29, 31, 31, 41, 44], [44], [15]];
  const caller = [
    [15, 15, 51, 39, 39, 39, 39, 42, 42, 43, 43, 45, 46],
    ["m15151551", 11, 12],
    [0, "393939a39", 46],
  ];
  const { events } = readJson(oneRound([dealer, caller, ...IDLE], ["不明"], [47, 21, 22]));
  assert.equal(
    events
      .slice(4)
      .map(({ type }) => type)
      .join(" "),
    "daiminkan tsumo dora ankan dora tsumo dahai",
  );
});

test("tenhou.net/6: names and yaku may be empty or English, a title a number, and scores negative or from 30,000", () => {
  const file = structuredClone({ ...json, title: 7, name: ["", "", "", ""] });
  for (const [i, round] of file.log.entries()) {
    if (round[16][0] === "和了") round[16][2].splice(3, 99, ...(i % 2 ? [] : ["Mangan 8000点", "Riichi(1飜)"]));
    else round[16][0] = "Ryuukyoku";
  }
  assertSameGame(readJson(file));

  const [round] = structuredClone(json.log);
  const from = (scores) => readJson({ ...json, rule: { disp: "南" }, sc: undefined, log: [round.with(1, scores)] });
  assert.equal(from([30000, 30000, 30000, 30000]).rules.startingPoints, 30_000);
  const idle = PLAYERS.find((player) => !round[6 + 3 * player].some((each) => /^r/.test(each)));
  const scores = PLAYERS.map((player) => (player === idle ? -5000 : 35000));
  assert.deepEqual(haisai.replay(from(scores)).rounds[0].scores, scores);
});

test("tenhou.net/6: Mahjong Soul's exports bring its rules", () => {
  const own = ownGame(haisai, 1, { ...haisai.rulePresets()[1].rules, length: "east" });
  const { log, sc } = JSON.parse(haisai.writeLog(own, "tenhou-json"));
  const exports = [
    { ref: "310101-01234567-89ab-cdef-0123-456789abcdef", rule: { disp: "Gold East", aka51: 1, aka52: 2, aka53: 1 } },
    { rule: { disp: "玉の間東喰赤", aka51: 1, aka52: 1, aka53: 1 } },
  ];
  for (const marks of exports) {
    const read = readJson({ ver: "2.3", log, sc, ...marks });
    assert.deepEqual(read.rules, own.rules);
    assert.deepEqual(haisai.replay(read).standings, haisai.replay(own).standings);
  }
});

test("tenhou.net/6: a link for each round, raw or encoded, in any order, amid other text", () => {
  const parts = json.log.map((round) => JSON.stringify({ ...json, sc: undefined, log: [round] }));
  const encodings = [(part) => part, encodeURIComponent, encodeURI];
  const links = parts.map(
    (part, i) => `https://tenhou.net/${i % 2 ? "6/" : "5/?tw=2"}#json=${encodings[i % 3](part)}&ts=0`,
  );
  for (const text of [
    links.join("\n"),
    links.join(""),
    [...links, links[0]]
      .reverse()
      .map((link) => `[局](${link}) `)
      .join(""),
  ]) {
    const log = haisai.readLog(text);
    assertSameGame(log);
    assert.deepEqual(log.events[0], { type: "start_game", names: game.events[0].names, id: 2 });
  }
  const some = haisai.readLog(`${links[1]}\n${links[3]}`);
  assert.deepEqual(
    haisai.replay(some).rounds.map(({ scores }) => scores),
    [books.rounds[1].scores, books.rounds[3].scores],
  );
  assert.equal(haisai.readLog(`${links[0]}\n${links[1].slice(0, 700)}`).source.stop, "cut-short");
  assert.equal(haisai.readLog(`${links[0]}\n${links[1].slice(0, 700)}\n${links[2]}`).source.stop, "damaged");
});

test("tenhou.net/6: a file of chosen rounds is not over, even with the whole game's scores", () => {
  assert.equal(readJson({ ...json, log: json.log.slice(0, 2) }).source.stop, "unfinished");
});

test("tenhou.net/6 is written with the texts that Tenhou's viewer shows", () => {
  const hand = [12, 13, 14, 22, 23, 24, 32, 33, 34, 36, 37, 41, 41];
  const others = [[[12, 13, 14, 15, 16, 17, 18, 19, 21, 22, 23, 24, 25], [], []], ...IDLE];
  const won = (players, winner, from, ura) => {
    const log = readJson(oneRound(players, ["和了", [0, 0, 0, 0], [winner, from]], [47], ura));
    const events = log.events.map(({ deltas, ...event }) => event);
    return JSON.parse(haisai.writeLog({ events }, "tenhou-json")).log[0][16];
  };
  assert.deepEqual(won([[hand, [38], []], ...others], 0, 0), [
    "和了",
    [48000, -16000, -16000, -16000],
    [0, 0, 0, "役満16000点∀", "天和(役満)"],
  ]);
  const passing = (tile) => others.map(([tiles], i) => [tiles, [i < 2 ? 42 + i : tile], [60]]);
  assert.deepEqual(won([[hand, [46], [60]], ...passing(38)], 0, 3)[2], [0, 3, 0, "40符2飜3900点", "三色同順(2飜)"]);
  assert.deepEqual(won([[hand, [46, 53], ["r60"]], ...passing(44)], 0, 0, [44])[2], [
    ...[
      0,
      0,
      0,
      "倍満8000点∀",
      "両立直(2飜)",
      "一発(1飜)",
      "門前清自摸和(1飜)",
      "三色同順(2飜)",
      "赤ドラ(1飜)",
      "裏ドラ(2飜)",
    ],
  ]);
  for (const [word, , details] of json.log.map((round) => round[16])) {
    assert.match(word, /^(和了|流局|全員聴牌|全員不聴|九種九牌|四風連打|四家立直|四槓散了|三家和了|流し満貫)$/);
    if (details)
      assert.match(
        details.slice(3).join(";"),
        /^(\d+符\d飜|満貫|跳満|三?倍満|役満)(\d+-)?\d+点∀?(;[^;]+\((\d+飜|役満)\))+$/,
      );
  }
  assert.deepEqual(
    json.sc,
    PLAYERS.flatMap((player) => [books.scores[player], Number(books.standings[player].points.toFixed(1))]),
  );
  refuses(() => haisai.writeLog({ events: seenBy(game.events, 0) }, "tenhou-json"), { reason: "log-needs-all-tiles" });
});

test("mjai is written with all that Mortal needs, whatever the game left to the referee", () => {
  const bare = game.events
    .filter(({ type }) => !/^(end_|reach_accepted)/.test(type))
    .map(({ deltas, reason, tenpais, bakaze, kyoku, honba, kyotaku, oya, scores, ...event }) => event);
  const written = haisai.writeLog({ events: [...bare, { type: "end_kyoku" }] }, "mjai");
  const [header, ...events] = written
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  assert.deepEqual(events, game.events.slice(1));
  assert.deepEqual(header, { ...game.events[0], kyoku_first: 0, aka_flag: true, kuitan: true, preset: "tenhou" });
});

test("mjai: gimite's has no scores, Mortal's no reasons, and RiichiEnv's other keys", () => {
  const dialects = [
    ({ scores, ura_markers, ...event }) => ({ ...event, uradora_markers: ura_markers, logs: [null] }),
    ({ reason, tenpais, ...event }) => ({ ...event, meta: { q_values: [0.5] } }),
    ({ kyotaku, deltas, tsumogiri, ...event }) => ({
      ...event,
      type: event.type.replace("daiminkan", "kan"),
      kyoutaku: kyotaku,
      delta: deltas,
    }),
  ];
  for (const dialect of dialects) assertSameGame(haisai.readLog(lines(game.events.map(dialect))));
  assertSameGame(readJson(game.events));
});

test("mjai: a converted log may lack its ura, its scores or its kan dora", () => {
  const events = game.events.filter(({ type }) => type !== "dora");
  const lacking = haisai.readLog(lines(events.map(({ ura_markers, scores, ...event }) => event)));
  assert.deepEqual(haisai.replay(lacking).scores, books.scores);
  assert.equal(lacking.source.stop, undefined);
});

test("mjai: a bot's log has arrays, replies, hidden tiles and its seat, and may miss a round", () => {
  const [, second, third] = books.rounds.map(({ firstEvent }) => firstEvent);
  const seen = seenBy(game.events, 1);
  const text = (events) => lines(events.flatMap((event) => [[event], { type: "none" }]));
  const log = haisai.readLog(text(seen));
  assert.equal(log.events[0].id, 1);
  assert.deepEqual(haisai.replay(log).scores, books.scores);
  const missing = haisai.readLog(
    text(seen.with(0, { type: "start_game", id: 1 }).toSpliced(second, third - second, { type: "start_game", id: 1 })),
  );
  assert.equal(haisai.replay(missing).rounds.length, books.rounds.length - 1);
  assert.deepEqual(haisai.replay(missing).scores, books.scores);
});

test("mjai that doesn't say its rules gets those that explain it", () => {
  const own = ownGame(haisai, 1, { length: "east", redFives: false });
  const { rules } = haisai.readLog(lines(own.events));
  assert.deepEqual([rules.length, rules.redFives, rules.bust], ["east", false, true]);
  const league = ownGame(haisai, 2, "m-league");
  const log = haisai.readLog(lines(league.events));
  assert.deepEqual([log.rules.bust, haisai.replay(log).differences], [false, []]);
});
