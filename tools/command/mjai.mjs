// haisai mjai
import { createInterface } from "node:readline";
import { load } from "haisai";
import { Bot } from "./bot.mjs";
import { checkGoal, GOAL_HELP, readFlags, UsageError } from "./flags.mjs";

export const USAGE = `Usage: haisai mjai [--player N] [--goal GOAL]

Plays as an mjai bot. Each line of standard input is an event, or an array of them, and gets one line
on standard output: an action, or {"type":"none"}. Riichi takes two lines: reach and, after its echo, dahai.

  --player N       The bot's seat, from 0, if start_game has no id
${GOAL_HELP}
                   The default is placement.

A line that can't be used is answered too, and is reported on standard error; the exit status is then 1.`;

/** @param {string} line @returns {import("./bot.mjs").Message[]} */
function messagesIn(line) {
  const messages = [JSON.parse(line)].flat();
  if (messages.every((message) => typeof message?.type === "string")) return messages;
  throw new SyntaxError('An event is an object with a "type".');
}

/** @param {string[]} args */
export async function run(args) {
  const { values } = readFlags({ args, options: { player: { type: "string" }, goal: { type: "string" } } });
  if (values.player !== undefined && !/^[0-3]$/.test(values.player)) {
    throw new UsageError(`--player takes a seat from 0 to 3, not "${values.player}".`);
  }
  let lineNumber = 0;
  /** @param {string} problem */
  const complain = (problem) => {
    console.error(`haisai: line ${lineNumber}: ${problem}`);
    process.exitCode = 1;
  };
  const player = values.player === undefined ? undefined : Number(values.player);
  const haisai = await load();
  checkGoal(haisai, values.goal);
  const bot = new Bot(haisai, { player, goal: values.goal ?? "placement", complain });
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    lineNumber++;
    // Trimming takes a byte order mark off too.
    if (line.trim() === "") continue;
    /** @type {import("./bot.mjs").Message[]} */
    let messages = [];
    try {
      messages = messagesIn(line.trim());
    } catch (error) {
      complain(`This is no mjai event. ${error instanceof Error ? error.message : error}`);
    }
    console.log(JSON.stringify(bot.answer(messages)));
  }
}
