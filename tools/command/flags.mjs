import { parseArgs } from "node:util";
import { InputError } from "haisai";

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

export const GOAL_HELP = `  --goal GOAL      placement: the final points under the game's rules
                   points: the points of each round alone; place: the place alone
                   houou-dan-8, jade-master-2: the rank points of a room and a rank
                   90,45,0,-135: what each place pays, from the first`;

/** Refuses a goal that no number of players can have. @param {import("haisai").Haisai} haisai @param {string | undefined} name */
export function checkGoal(haisai, name) {
  if (name === undefined || goalNamed(haisai, name, { players: 4 }) || goalNamed(haisai, name, { players: 3 })) return;
  throw new UsageError(`--goal takes placement, points, place, a room and a rank, or each place's pay; not "${name}".`);
}

/** @param {import("haisai").Haisai} haisai @param {string} name @param {Partial<import("haisai").Rules>} rules */
export function goalNamed(haisai, name, rules) {
  try {
    return haisai.readGoal(name, rules);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return undefined;
  }
}
