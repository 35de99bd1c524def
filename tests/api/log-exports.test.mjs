// What converters, clients and reviewers make of a game, and what a log says besides its moves.
import assert from "node:assert/strict";
import { test } from "node:test";
import { majiangOf } from "./majiang-record.mjs";
import { mjlogOf } from "./mjlog.mjs";
import { ownGame, PLAYERS, seenBy, turnsOf } from "./own-games.mjs";
import { haisai, refuses } from "./support.mjs";

const game = ownGame(haisai, 5);
const books = haisai.replay(game);
const xml = mjlogOf(haisai, game);
const json = JSON.parse(haisai.writeLog(game, "tenhou-json"));
const foreign = { ...json, rule: { disp: "南喰赤", aka: 1 } };
const lines = (events) => events.map((event) => JSON.stringify(event)).join("\n");
const readJson = (file, options) => haisai.readLog(JSON.stringify(file), options);
const TENHOU_ID = "2031010100gm-0009-0000-0123abcd";
const SOUL_ID = "310101-01234567-89ab-cdef-0123-456789abcdef";

function assertSameGame(log) {
  assert.equal(log.source.stop, undefined);
  assert.deepEqual(turnsOf(log), turnsOf(game));
  const { scores, differences } = haisai.replay(log);
  assert.deepEqual([scores, differences], [books.scores, []]);
  assert.deepEqual(haisai.gameIdentity(log), haisai.gameIdentity(game));
}

/** Each result gives the scores after it in place of its payments. */
function withScores(events) {
  let scores;
  return events.map(({ deltas, ...event }) => {
    if (event.type === "start_kyoku") scores = event.scores;
    if (event.type === "reach_accepted") scores = scores.with(event.actor, scores[event.actor] - 1000);
    if (!deltas) return event;
    scores = scores.map((score, player) => score + deltas[player]);
    return { ...event, scores };
  });
}

