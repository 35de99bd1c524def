// node tests/bench/match.mjs FILE SEEDS: the adviser against three of majiang-ai, on each wall from all four seats.
// Each wall's result is added to FILE, so a stopped match goes on.
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { MajiangPlayer } from "../support/majiang_player.mjs";
import { haisai } from "./harness.mjs";

const PLAYERS = [0, 1, 2, 3];
// Below the seeds of any fit, and apart from those that the arena's matches start at.
const FIRST_SEED = 700_001;

function play(seed, adviser) {
  const peers = PLAYERS.map((player) => (player === adviser ? null : new MajiangPlayer(player)));
  const events = [];
  let round = [];
  let moves = [];
  while (events.at(-1)?.type !== "end_game") {
    const more = haisai.playOn({ seed, events: round }, moves);
    events.push(...more);
    round = events.slice(events.findLastIndex(({ type }) => type === "start_kyoku"));
    for (const event of more) for (const peer of peers) peer?.see(event);
    moves = peers.map((peer, player) => {
      if (!peer) return "strong";
      const legal = events.at(-1).type.startsWith("end_")
        ? []
        : haisai.moves(haisai.positionAt({ events: round }, player));
      return legal.length > 0 ? peer.choose(legal) : null;
    });
  }
  return { ...haisai.replay({ events }).standings[adviser], ...haisai.roundCounts(events, adviser) };
}

function report(walls) {
  const all = haisai.playerStatistics(walls.flat());
  // A wall's four games share their tiles, so each wall is one sample.
  const estimate = (figure, digits) => {
    const means = walls.map((games) => games.reduce((sum, game) => sum + game[figure], 0) / games.length);
    const mean = means.reduce((sum, each) => sum + each) / means.length;
    const squares = means.reduce((sum, each) => sum + (each - mean) ** 2, 0);
    return `${mean.toFixed(digits)} ± ${Math.sqrt(squares / (means.length - 1) / means.length).toFixed(digits)}`;
  };
  const rates = ["winRate", "dealInRate", "riichiRate", "callRate"].map(
    (key) => `${key} ${(100 * all[key]).toFixed(1)}%`,
  );
  console.log(
    `${all.games} hanchan: place ${estimate("place", 3)}, final points ${estimate("points", 1)}; ${rates.join(", ")}`,
  );
}

const [file, seeds] = [process.argv[2], Number(process.argv[3])];
if (file && seeds >= 2) {
  const walls = existsSync(file) ? readFileSync(file, "utf8").split("\n").filter(Boolean).map(JSON.parse) : [];
  while (walls.length < seeds) {
    const seed = FIRST_SEED + walls.length;
    walls.push(PLAYERS.map((adviser) => play(seed, adviser)));
    appendFileSync(file, `${JSON.stringify(walls.at(-1))}\n`);
    if (walls.length % 10 === 0 && walls.length < seeds) report(walls);
  }
  report(walls);
} else {
  console.error("Usage: node tests/bench/match.mjs FILE SEEDS");
  process.exitCode = 2;
}
