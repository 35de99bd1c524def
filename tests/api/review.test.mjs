import assert from "node:assert/strict";
import { test } from "node:test";
import { ownGame, PLAYERS, seenBy } from "./own-games.mjs";
import { haisai, refuses } from "./support.mjs";

const game = ownGame(haisai, 4, { length: "east" });
const upTo = (event) => ({ ...game, events: game.events.slice(0, event + 1) });

const pais = (text) =>
  haisai.parse(text).tiles.map(([rank, suit]) => (suit === "z" ? "ESWNPFC"[rank - 1] : rank + suit));
const [PINFU, OTHER_PINFU, THIRD_PINFU] = ["234m567p23678s99p", "345m234p23567s88p", "678m345p56789s22m"];

/** A round in which player 0 draws and throws `pai`, followed by `events`. Hands that aren't given are hidden. */
function afterDiscard(hands, pai, events, rules) {
  const tehais = PLAYERS.map((player) => (hands[player] ? pais(hands[player]) : new Array(13).fill("?")));
  const start = [
    { type: "start_kyoku", dora_marker: "N", tehais },
    { type: "tsumo", actor: 0, pai },
    { type: "dahai", actor: 0, pai, tsumogiri: true },
  ];
  return { rules, events: [...start, ...events] };
}
const playedBy = (round, player) => haisai.decisionsIn(round, player).map(({ played }) => played.type);
const ron = (actor) => ({ type: "hora", actor, target: 0 });

test("a review gives each decision the figures that advise gives its position", () => {
  const judged = haisai.review(game, 2);
  assert.ok(judged.length > 40);
  for (const { event, played, advised, cost, grade, kind } of judged) {
    const position = haisai.positionAt(upTo(event), 2);
    const rows = haisai.advise(position);
    const row = rows.find(({ move }) => JSON.stringify(move) === JSON.stringify(played));
    assert.deepEqual([advised, cost], [rows[0].move, Math.round(row.cost)]);
    assert.equal(kind === null, row === rows[0] || row.close);
    assert.deepEqual(haisai.judgeMove(position, played), { advised, cost, grade, kind });
  }
});

test("a review and a single judgement take the goal", () => {
  const options = { goal: "points" };
  const judged = haisai.review(game, 2, { round: 0, ...options });
  assert.notDeepEqual(judged, haisai.review(game, 2, { round: 0 }));
  for (const { event, played, cost } of judged)
    assert.equal(haisai.judgeMove(haisai.positionAt(upTo(event), 2), played, options).cost, cost);
});

test("round by round is the same as all at once", () => {
  const steps = haisai.replay(game).rounds.flatMap((_, round) => haisai.review(game, 1, { round }));
  assert.deepEqual(steps, haisai.review(game, 1));
  refuses(() => haisai.review(game, 1, { round: 99 }), { code: "out-of-range", field: "round" });
});

test("neither the others' hands nor what came later changes a judgement", () => {
  const whole = haisai.review(game, 0);
  assert.deepEqual(haisai.review({ ...game, events: seenBy(game.events, 0) }, 0), whole);
  assert.deepEqual(haisai.review(upTo(whole[20].event + 3), 0).slice(0, 21), whole.slice(0, 21));
  assert.deepEqual(haisai.review({ ...game, events: seenBy(game.events, 0) }, 1), []);
});

test("a choice that another's claim came before is no decision, and a win that was let go is one", () => {
  const pon = { type: "pon", actor: 2, target: 0, pai: "1m", consumed: ["1m", "1m"] };
  assert.deepEqual(playedBy(afterDiscard({ 1: PINFU }, "1m", [pon]), 1), []);
  assert.deepEqual(playedBy(afterDiscard({ 1: PINFU }, "1m", [{ type: "tsumo", actor: 1, pai: "C" }]), 1), ["pass"]);
  const chi = { type: "chi", actor: 1, target: 0, pai: "9p", consumed: ["7p", "8p"] };
  assert.deepEqual(playedBy(afterDiscard({ 2: PINFU }, "9p", [chi]), 2), ["pass"]);

  const both = { 1: PINFU, 3: OTHER_PINFU };
  const end = { type: "end_kyoku" };
  assert.deepEqual(playedBy(afterDiscard(both, "4s", [ron(1), ron(3), end]), 3), ["win"]);
  assert.deepEqual(playedBy(afterDiscard(both, "4s", [ron(1), end]), 3), ["pass"]);
  assert.deepEqual(playedBy(afterDiscard(both, "4s", [ron(1), end], "m-league"), 3), []);
  assert.deepEqual(playedBy(afterDiscard(both, "4s", [ron(3), end], "m-league"), 1), ["pass"]);
  assert.deepEqual(playedBy(afterDiscard({ ...both, 2: THIRD_PINFU }, "4s", [{ type: "ryukyoku" }]), 2), ["win"]);
  const mangan = { hand: "234m067p23678s99p", dora: "8p", tilesLeft: 30, offer: { tile: "4s", from: "W" } };
  assert.equal(haisai.judgeMove(mangan, { type: "pass" }).kind, "ending");
});

