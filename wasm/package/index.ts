import type { AdviceApi, StrengthApi } from "./advice/api.js";
import type { DealApi } from "./deal/api.js";
import type { GameApi } from "./game/api.js";
import { MODULES } from "./generated/modules.js";
import type { HandApi } from "./hand.js";
import type { ListApi } from "./list/api.js";
import type { LogsApi } from "./logs/api.js";
import type { PlayApi } from "./play/api.js";
import type { PracticeApi } from "./practice/api.js";
import type { ReviewApi } from "./review/api.js";
import type { UtakazeApi } from "./utakaze/api.js";
import type { ValueApi } from "./value/api.js";
import { openModule } from "./wire/call.js";

export type * from "./advice/api.js";
export type * from "./danger/api.js";
export type * from "./deal/api.js";
export type * from "./editing/api.js";
export type * from "./game/api.js";
export { type ErrorCode, InputError, type Refusal } from "./input-error.js";
export type * from "./list/api.js";
export type * from "./logs/api.js";
export type * from "./play/api.js";
export type * from "./practice/api.js";
export type { Reason } from "./reasons.js";
export type * from "./review/api.js";
export type * from "./score/api.js";
export type * from "./shape/api.js";
export type * from "./tiles/api.js";
export type * from "./tiles/position.js";
export type * from "./utakaze/api.js";
export type * from "./value/api.js";
export type { ErrorParams, Wording } from "./wording.js";

/** The functions of each folder of wasm/parts/, which is a WebAssembly module of its own. */
export interface Parts {
  hand: HandApi;
  value: ValueApi;
  game: GameApi;
  logs: LogsApi;
  advice: AdviceApi & PlayApi;
  study: ReviewApi & PracticeApi & StrengthApi;
  deal: DealApi;
  list: ListApi;
  utakaze: UtakazeApi;
}
export type Part = keyof Parts;

/** Every call is synchronous, takes and returns plain values, and throws `InputError` for bad input. */
export interface Haisai
  extends HandApi,
    ValueApi,
    GameApi,
    LogsApi,
    AdviceApi,
    PlayApi,
    ReviewApi,
    PracticeApi,
    StrengthApi,
    DealApi,
    ListApi,
    UtakazeApi {}

/** For the parts that do some work in JavaScript too. */
const WRAPPERS: { [Name in Part]?: () => Promise<{ wrap(core: Parts[Name]): Parts[Name] }> } = {
  hand: () => import("./hand.js"),
  list: () => import("./list/wrap.js"),
  logs: () => import("./logs/wrap.js"),
};

const PARTS = Object.keys(MODULES) as Part[];

/** Loads one part alone, for a page that needs no more. Each call makes a module of its own. */
export async function loadPart<Name extends Part>(part: Name): Promise<Parts[Name]> {
  if (!PARTS.includes(part)) throw new RangeError(`There is no part ${String(part)}; there are ${PARTS.join(", ")}.`);
  const { url, script } = MODULES[part];
  const [functions, wrapper] = await Promise.all([openModule(url(), script()), WRAPPERS[part]?.()]);
  const core = functions as unknown as Parts[Name];
  return wrapper ? wrapper.wrap(core) : core;
}

/** The part that has this function. */
export function partOf(name: keyof Haisai): Part {
  return PARTS.find((part) => MODULES[part].functions.includes(name)) as Part;
}

/** Loads every part. Each call makes modules of its own. */
export async function load(): Promise<Haisai> {
  return Object.assign({}, ...(await Promise.all(PARTS.map(loadPart))));
}
