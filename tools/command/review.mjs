// haisai review FILE...
import { readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { InputError, load } from "haisai";
import { GOAL_HELP, goalOption, readFlags, UsageError } from "./flags.mjs";
import { reportText, totalText } from "./report.mjs";

export const USAGE = `Usage: haisai review [--player PLAYER] [--goal GOAL] [--json] FILE...

Judges each decision in game logs, and prints a summary of each. A log is Tenhou's XML, tenhou.net/6 JSON
or mjai lines, and may be gzipped.

  --player PLAYER  A name, or a seat from 0 for the first dealer. Unless given: the player from whose seat
                   the log was saved, or else every player.
${GOAL_HELP}
  --json           One line of JSON for each file and player, with every decision

A file that can't be reviewed is reported on standard error, and the others go on; the exit status is then 1.`;

/**
 * @typedef {object} Report
 * @property {string} file
 * @property {number} player
 * @property {string | null} name
 * @property {import("haisai").Standing | null} standing Null for a game that is not over.
 * @property {import("haisai").LogStop | null} stop Why the log gives less than one whole game.
 * @property {import("haisai").ReviewSummary} summary
 * @property {import("haisai").JudgedDecision[]} decisions
 */

/** @type {Record<string, string | undefined>} */
const FILE_ERRORS = { ENOENT: "There is no such file.", EISDIR: "This is a folder.", EACCES: "It may not be read." };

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

/** On a terminal it rewrites one line. Elsewhere it says only that work has begun. @param {string} text @param {boolean} isFirst */
function showProgress(text, isFirst) {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text.slice(0, process.stderr.columns - 1 || undefined)}`);
  else if (isFirst) console.error(text);
}

/** @param {string[]} args */
export async function run(args) {
  const { values, positionals: files } = readFlags({
    args,
    allowPositionals: true,
    options: { player: { type: "string" }, goal: { type: "string" }, json: { type: "boolean" } },
  });
  const options = goalOption(values.goal);
  if (files.length === 0) throw new UsageError("Name a log to review.");
  const haisai = await load();

  /** @param {string} file @param {string} label */
  function* reviewFile(file, label) {
    haisai.checkLogSize(statSync(file).size);
    const log = haisai.readLog(readFileSync(file), { name: basename(file) });
    const { rounds, scores, standings } = haisai.replay(log);
    for (const { player, name } of playersIn(log, scores.length, values.player)) {
      const decisions = rounds.flatMap((_, round) => {
        showProgress(`Reviewing ${label}, player ${player}, round ${round + 1} of ${rounds.length}`, round === 0);
        return haisai.review(log, player, { ...options, round });
      });
      showProgress("", false);
      const [standing, stop] = [standings?.[player] ?? null, log.source.stop ?? null];
      yield {
        rounds,
        report: { file, player, name, standing, stop, summary: haisai.summarizeReview(decisions), decisions },
      };
    }
  }

  const summaries = [];
  for (const [index, file] of files.entries()) {
    try {
      for (const { report, rounds } of reviewFile(
        file,
        files.length > 1 ? `${file} (${index + 1} of ${files.length})` : file,
      )) {
        console.log(values.json ? JSON.stringify(report) : reportText(report, rounds));
        summaries.push(report.summary);
      }
    } catch (error) {
      if (!(error instanceof Error)) throw error;
      showProgress("", false);
      const cause = !(error instanceof InputError) && "code" in error ? FILE_ERRORS[String(error.code)] : undefined;
      console.error(`haisai: ${file}: ${cause ?? error.message}`);
      process.exitCode = 1;
    }
  }
  // Only a chosen player is the same one in every log.
  if (!values.json && values.player !== undefined && summaries.length > 1)
    console.log(totalText(haisai.sumReviews(summaries)));
}
