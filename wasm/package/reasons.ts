// Every cause of a refusal, by its stable key, in English.
import { dangerReasons } from "./danger/reasons.js";
import { dealReasons } from "./deal/reasons.js";
import { gameReasons } from "./game/reasons.js";
import { scoreReasons } from "./score/reasons.js";
import { shapeReasons } from "./shape/reasons.js";
import { tileReasons } from "./tiles/reasons.js";
import { utakazeReasons } from "./utakaze/reasons.js";
import { valueReasons } from "./value/reasons.js";
import type { Wording } from "./wording.js";

const commonReasons = {
  "text-too-long": ({ max }) => `The text is longer than ${max} characters.`,
  "number-out-of-range": ({ value, min, max }) => `${value} is not a whole number from ${min} to ${max}.`,
  "wrong-type": ({ name, expected }) => `${name} must be ${expected}.`,
  "unknown-key": ({ name }) => `There is no option ${name}.`,
  "missing-key": ({ name }) => `${name} is required.`,
  "no-such-choice": ({ name, expected }) => `${name} must be ${expected}.`,
} satisfies Record<string, Wording>;

export const englishReasons = {
  ...commonReasons,
  ...tileReasons,
  ...shapeReasons,
  ...scoreReasons,
  ...gameReasons,
  ...valueReasons,
  ...dangerReasons,
  ...dealReasons,
  ...utakazeReasons,
};

export type Reason = keyof typeof englishReasons;
