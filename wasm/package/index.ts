import { MODULES, PARTS } from "./generated/modules.js";
import type { Bindings } from "./generated/types.js";
import type { HandApi } from "./hand.js";
import type { ListApi } from "./list/api.js";
import type { LogsApi } from "./logs/api.js";
import { functionsOf, startModule } from "./module.js";

export type * from "./aliases.js";
export type * from "./generated/types.js";
export { InputError } from "./input-error.js";
export type { ErrorParams, Wording } from "./wording.js";
export type { HandApi, ListApi, LogsApi };

/** The parts that do some work in JavaScript too. */
interface WrappedParts {
  hand: HandApi;
  list: ListApi;
  logs: LogsApi;
}

const WRAPPERS: { [Name in Part]?: () => Promise<{ wrap(core: Bindings[Name]): Parts[Name] }> } = {
  hand: () => import("./hand.js"),
  list: () => import("./list/wrap.js"),
  logs: () => import("./logs/wrap.js"),
};

/** The functions of each part of the package. */
export interface Parts extends Omit<Bindings, keyof WrappedParts>, WrappedParts {}
export type Part = keyof Parts;

/** Every call is synchronous, takes and returns plain values, and throws `InputError` for bad input. */
export type Haisai = Parts["hand"] &
  Parts["value"] &
  Parts["game"] &
  Parts["logs"] &
  Parts["advice"] &
  Parts["study"] &
  Parts["deal"] &
  Parts["list"] &
  Parts["utakaze"];

const PART_NAMES = Object.keys(PARTS) as Part[];

/** Gives parts, and starts each module once for all the parts in it. */
function partLoader() {
  const started = new Map<string, ReturnType<typeof startModule>>();
  return async <Name extends Part>(part: Name): Promise<Parts[Name]> => {
    const { module, functions } = PARTS[part];
    const starting = started.get(module) ?? startModule(MODULES[module]);
    started.set(module, starting);
    // A download that has failed may work the next time.
    starting.catch(() => started.delete(module));
    const [instance, wrapper] = await Promise.all([starting, WRAPPERS[part]?.()]);
    const core: unknown = functionsOf(instance, functions);
    return wrapper ? wrapper.wrap(core as Bindings[Name]) : (core as Parts[Name]);
  };
}

const sharedLoader = partLoader();

/** Loads one part, for a page that needs no more. Parts that are in the same module share it. */
export async function loadPart<Name extends Part>(part: Name): Promise<Parts[Name]> {
  if (PART_NAMES.includes(part)) return sharedLoader(part);
  throw new RangeError(`There is no part ${String(part)}; there are ${PART_NAMES.join(", ")}.`);
}

/** The part that has this function. */
export function partOf(name: keyof Haisai): Part {
  return PART_NAMES.find((part) => PARTS[part].functions.includes(name)) as Part;
}

/** Loads every part. Each call makes modules of its own. */
export async function load(): Promise<Haisai> {
  return Object.assign({}, ...(await Promise.all(PART_NAMES.map(partLoader()))));
}
