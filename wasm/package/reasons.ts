// Every cause of a refusal, by its stable key, in English.
import { dealReasons } from "./deal/reasons.js";
import { gameReasons } from "./game/reasons.js";
import type { Reason } from "./generated/types.js";
import { logReasons } from "./logs/reasons.js";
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
  "wrong-length": ({ name, expected }) => `${name} must have ${expected} items.`,
  "detached-array": ({ name }) => `The buffer of ${name} has been transferred, so it holds no bytes.`,
  "argument-too-large": ({ name }) => `${name} is too large.`,
} satisfies Record<string, Wording>;

export const englishReasons: Record<Reason, Wording> = {
  ...commonReasons,
  ...tileReasons,
  ...shapeReasons,
  ...scoreReasons,
  ...gameReasons,
  ...logReasons,
  ...valueReasons,
  ...dealReasons,
  ...utakazeReasons,
};
