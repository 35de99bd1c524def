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
                   points: the points of each round alone
                   90,45,0,-135: what each place pays, from the first`;

/** @param {string | undefined} text @returns {import("haisai").AdviceOptions} */
export function goalOption(text) {
  if (text === undefined) return {};
  if (text === "placement" || text === "points") return { goal: text };
  if (/^-?\d+(\.\d+)?(,-?\d+(\.\d+)?){2,3}$/.test(text)) return { goal: { places: text.split(",").map(Number) } };
  throw new UsageError(`--goal takes placement, points, or what each place pays as in 90,45,0,-135; not "${text}".`);
}
