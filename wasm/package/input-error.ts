import type { ErrorCode, Reason, Refusal } from "./generated/types.js";
import { englishReasons } from "./reasons.js";
import type { ErrorParams, Wording } from "./wording.js";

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
