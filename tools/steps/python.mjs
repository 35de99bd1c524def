import { join } from "node:path";
import { fittingTools } from "../setup/toolchain.mjs";
import { run, say } from "../shell.mjs";

const FOLDER = join("tools", "fit");

/** @param {{ fix: boolean }} options */
export async function checkPython({ fix }) {
  const bin = join(await fittingTools(), "bin");
  say("Ruff and mypy");
  run(join(bin, "ruff"), ["check", "--no-cache", ...(fix ? ["--fix"] : []), FOLDER]);
  run(join(bin, "ruff"), ["format", "--no-cache", ...(fix ? [] : ["--check"]), FOLDER]);
  // Some of PyTorch's own methods have no annotations.
  if (!fix)
    run(join(bin, "mypy"), ["--strict", "--untyped-calls-exclude=torch", "--cache-dir", join("build", "mypy"), FOLDER]);
}
