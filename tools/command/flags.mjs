import { parseArgs } from "node:util";

/** The command line itself is wrong, so nothing was tried. */
export class UsageError extends Error {}

/**
 * @template {import("node:util").ParseArgsConfig} Config
 * @param {Config} config
 * @returns {ReturnType<typeof parseArgs<Config>>}
 */
export function readFlags(config) {
  try {
    return parseArgs(config);
  } catch (error) {
    throw new UsageError(error instanceof Error ? error.message : String(error));
  }
}

export const GOAL_HELP = `  --goal GOAL      placement (the default): the final points under the game's rules
                   points: the points of each round alone`;

/** @param {string | undefined} text @returns {import("haisai").AdviceOptions} */
export function goalOption(text) {
  if (text === undefined) return {};
  if (text === "placement" || text === "points") return { goal: text };
  throw new UsageError(`--goal takes placement or points, not "${text}".`);
}
