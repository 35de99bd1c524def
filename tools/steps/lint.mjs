import { existsSync, readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { nativeTools } from "../setup/toolchain.mjs";
import { npmProgram, root, run, say } from "../shell.mjs";

/** The C++ files whose path holds `filter`. @param {string} filter */
export function cppFiles(filter) {
  return ["core", "wasm", "tests", "tools"]
    .flatMap((folder) => readdirSync(join(root, folder), { recursive: true, withFileTypes: true }))
    .map((entry) => relative(root, join(entry.parentPath, entry.name)))
    .filter((path) => /\.[ch]pp$/.test(path) && path.includes(filter));
}

/** @param {{ fix: boolean, filter?: string }} options */
export async function checkStyle({ fix, filter = "" }) {
  say("Biome");
  run(npmProgram("biome"), ["check", "--error-on-warnings", ...(fix ? ["--write"] : [])]);
  say("clang-format");
  const bin = join(await nativeTools(), "bin");
  const files = cppFiles(filter);
  if (files.length > 0) run(join(bin, "clang-format"), [...(fix ? ["-i"] : ["--dry-run", "--Werror"]), ...files]);
  const workflows = join(root, ".github", "workflows");
  if (existsSync(workflows)) {
    say("actionlint");
    run(
      join(bin, "actionlint"),
      readdirSync(workflows).map((file) => join(workflows, file)),
    );
  }
}
