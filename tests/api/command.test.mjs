// `haisai review`, and what every command shares.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { root } from "../../tools/shell.mjs";
import { ownGame } from "./own-games.mjs";
import { haisai } from "./support.mjs";

const folder = mkdtempSync(join(tmpdir(), "haisai-command-"));
after(() => rmSync(folder, { recursive: true }));
const command = (...args) =>
  spawnSync(process.execPath, [join(root, "tools", "haisai.mjs"), ...args], { cwd: folder, encoding: "utf8" });
const reports = ({ stdout }) => stdout.trim().split("\n").map(JSON.parse);

/** Each player's first two turns, in which each takes its first legal move. */
const game = { seed: 5, events: haisai.playOn({ seed: 5, events: [] }, []) };
while (game.events.filter(({ type }) => type === "dahai").length < 8) {
  const moves = [0, 1, 2, 3].map((player) => haisai.moves(haisai.positionAt(game, player))[0] ?? null);
  game.events.push(...haisai.playOn(game, moves));
}
game.events[0].names = ["東子", "B\u001b[2J", "0", "0"];
const text = haisai.writeLog(game, "mjai");
writeFileSync(join(folder, "a.json"), text);
writeFileSync(join(folder, "b.gz"), gzipSync(text));
writeFileSync(join(folder, "own.json"), text.replace('"start_game"', '"start_game","id":1'));
writeFileSync(join(folder, "notes.txt"), "no game");

test("each command has its help, and a wrong command line has status 2 and its cause", () => {
  assert.match(command("--help").stdout, /haisai review FILE[\s\S]*haisai mjai/);
  assert.match(command("review", "-h").stdout, /--player[\s\S]*--goal[\s\S]*--json/);
  assert.match(command("mjai", "--help").stdout, /Riichi takes two lines/);
  for (const [args, cause] of [
    [["reveiw"], /no command "reveiw"/],
    [["review"], /Name a log/],
    [["review", "--jsno", "a.json"], /--jsno/],
    [["review", "--goal", "fun", "a.json"], /--goal takes .*not "fun"/],
    [["mjai", "--player", "4"], /--player takes a seat/],
  ]) {
    const { status, stdout, stderr } = command(...args);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, cause);
  }
});

test("review gives what the package does, for the player named, the log's own, or all", () => {
  const [report, ...others] = reports(command("review", "--json", "--player", "東子", "a.json"));
  const decisions = haisai.review(haisai.readLog(text), 0);
  const summary = haisai.summarizeReview(decisions);
  assert.ok(decisions.length >= 2);
  assert.deepEqual(report, {
    file: "a.json",
    player: 0,
    name: "東子",
    goal: "placement",
    standing: null,
    stop: "unfinished",
    summary,
    decisions,
  });
  assert.deepEqual(others, []);
  const players = reports(command("review", "--json", "own.json", "b.gz")).map(({ player }) => player);
  assert.deepEqual(players, [1, 0, 1, 2, 3]);
});

test("review sums several logs up in words, shows its progress apart, and keeps a name from the terminal", () => {
  const { status, stdout, stderr } = command("review", "--player", "1", "a.json", "b.gz");
  assert.equal(status, 0);
  assert.match(stdout, /^a\.json: player 1 \(B\uFFFD\[2J\)\n {2}The log ends before the game does\.\n {2}Agreement \d/);
  assert.match(stdout, /All 1 game of 4 players\n[\s\S]* {2}Error rate/);
  assert.match(stderr, /Reviewing b\.gz \(2 of 2\)/);
});

test("review names each file that it can't use, does the others, and ends with status 1", () => {
  const result = command("review", "--json", "--player", "1", "absent", "notes.txt", "a.json");
  assert.equal(result.status, 1);
  assert.match(result.stderr, /absent: There is no such file[\s\S]*notes\.txt: This is no game log/);
  assert.equal(reports(result)[0].file, "a.json");
  assert.match(command("review", "--player", "Z", "a.json").stderr, /no player "Z"; there are 0 \("東子"\), 1/);
  assert.match(command("review", "--player", "0", "a.json").stderr, /2 players are named "0"/);
});

test("a folder gives the page's figures, with each game once, and three players apart from four", () => {
  const short = (rules) => {
    const { events } = ownGame(haisai, 2, { ...rules, length: "east" });
    return haisai.readLog(haisai.writeLog({ rules, events: events.slice(0, 40) }, "mjai"));
  };
  const logs = [short({}), short(haisai.rulePresets().find(({ key }) => key === "tenhou-3").rules)];
  mkdirSync(join(folder, "logs", "older"), { recursive: true });
  writeFileSync(join(folder, "logs", ".DS_Store"), "litter");
  for (const [name, log] of [
    ["four", logs[0]],
    ["older/again", logs[0]],
    ["older/three", logs[1]],
  ])
    writeFileSync(join(folder, "logs", name), haisai.writeLog(log, "mjai"));
  const result = command("review", "--json", "--player", "あや", "--goal", "houou-dan-8", "logs");
  const progressOf = (log) => {
    const options = { goal: haisai.readGoal("houou-dan-8", log.rules) };
    return haisai.playerProgress([haisai.gameRecord(log, 0, haisai.review(log, 0, options), options)]);
  };
  assert.equal(result.status, 0, result.stderr);
  assert.deepEqual(reports(result).at(-1), JSON.parse(JSON.stringify({ progress: logs.map(progressOf) })));
});
