// What every script needs to start programs and to tell the user what is going on.
import { spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { accessSync, constants, openSync, readFileSync, statSync } from "node:fs";
import { setPriority, constants as system } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** A failure whose message says all that the user needs, so no stack trace follows it. */
export class StepError extends Error {}

/** Goes to stderr, because `npm pack --json` owns stdout while it builds. @param {string} text */
export function say(text) {
  console.error(`[haisai] ${text}`);
}

/**
 * @param {string} program
 * @param {string[]} args
 * @param {{ env?: NodeJS.ProcessEnv, toStdout?: boolean }} [options]
 */
export function run(program, args, { env = process.env, toStdout = false } = {}) {
  const result = spawnSync(program, args, { cwd: root, env, stdio: ["ignore", toStdout ? 1 : 2, 2] });
  if (result.status === 0) return;
  const cause = result.error?.message ?? `exit status ${result.status ?? result.signal}`;
  throw new StepError(`${program} ${args.slice(0, 4).join(" ")} failed: ${cause}`);
}

/**
 * Starts a program at the lowest priority. The function returned waits for it, and prints what it printed.
 * @param {string} program
 * @param {string[]} args
 */
export function runInBackground(program, args) {
  // Nothing would empty a pipe while `run` waits for another program.
  const log = join(root, "build", "background.log");
  const file = openSync(log, "w");
  const child = spawn(program, args, { cwd: root, stdio: ["ignore", file, file] });
  if (child.pid) setPriority(child.pid, system.priority.PRIORITY_LOW);
  const ended = once(child, "close");
  return async () => {
    const [status, signal] = await ended;
    await new Promise((written) => process.stdout.write(readFileSync(log), written));
    if (status !== 0) throw new StepError(`${program} ${args.join(" ")} failed: exit status ${status ?? signal}`);
  };
}

/**
 * What a program prints, or undefined if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function output(program, args, env = process.env) {
  const result = spawnSync(program, args, { cwd: root, env, encoding: "utf8" });
  return result.status === 0 ? result.stdout : undefined;
}

/** The first of `names` that is a program on the PATH. @param {string[]} names */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isProgram);
}

/** @param {string} path */
export function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** @param {string} name */
export const npmProgram = (name) => join(root, "node_modules", ".bin", name);

/** @param {string | Buffer} content */
export const sha256 = (content) => createHash("sha256").update(content).digest("hex");

/** @param {string[]} folders @returns {NodeJS.ProcessEnv} */
export const withPath = (...folders) => ({ ...process.env, PATH: [...folders, process.env.PATH].join(delimiter) });

/** @param {() => Promise<void>} script */
export async function main(script) {
  try {
    await script();
  } catch (error) {
    if (!(error instanceof StepError)) throw error;
    say(error.message);
    process.exit(1);
  }
}
