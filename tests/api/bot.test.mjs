// `haisai mjai`, driven as servers and reviewers drive it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { Bot } from "../../tools/command/bot.mjs";
import { actionOf } from "../../tools/command/mjai-actions.mjs";
import { root } from "../../tools/shell.mjs";
import { haisai } from "./support.mjs";

const HIDDEN = new Array(13).fill("?");
const NONE = { type: "none" };
const deal = (hand, player = 0, more = {}) => ({
  type: "start_kyoku",
  ...{ bakaze: "E", kyoku: 1, honba: 0, kyotaku: 0, oya: 0, scores: [25000, 25000, 25000, 25000], dora_marker: "2m" },
  tehais: [HIDDEN, HIDDEN, HIDDEN, HIDDEN].with(player, hand.split(" ")),
  ...more,
});
const TENPAI = "2m 3m 4m 5p 6p 7p 2s 3s 6s 7s 8s 9p 9p";
const draw = (actor, pai, more = {}) => ({ type: "tsumo", actor, pai, ...more });
const discard = (actor, pai) => ({ type: "dahai", actor, pai, tsumogiri: true });

function talk(lines, ...flags) {
  const input = lines.map((line) => `${typeof line === "string" ? line : JSON.stringify(line)}\r\n`).join("");
  const { status, stdout, stderr } = spawnSync(process.execPath, ["tools/haisai.mjs", "mjai", ...flags], {
    cwd: root,
    input,
    encoding: "utf8",
  });
  return { status, stderr, answers: stdout.trim().split("\n").map(JSON.parse) };
}

test("it joins, passes over unknown events, declares riichi in two lines, wins, and plays a second game", () => {
  const { status, stderr, answers } = talk([
    { type: "hello", protocol: "mjsonp", protocol_version: 3 },
    { type: "start_game", id: 0 },
    [deal(TENPAI), { type: "chat", text: "hi" }, draw(0, "W")],
    { type: "reach", actor: 0 },
    discard(0, "W"),
    [{ type: "reach_accepted", actor: 0 }, draw(1, "?"), discard(1, "1s")],
    [{ type: "hora", actor: 0, target: 1 }, { type: "end_kyoku" }, { type: "end_game" }],
    { type: "start_game", id: 1 },
    [deal(TENPAI, 1), draw(0, "?"), discard(0, "N"), draw(1, "4s")],
  ]);
  assert.deepEqual(answers, [
    { type: "join", name: "Haisai", room: "default" },
    NONE,
    { type: "reach", actor: 0 },
    discard(0, "W"),
    NONE,
    { type: "hora", actor: 0, target: 1, pai: "1s" },
    NONE,
    NONE,
    { type: "hora", actor: 1, target: 1, pai: "4s" },
  ]);
  assert.deepEqual([status, stderr], [0, ""]);
});

test("a bad line is answered and reported, and a round that can't be followed is played out safely", () => {
  const { status, stderr, answers } = talk([
    deal(TENPAI),
    '{"type":"tsu',
    "[1]",
    draw(0, "4s"),
    discard(2, "1m"),
    draw(0, "C"),
    draw(0, "4s", { possible_actions: [{ type: "hora", actor: 0, target: 0, pai: "4s" }] }),
    [deal(TENPAI, 0, { honba: 1 }), draw(0, "1s")],
  ]);
  assert.deepEqual(
    answers.map(({ type, pai }) => pai ?? type),
    ["none", "none", "none", "4s", "none", "C", "4s", "1s"],
  );
  assert.deepEqual([answers[5], answers[7].type], [discard(0, "C"), "hora"]);
  assert.equal(status, 1);
  assert.deepEqual(stderr.match(/line \d+/g), ["line 2", "line 3", "line 5"]);
});

test("it keeps to what the server allows, and is silent where it may not act", () => {
  const after = (more) => talk([[deal(TENPAI), draw(0, "W", more)]], "--player", "0", "--goal", "points").answers[0];
  assert.equal(after({ possible_actions: [] }).type, "dahai");
  assert.notEqual(after({ possible_actions: [], cannot_dahai: ["W"] }).pai ?? "W", "W");
  assert.equal(after({ possible_actions: [{ type: "dahai", pai: "9p" }] }).pai, "9p");
  assert.deepEqual(after({ can_act: false }), NONE);
});

test("every kind of move is written as the event that the referee makes of it", () => {
  const seen = new Set();
  const eagerness = ["win", "kan", "pon", "riichi", "chi"];
  const rank = ({ type }) => (eagerness.includes(type) ? eagerness.indexOf(type) : eagerness.length);
  const wanted = ["ankan", "chi", "dahai", "daiminkan", "kakan", "pon"];
  for (let seed = 0; !wanted.every((type) => seen.has(type)); seed++) {
    assert.ok(seed < 200, `only ${[...seen]} came up`);
    const game = { seed, events: haisai.playOn({ seed, events: [] }, []) };
    while (game.events.at(-1).type !== "end_kyoku") {
      const moves = [0, 1, 2, 3].map(
        (player) => haisai.moves(haisai.positionAt(game, player)).sort((a, b) => rank(a) - rank(b))[0] ?? null,
      );
      const events = haisai.playOn(game, moves);
      const made = events.find(({ type }) => wanted.includes(type) || type === "reach" || type === "hora");
      if (made && moves[made.actor] && wanted.includes(made.type)) {
        const action = actionOf(
          moves[made.actor],
          made.actor,
          game.events.findLast(({ type }) => type !== "dora"),
          game.events,
        );
        assert.deepEqual(
          { ...action, consumed: action.consumed?.toSorted() },
          { ...made, consumed: made.consumed?.toSorted() },
        );
        seen.add(made.type);
      }
      game.events.push(...events);
    }
  }
});

test("through two rounds of a server that hides the other hands and tells no scores, it plays as the adviser does", () => {
  const PLAYER = 2;
  const bot = new Bot(haisai, { goal: "placement", complain: assert.fail });
  const hide = (event) => {
    if (event.type === "start_game") return { ...event, id: PLAYER };
    if (event.type === "tsumo" && event.actor !== PLAYER) return { ...event, pai: "?" };
    if (event.type !== "start_kyoku") return event;
    return {
      ...event,
      scores: undefined,
      tehais: event.tehais.map((hand, player) => (player === PLAYER ? hand : HIDDEN)),
    };
  };
  const game = { seed: 3, events: [] };
  let decisions = 0;
  for (let moves = []; game.events.filter(({ type }) => type === "end_kyoku").length < 2; ) {
    const events = haisai.playOn(game, moves);
    game.events.push(...events);
    const answer = events.map((event) => bot.answer([hide(event)])).at(-1);
    moves = [0, 1, 2, 3].map((player) => haisai.moves(haisai.positionAt(game, player)).at(-1) ?? null);
    if (moves[PLAYER]) {
      moves[PLAYER] = haisai.advise(haisai.positionAt(game, PLAYER))[0].move;
      decisions++;
    }
    assert.deepEqual(answer, moves[PLAYER] ? actionOf(moves[PLAYER], PLAYER, game.events.at(-1), game.events) : NONE);
  }
  assert.ok(decisions > 10);
});
