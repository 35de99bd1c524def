// haisai review FILE...
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { InputError, load } from "haisai";
import { checkGoal, GOAL_HELP, goalNamed, readFlags, UsageError } from "./flags.mjs";
import { Library } from "./library.mjs";
import { progressText, reportText } from "./report.mjs";

export const USAGE = `Usage: haisai review [--player PLAYER] [--goal GOAL] [--json] FILE...

Judges each decision in game logs, and prints a summary of each. A log is Tenhou's XML, tenhou.net/6 JSON
or mjai lines, and may be gzipped. A folder stands for all the files in it. One player's games are summed
up at the end, as Review's progress is: the error rate, the habits, the usual figures, luck and skill.

  --player PLAYER  A name, or a seat from 0 for the first dealer. Unless given: the player from whose seat
                   the log was saved, or else every player.
${GOAL_HELP}
                   Unless given: the room and the rank that the log names, or else placement.
  --json           One line of JSON for each file and player, with every decision. With a folder, a last
                   line {"progress": [...]} has the sums, for four players and for three.

A file that can't be reviewed is reported on standard error, and the others go on; the exit status is then 1.`;

/**
 * @typedef {object} Report
 * @property {string} file
 * @property {number} player
 * @property {string | null} name
 * @property {import("haisai").AdviceGoal} goal
 * @property {import("haisai").Standing | null} standing Null for a game that is not over.
 * @property {import("haisai").LogStop | null} stop Why the log gives less than one whole game.
 * @property {import("haisai").ReviewSummary} summary
 * @property {import("haisai").JudgedDecision[]} decisions
 */

/** @type {Record<string, string | undefined>} */
const FILE_ERRORS = { ENOENT: "There is no such file.", EACCES: "It may not be read." };

/** @param {import("haisai").Log} log @param {number} count Of the players. @param {string | undefined} wanted */
function playersIn({ events }, count, wanted) {
  const { names = [], id } = events.find((event) => event.type === "start_game") ?? {};
  const everyone = Array.from({ length: count }, (_, player) => ({ player, name: names[player] || null }));
  const named = everyone.filter(({ name }) => name === wanted);
  if (wanted === undefined) return everyone.filter(({ player }) => id === undefined || player === id);
  if (named.length > 1) throw new Error(`${named.length} players are named "${wanted}". Give a seat with --player.`);
  const found = named[0] ?? everyone.find(({ player }) => String(player) === wanted);
  if (found) return [found];
  const choices = everyone.map(({ player, name }) => (name ? `${player} (${JSON.stringify(name)})` : player));
  throw new Error(`There is no player "${wanted}"; there are ${choices.join(", ")}.`);
}

/** @param {string} path */
const isFolder = (path) => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;

/** Without hidden files. @param {string} path @returns {string[]} */
function filesAt(path) {
  if (!isFolder(path)) return [path];
  const entries = readdirSync(path, { withFileTypes: true }).filter(({ name }) => !name.startsWith("."));
  const paths = entries.map((entry) => ({ entry, inner: join(path, entry.name) }));
  // A link to a folder is not followed, since it may lead in a circle.
  return paths.flatMap(({ entry, inner }) => (entry.isSymbolicLink() && isFolder(inner) ? [] : filesAt(inner))).sort();
}

/** On a terminal it rewrites one line. Elsewhere it says only that work has begun. @param {string} text @param {boolean} isFirst */
function showProgress(text, isFirst) {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text.slice(0, process.stderr.columns - 1 || undefined)}`);
  else if (isFirst) console.error(text);
}

/** @param {string[]} args */
export async function run(args) {
  const { values, positionals: paths } = readFlags({
    args,
    allowPositionals: true,
    options: { player: { type: "string" }, goal: { type: "string" }, json: { type: "boolean" } },
  });
  if (paths.length === 0) throw new UsageError("Name a log to review.");
  const haisai = await load();
  checkGoal(haisai, values.goal);
  const files = paths.flatMap(filesAt);
  if (files.length === 0) throw new UsageError("That folder has no files.");
  const library = new Library(haisai);

  /** @param {import("haisai").Log} log @param {number} player @returns {import("haisai").AdviceGoal} */
  function goalIn({ rules, source }, player) {
    if (values.goal !== undefined) return haisai.readGoal(values.goal, rules);
    return (source.room && goalNamed(haisai, `${source.room}-${source.ranks?.[player]}`, rules)) || "placement";
  }

  /** @param {string} file @param {string} label */
  function* reviewFile(file, label) {
    haisai.checkLogSize(statSync(file).size);
    const log = haisai.readLog(readFileSync(file), { name: basename(file) });
    const { rounds, scores, standings } = haisai.replay(log);
    const players = playersIn(log, scores.length, values.player);
    for (const { player, name } of players) {
      const goal = goalIn(log, player);
      const decisions = rounds.flatMap((_, round) => {
        showProgress(`Reviewing ${label}, player ${player}, round ${round + 1} of ${rounds.length}`, round === 0);
        return haisai.review(log, player, { goal, round });
      });
      showProgress("", false);
      // A log that doesn't say who is meant adds to nobody's figures.
      if (players.length === 1) library.add(log, haisai.gameRecord(log, player, decisions, { goal }));
      const [standing, stop] = [standings?.[player] ?? null, log.source.stop ?? null];
      const summary = haisai.summarizeReview(decisions);
      yield { rounds, report: { file, player, name, goal, standing, stop, summary, decisions } };
    }
  }

  for (const [index, file] of files.entries()) {
    try {
      const label = files.length > 1 ? `${file} (${index + 1} of ${files.length})` : file;
      for (const { report, rounds } of reviewFile(file, label))
        console.log(values.json ? JSON.stringify(report) : reportText(report, rounds));
    } catch (error) {
      if (!(error instanceof Error)) throw error;
      showProgress("", false);
      const cause = !(error instanceof InputError) && "code" in error ? FILE_ERRORS[String(error.code)] : undefined;
      console.error(`haisai: ${file}: ${cause ?? error.message}`);
      process.exitCode = 1;
    }
  }

  const progress = library.progress();
  if (values.json) {
    if (paths.some(isFolder)) console.log(JSON.stringify({ progress }));
  } else if (files.length > 1) {
    console.log(progress.map(progressText).join("\n\n") || "Name a player with --player to have the games summed up.");
  }
}