test("a decision has the turn that its position shows in the Hand view, also after calls", () => {
  let afterCalls = 0;
  for (const { event, turn, player } of PLAYERS.flatMap((player) =>
    haisai.decisionsIn(game, player).map((each) => ({ ...each, player })),
  )) {
    const position = haisai.positionAt(upTo(event), player);
    assert.equal(haisai.chooseTurn(position).now, turn);
    if (turn > haisai.parse(position.river ?? "").tiles.length + 1) afterCalls++;
  }
  assert.ok(afterCalls > 0, "no call skipped a player");
});

test("a replay stands at each action, and each round can be replayed alone", () => {
  const bare = game.events.map((event, place) =>
    event.type === "start_kyoku" && place > 1
      ? { type: event.type, dora_marker: event.dora_marker, tehais: event.tehais }
      : event,
  );
  const { moments, deals } = haisai.replayMoments({ ...game, events: bare });
  assert.deepEqual(
    deals,
    game.events.filter(({ type }) => type === "start_kyoku"),
  );
  const shown = new Set(moments.map(({ action }) => game.events[action].type));
  assert.deepEqual(
    ["dahai", "hora", "reach", "dora", "end_kyoku"].map((type) => shown.has(type)),
    [true, true, false, false, false],
  );
  const both = haisai.replayMoments(afterDiscard({ 1: PINFU, 3: OTHER_PINFU }, "4s", [ron(1), ron(3)]));
  const last = both.moments.at(-1);
  assert.equal(last.event, last.action + 1);
});

test("a sight has whose turn it is, the latest discard, and the hands that an ending lays open", () => {
  const hands = { 1: PINFU, 2: THIRD_PINFU, 3: OTHER_PINFU };
  const sight = (...events) => {
    const { turn, latest, revealed } = haisai.sightAt(afterDiscard(hands, "4s", events), 1);
    return [turn, latest, revealed.map(({ seat }) => seat).join("")];
  };
  assert.deepEqual(sight(), [null, "E", ""]);
  assert.deepEqual(sight({ type: "tsumo", actor: 1, pai: "C" }), ["S", "E", ""]);
  assert.deepEqual(sight({ type: "chi", actor: 1, target: 0, pai: "4s", consumed: ["2s", "3s"] }), ["S", null, ""]);
  assert.deepEqual(sight(ron(3)), [null, "E", "N"]);
  assert.deepEqual(sight({ type: "ryukyoku" }), [null, "E", "SWN"]);
  assert.equal(haisai.sightAt(afterDiscard(hands, "4s", [ron(3)]), 1).position.offer.tile, "4s");
});

test("nine terminals is a decision", () => {
  const { events } = afterDiscard(["159m19p159s12345z"], "C", []);
  assert.deepEqual(playedBy({ events: [...events.slice(0, 2), { type: "ryukyoku" }] }, 0), ["nine-terminals"]);
});

test("summaries add up, also after they have been stored as JSON", () => {
  const reviews = [0, 1].map((player) => haisai.review(game, player));
  const sum = haisai.sumReviews(JSON.parse(JSON.stringify(reviews.map((each) => haisai.summarizeReview(each)))));
  const mistakes = reviews.flatMap((each, place) => each.flatMap((one) => (one.kind ? { game: place, ...one } : [])));
  assert.equal(sum.decisions, reviews.flat().length);
  assert.equal(sum.minor + sum.major, mistakes.length);
  assert.equal(
    sum.cost,
    mistakes.reduce((total, { cost }) => total + cost, 0),
  );
  assert.deepEqual(sum.costliest, mistakes.toSorted((a, b) => b.cost - a.cost).slice(0, 5));
});

test("the course runs from level chances to the standings", () => {
  const { rounds, scores, standings } = haisai.replay(game);
  const course = haisai.gameCourse(game);
  assert.deepEqual(
    course.map((point) => point.scores),
    [...rounds.map((round) => round.scores), scores],
  );
  for (const chance of course[0].places.flat()) assert.ok(Math.abs(chance - 0.25) < 0.05);
  assert.deepEqual(
    course.at(-1).places.map((chances) => chances.indexOf(1) + 1),
    standings.map(({ place }) => place),
  );
  assert.equal(haisai.gameCourse(upTo(rounds[1].firstEvent + 5)).length, 2);
});

test("hindsight puts the true waits beside what threats believes, and says nothing of a hidden hand", () => {
  const round = afterDiscard({ 1: PINFU, 3: "147m147p147s1234z" }, "4s", [{ type: "tsumo", actor: 1, pai: "C" }]);
  const [hidden, waiting] = haisai.hindsight(round, 3);
  const threat = haisai.threats(haisai.positionAt(round, 3)).find(({ seat }) => seat === "S");
  assert.deepEqual([hidden.player, hidden.shanten, hidden.waits], [0, null, []]);
  assert.deepEqual([waiting.player, waiting.shanten, waiting.furiten, waiting.tenpai], [1, 0, true, threat.tenpai]);
  assert.deepEqual(
    waiting.waits,
    threat.tiles.filter(({ tile }) => tile === "1s" || tile === "4s"),
  );
  assert.equal(waiting.feared[0].chance, Math.max(...threat.tiles.map(({ chance }) => chance)));
});
