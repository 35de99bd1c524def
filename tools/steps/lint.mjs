import { spawn } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, relative } from "node:path";
import { buildTools, emscripten, nativeTools } from "../setup/toolchain.mjs";
import { npmProgram, output, root, run, StepError, say } from "../shell.mjs";
import { sanitizedBuild } from "./cmake.mjs";

/** The C++ files whose path holds `filter`. @param {string} filter */
function cppFiles(filter) {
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

/** The precompiled headers have just been brought up to date, so clang-tidy needn't check them for every file. */
const TRUST_HEADERS = ["--extra-arg=-Xclang", "--extra-arg=-fno-validate-pch"];

/** The bindings are compiled by Emscripten alone, so clang-tidy needs its target and headers. */
async function bindingFlags() {
  const { bin, env } = await emscripten();
  const flags = (output(join(bin, "em++"), ["--cflags", "-msimd128"], env) ?? "").trim().split(/\s+/);
  return [...flags, "-std=c++23", "-Icore", "-Iwasm", "-idirafter", join(await buildTools(), "include")];
}

/** @param {string} filter */
export async function tidy(filter) {
  const queue = cppFiles(filter).filter((path) => path.endsWith(".cpp"));
  say(`clang-tidy on ${queue.length} files`);
  const program = join(await nativeTools(), "bin", "clang-tidy");
  const native = await sanitizedBuild();
  // Brings the compile commands up to date with the files, and then makes the precompiled headers that they name.
  native.make(["build.ninja"]);
  /** @type {{ file: string }[]} */
  const commands = JSON.parse(readFileSync(join(native.folder, "compile_commands.json"), "utf8"));
  const headers = commands.filter(({ file }) => file.endsWith("cmake_pch.hxx.cxx"));
  native.make(headers.map(({ file }) => relative(native.folder, file).replace(/cxx$/, "pch")));
  const bindings = await bindingFlags();
  /** @type {string[]} */
  const failed = [];
  const worker = async () => {
    for (let file = queue.pop(); file; file = queue.pop()) {
      const how = file.startsWith("wasm") ? ["--", ...bindings] : ["-p", native.folder, ...TRUST_HEADERS];
      const child = spawn(program, ["--quiet", file, ...how], { cwd: root, stdio: "inherit" });
      if ((await new Promise((done) => child.on("close", done))) !== 0) failed.push(file);
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, worker));
  if (failed.length > 0) throw new StepError(`clang-tidy objects to ${failed.join(", ")}`);
}
