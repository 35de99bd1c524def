#!/usr/bin/env node
// The installed package's command.
import { UsageError } from "./command/flags.mjs";

/** @type {Record<string, () => Promise<{ USAGE: string, run(args: string[]): Promise<void> }>>} */
const COMMANDS = {
  mjai: () => import("./command/mjai.mjs"),
  review: () => import("./command/review.mjs"),
};

// A reader such as `head`, or a server whose game is over, may hang up at any time.
process.stdout.on("error", (error) => {
  if (!("code" in error) || error.code !== "EPIPE") throw error;
  process.exit();
});

const words = process.argv.slice(2);
const named = Object.entries(COMMANDS).find(([name]) => name === words[0])?.[1];
const command = await (named ?? (() => import("./command/page.mjs")))();
try {
  if (words.includes("--help") || words.includes("-h")) console.log(command.USAGE);
  else await command.run(words.slice(named ? 1 : 0));
} catch (error) {
  console.error(`haisai: ${error instanceof Error ? error.message : error}`);
  if (error instanceof UsageError) console.error(`See \`haisai ${named ? `${words[0]} ` : ""}--help\`.`);
  process.exitCode = error instanceof UsageError ? 2 : 1;
}
