// haisai [--port N]
import { existsSync } from "node:fs";
import { serve, siteFolder } from "../serve.mjs";
import { readFlags, UsageError } from "./flags.mjs";

const USUAL_PORT = 8140;

export const USAGE = `Usage:
  haisai [--port N]       Serves the page on 127.0.0.1: on port ${USUAL_PORT}, or on any free one if that is taken.
  haisai review FILE...   Sums up the mistakes in game logs.
  haisai mjai             Plays as an mjai bot, on standard input and output.

Each has its own --help. The exit status is 1 if some input could not be used, and 2 for a wrong command line.`;

/** @param {string | undefined} port */
async function listen(port) {
  if (port === undefined) return serve(USUAL_PORT).catch(() => serve(0));
  if (!/^\d+$/.test(port) || Number(port) > 65535) throw new UsageError(`--port takes 0 to 65535, not "${port}".`);
  return serve(Number(port)).catch((error) => {
    throw error.code === "EADDRINUSE" ? new Error(`Port ${port} is in use. Choose another with --port.`) : error;
  });
}

/** @param {string[]} args */
export async function run(args) {
  const { values, positionals } = readFlags({ args, allowPositionals: true, options: { port: { type: "string" } } });
  if (positionals.length > 0)
    throw new UsageError(`There is no command "${positionals[0]}"; there are review and mjai.`);
  if (!existsSync(siteFolder)) throw new Error("The page is not built. Run `npm run build` first.");
  console.log(`Haisai is at ${(await listen(values.port)).url}`);
}
