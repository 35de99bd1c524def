import { englishReasons, type Reason } from "./reasons.js";
import type { ErrorParams, Wording } from "./wording.js";

export type ErrorCode =
  | "syntax"
  | "too-many-copies"
  | "bad-call"
  | "tile-count"
  | "contradiction"
  | "out-of-range"
  | "too-long"
  | "illegal-move"
  | "bad-argument";

/** An `InputError` as a plain value, which can cross from a worker. */
export interface Refusal {
  code: ErrorCode;
  /** A stable key for the exact cause. */
  reason: Reason;
  params: ErrorParams;
  /** Which argument, such as `opponents[1].river`. */
  field: string;
  /** Where in that argument's text, in UTF-16 units. */
  at: number | undefined;
}

/** Thrown for bad input. The module keeps working. */
export class InputError extends Error implements Refusal {
  override readonly name = "InputError";
  readonly code: ErrorCode;
  readonly reason: Reason;
  readonly params: ErrorParams;
  readonly field: string;
  readonly at: number | undefined;

  constructor({ code, reason, params, field, at }: Refusal) {
    const wording: Wording = englishReasons[reason];
    super(wording(params));
    this.code = code;
    this.reason = reason;
    this.params = params;
    this.field = field;
    this.at = at;
  }
}
