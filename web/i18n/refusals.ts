import { InputError, type Reason, type Refusal, type Wording } from "haisai";
import { language } from "./language.ts";
import { commonReasons } from "./reasons/common.ts";
import { dangerReasons } from "./reasons/danger.ts";
import { dealReasons } from "./reasons/deal.ts";
import { gameReasons } from "./reasons/game.ts";
import { logReasons } from "./reasons/logs.ts";
import { scoreReasons } from "./reasons/score.ts";
import { tileReasons } from "./reasons/tiles.ts";
import { utakazeReasons } from "./reasons/utakaze.ts";
import { valueReasons } from "./reasons/value.ts";

/** The English is the package's own. */
const japanese: Record<Reason, Wording> = {
  ...commonReasons,
  ...tileReasons,
  ...scoreReasons,
  ...gameReasons,
  ...logReasons,
  ...valueReasons,
  ...dangerReasons,
  ...dealReasons,
  ...utakazeReasons,
};

/** The cause of a refusal, in the user's language. */
export function refusalCause(refusal: Refusal): string {
  return language.value === "ja" ? japanese[refusal.reason](refusal.params) : new InputError(refusal).message;
}

/** For text that the user wrote: the cause, after its place if it has one. */
export function refusalText(refusal: Refusal): string {
  if (refusal.at === undefined || refusal.code === "too-long") return refusalCause(refusal);
  const place = refusal.at + 1;
  return (language.value === "ja" ? `${place}文字目：` : `Character ${place}: `) + refusalCause(refusal);
}