test("51 to 53 are plain fives in a game without red ones, unless the payments count them", () => {
  const plain = ownGame(haisai, 2, { length: "east", redFives: false });
  const file = JSON.parse(haisai.writeLog(plain, "tenhou-json"));
  const rule = { disp: "般東喰", aka51: 0, aka52: 0, aka53: 0 };
  const log = JSON.parse(JSON.stringify(file.log).replace(/(?<=[[,"r])25(?=[\],"])/g, "52"));
  assert.notDeepEqual(log, file.log);
  const read = readJson({ ...file, rule, log });
  assert.deepEqual([read.rules.redFives, turnsOf(read)], [false, turnsOf(plain)]);
  const mislabelled = readJson({ ...json, rule: { disp: "南", aka: 0 } });
  assert.equal(mislabelled.rules.redFives, true);
  assertSameGame(mislabelled);
});

test("mjai: akochan's results have the new scores, and the ura as uradora_marker", () => {
  const akochan = ({ ura_markers, ...event }) => ({ ...event, uradora_marker: ura_markers });
  assertSameGame(haisai.readLog(lines(withScores(game.events).map(akochan))));
  const unpaid = withScores(seenBy(game.events, 0)).filter(({ type }) => type !== "reach_accepted");
  assert.deepEqual(haisai.replay(haisai.readLog(lines(unpaid))).scores, books.scores);
});

test("mjai: who won and who paid follow from the scores, for two winners too", () => {
  const bare = ({ actor, target, ...event }) => (event.type === "hora" ? event : { ...event, actor, target });
  assertSameGame(haisai.readLog(lines(withScores(game.events).map(bare))));
  const deal = { ...seenBy(game.events, -1)[1], kyotaku: 1, scores: [24000, 25000, 25000, 25000] };
  const turn = [
    { type: "tsumo", actor: 0, pai: "?" },
    { type: "dahai", actor: 0, pai: "1m" },
  ];
  const { events } = haisai.readLog(lines([deal, ...turn, { type: "hora", scores: [14000, 25000, 28000, 33000] }]));
  assert.deepEqual(events.slice(-2), [
    { type: "hora", actor: 2, target: 0, deltas: [-2000, 0, 3000, 0] },
    { type: "hora", actor: 3, target: 0, deltas: [-8000, 0, 0, 8000] },
  ]);
});

test("mjai: gametype gives the length", () => {
  const lengthOf = (gametype) => haisai.readLog(lines([{ type: "start_game", gametype }, game.events[1]])).rules.length;
  assert.deepEqual(["tonpu", "tonnan"].map(lengthOf), ["east", "hanchan"]);
});

test("a round without a result keeps its moves, and the next deal sets the table", () => {
  const undecided = game.events.filter(({ type }) => type !== "hora" && type !== "ryukyoku");
  for (const events of [undecided, undecided.filter(({ type }) => type !== "end_kyoku")]) {
    const log = haisai.readLog(lines(events));
    const { rounds, standings, differences } = haisai.replay(log);
    assert.deepEqual([log.source.stop, standings, differences], ["unfinished", null, []]);
    assert.deepEqual(
      rounds.map(({ scores, ending }) => [scores, ending]),
      books.rounds.map(({ scores }) => [scores, null]),
    );
    for (const format of ["mjai", "tenhou-json"])
      assert.deepEqual(haisai.replay(haisai.readLog(haisai.writeLog(log, format))).rounds.length, rounds.length);
    // Whether the last tile was won on is unknown, so it is no decision.
    for (const player of PLAYERS) {
      for (const { event } of haisai.decisionsIn(log, player)) assert.notEqual(log.events[event + 1].type, "end_kyoku");
    }
  }
  refuses(() => haisai.readLog(lines(undecided.map(({ scores, ...event }) => event))), {
    reason: "log-is-damaged-after",
  });
});

test("mjai: a game may end in mid-round, and a client that comes back is dealt the round again", () => {
  const second = books.rounds[1].firstEvent;
  const broken = haisai.readLog(lines([...game.events.slice(0, second + 9), { type: "end_game" }]));
  assert.deepEqual([broken.source.stop, broken.events.length], ["unfinished", second + 9]);
  for (const deal of [1, second])
    assertSameGame(haisai.readLog(lines([...game.events.slice(0, deal + 9), ...game.events.slice(deal)])));
});

test("a game is found in mjai-reviewer's report, tensoul-py-ng's wrapper and an array of rounds", () => {
  const report = readJson({ player_id: 3, log_id: TENHOU_ID, split_logs: [json], mjai_log: game.events, lang: "en" });
  assertSameGame(report);
  assert.deepEqual([report.events[0].id, report.source.gameId], [3, TENHOU_ID]);
  assertSameGame(readJson({ is_error: false, log: json }));
  assertSameGame(readJson(json.log.map((round) => ({ ...json, log: [round] }))));
  refuses(() => readJson({ is_error: true, error_msg: "no such game" }), { reason: "not-a-log" });
});

test("Majiang's record is read from whoever dealt first, whole or in part", () => {
  const record = majiangOf(haisai, game, 1);
  const moves = (log) => turnsOf(log).filter((turn) => !turn.startsWith("reach_accepted"));
  const log = readJson(record);
  assert.deepEqual([log.source, log.events[0].names], [{ format: "majiang" }, game.events[0].names]);
  assert.deepEqual(moves(log), moves(game));
  assert.deepEqual(haisai.replay(log).standings, books.standings);
  assert.deepEqual(haisai.replay(log).differences, []);
  assert.deepEqual(haisai.gameIdentity(log), haisai.gameIdentity(game));
  assert.equal(readJson([record, record]).source.stop, "another-game");
  assert.equal(haisai.readLog(JSON.stringify(record).slice(0, 9000)).source.stop, "cut-short");
  record.log[1][2].dapai.p = "z9";
  assert.deepEqual([readJson(record).source.stop, haisai.replay(readJson(record)).rounds.length], ["damaged", 1]);
});

test("the player's seat is written and read as _target_actor", () => {
  const mine = { ...game, events: game.events.with(0, { ...game.events[0], id: 2 }) };
  assert.equal(haisai.readLog(haisai.writeLog(mine, "tenhou-json")).events[0].id, 2);
});

test("a lobby's rules are read alike from its XML and its JSON", () => {
  const csrule = `00200000,00000002,,,25000,30000,30000${",".repeat(15)}10,-10,-20`;
  const { rules } = haisai.readLog(xml.replace('type="9" lobby="0"', `type="9" lobby="1" csrule="${csrule}"`));
  assert.deepEqual([rules.extension, rules.splitTies], [false, true]);
  assert.deepEqual(readJson({ ...json, rule: ["", "", "0009"], csrule: csrule.split(",") }).rules, rules);
  const { redFives, openTanyao, length } = readJson({ rule: ["", "", "0005"], log: [json.log[0]] }).rules;
  assert.deepEqual([redFives, openTanyao, length], [true, false, "east"]);
});

test("the final points show the uma and the return points, rounded or not", () => {
  const other = { returnPoints: 25_000, firstUma: 10, secondUma: 5 };
  const { standings } = haisai.replay({ ...game, rules: other });
  const read = (write) => readJson({ ...foreign, sc: PLAYERS.flatMap((p) => [books.scores[p], write(standings[p])]) });
  for (const write of [({ points }) => points, ({ points }) => Math.floor(points + 0.45)]) {
    const { rules, source } = read(write);
    assert.deepEqual([rules, source.hasOtherRules], [{ ...rules, ...other }, undefined]);
  }
  assert.equal(read(({ points, place }) => points + (place === 1 ? 9 : -3) * place).source.hasOtherRules, true);
  assert.deepEqual(read(() => 0).rules, readJson(json).rules);
});

test("the site, the time, the room and the ranks are kept", () => {
  const ranked = xml.replace('type="9"', 'type="169"').replace("<UN ", '<UN dan="0,9,17,20" ');
  const gameId = TENHOU_ID.replace("0009", "00a9");
  const tenhou = {
    site: "tenhou",
    gameId,
    playedAt: Date.parse("2031-01-01T00:00+09:00"),
    room: "houou",
    ranks: ["newcomer", "kyu-1", "dan-8", "tenhou"],
  };
  const named = haisai.readLog(ranked, { name: `${gameId}&tw=2.mjlog` });
  assert.deepEqual([named.source, named.events[0].id], [{ format: "tenhou-xml", ...tenhou }, 2]);
  const dan = ["新人", "１級", "八段", "天鳳"];
  assert.deepEqual(readJson({ ...json, ref: gameId, lobby: 0, rule: { disp: "鳳南喰赤" }, dan }).source, {
    format: "tenhou-json",
    ...tenhou,
  });
  assert.equal(haisai.readLog(ranked.replace('lobby="0"', 'lobby="7"')).source.room, undefined);

  const soul = { ...json, ref: SOUL_ID, rule: { disp: "玉の間南喰赤" }, dan: ["雀豪★2", "魂天", "", "雀聖★1"] };
  const { site, room, ranks, playedAt } = readJson(soul).source;
  assert.deepEqual([site, room, ranks], ["mahjong-soul", "jade", ["master-2", "celestial", "", "saint-1"]]);
  assert.equal(playedAt, Date.parse("2031-01-01T12:00+08:00"));
  assert.equal(readJson({ ...soul, title: ["", 1_925_000_000] }).source.playedAt, 1_925_000_000_000);
});

test("the name of another game tells nothing, and a link's masked id is decoded", () => {
  const name = "2031010100gm-00a9-0000-ffffffff&tw=2";
  for (const log of [haisai.readLog(xml, { name }), readJson({ ...json, ref: TENHOU_ID }, { name })])
    assert.deepEqual([log.events[0].id, name.includes(log.source.gameId)], [undefined, false]);
  assert.throws(() => haisai.readLog("https://tenhou.net/0/?log=2031010109gm-00a9-0000-x000100020004&tw=1"), {
    reason: "log-is-tenhou-link",
    params: { id: "2031010109gm-00a9-0000-b7559370" },
  });
});

test("a disconnected player's turns are marked, and are no decisions", () => {
  const draws = [...xml.matchAll(/<U\d+\/>/g)].map((match) => match.index + match[0].length);
  const [leaves, returns] = [draws[2], draws[30]];
  const log = haisai.readLog(
    `${xml.slice(0, leaves)}<BYE who="1"/>${xml.slice(leaves, returns)}<UN n1="%41"/>${xml.slice(returns)}`,
  );
  const places = log.events.flatMap(({ type, actor }, place) => (type === "tsumo" && actor === 1 ? place : []));
  assert.deepEqual(log.events[0].absences, [{ player: 1, from: places[2] + 1, until: places[30] + 1 }]);
  const present = haisai.readLog(xml);
  const kept = haisai.decisionsIn(present, 1).filter(({ event }) => event < places[2] || event >= places[30]);
  assert.ok(kept.length < haisai.decisionsIn(present, 1).length - 15);
  assert.deepEqual(haisai.decisionsIn(log, 1), kept);
  assert.deepEqual(haisai.decisionsIn(log, 2), haisai.decisionsIn(present, 2));
  assert.deepEqual(haisai.decisionsIn(haisai.readLog(haisai.writeLog(log, "mjai")), 1), kept);
  assert.equal(haisai.readLog(xml.replace("</mjloggm>", '<BYE who="0"/>$&')).events[0].absences, undefined);
  assert.deepEqual(haisai.review(haisai.readLog(xml.replace("<INIT", '<BYE who="3"/><INIT')), 3), []);
});

test("numbers in quotes are read, in the rules too", () => {
  const own = { ...game, rules: { ...game.rules, secondUma: 5 } };
  const quoted = haisai.writeLog(own, "mjai").replace(/(?<=[:[,])-?\d+(?=[,\]}])/g, '"$&"');
  const log = haisai.readLog(quoted);
  assert.equal(log.rules.secondUma, 5);
  assertSameGame(log);
});
