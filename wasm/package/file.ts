import { InputError } from "./input-error.js";

/** For a wrapper that looks at a file before the core does. */
export function checkedFile(given: unknown, field: string): string | Uint8Array {
  const refusal = (reason: "wrong-type" | "detached-array", expected: string): InputError =>
    new InputError({ code: "bad-argument", reason, params: { name: field, expected }, field });
  if (typeof given === "string") return given;
  if (!(given instanceof Uint8Array)) throw refusal("wrong-type", "(string | Uint8Array)");
  try {
    // A detached array looks empty, but has no slices.
    given.subarray();
  } catch {
    throw refusal("detached-array", "");
  }
  return given;
}
