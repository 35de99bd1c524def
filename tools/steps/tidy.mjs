// Runs clang-tidy. Like the compiler, it is much quicker on several files at once.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join, relative } from "node:path";
import { buildTools, emscripten, nativeTools } from "../setup/toolchain.mjs";
import { output, root, StepError, say } from "../shell.mjs";
import { sanitizedBuild, wasmBuild } from "./cmake.mjs";
import { cppFiles } from "./lint.mjs";

/** Files that are compiled as one, and how. @typedef {{ files: string[], flags: string[] }} Unit */

/** @param {import("./cmake.mjs").Build} build @returns {{ file: string, command: string }[]} */
function commandsOf({ folder, make }) {
  make(["build.ninja"]);
  return JSON.parse(readFileSync(join(folder, "compile_commands.json"), "utf8"));
}

/** @param {string} file One of the project's, or one in which CMake includes several. */
function filesIn(file) {
  const included = file.includes("/Unity/") ? readFileSync(file, "utf8").match(/(?<=#include ").+(?=")/g) : [file];
  return (included ?? []).map((path) => relative(root, path));
}

/** @returns {Promise<Unit[]>} */
async function nativeUnits() {
  const build = await sanitizedBuild();
  const commands = commandsOf(build);
  const headers = commands.filter(({ file }) => file.endsWith("cmake_pch.hxx.cxx"));
  build.make(headers.map(({ file }) => relative(build.folder, file).replace(/cxx$/, "pch")));
  return commands.map(({ file, command }) => {
    const words = (command.match(/"[^"]*"|[^\s"]+(?:"[^"]*")?/g) ?? []).map((word) => word.replaceAll('"', ""));
    // The precompiled headers have just been brought up to date, so clang-tidy needn't check them for every file.
    return { files: filesIn(file), flags: [...words.slice(1, words.indexOf("-o")), "-Xclang", "-fno-validate-pch"] };
  });
}

/** The bindings are compiled by Emscripten alone, so clang-tidy needs its target and headers. @returns {Promise<Unit[]>} */
async function bindingUnits() {
  const { bin, env } = await emscripten();
  const target = (output(join(bin, "em++"), ["--cflags", "-msimd128"], env) ?? "").trim().split(/\s+/);
  const flags = [
    ...target,
    "-std=c++23",
    "-Wall",
    "-Icore",
    "-Iwasm",
    "-idirafter",
    join(await buildTools(), "include"),
  ];
  return commandsOf(await wasmBuild()).map(({ file }) => ({
    files: filesIn(file).filter((path) => path.startsWith("wasm")),
    flags,
  }));
}

/** Some checks look only at the main file, so the texts are joined instead of included. @param {string[]} files */
function joined(files) {
  const path = join(root, "build", "tidy", files[0] ?? "");
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, files.map((file) => readFileSync(join(root, file), "utf8")).join("\n"));
  return path;
}

/** @param {string} filter */
export async function tidy(filter) {
  const unchecked = new Set(cppFiles(filter).filter((path) => path.endsWith(".cpp")));
  say(`clang-tidy on ${unchecked.size} files`);
  const queue = [...(await bindingUnits()), ...(await nativeUnits())]
    .map(({ files, flags }) => ({ files: files.filter((file) => unchecked.delete(file)), flags }))
    .filter(({ files }) => files.length > 0);
  if (unchecked.size > 0) throw new StepError(`No target compiles ${[...unchecked].join(", ")}`);
  mkdirSync(join(root, "build", "tidy", "wasm"), { recursive: true });
  copyFileSync(join(root, "wasm", ".clang-tidy"), join(root, "build", "tidy", "wasm", ".clang-tidy"));

  const program = join(await nativeTools(), "bin", "clang-tidy");
  /** @param {string} file @param {string[]} flags @param {"ignore" | "inherit"} stdio */
  const passes = async (file, flags, stdio) =>
    (await once(spawn(program, ["--quiet", file, "--", ...flags], { cwd: root, stdio }), "close"))[0] === 0;
  /** @type {string[]} */
  const failed = [];
  const worker = async () => {
    for (let unit = queue.shift(); unit; unit = queue.shift()) {
      const { files, flags } = unit;
      const beside = files.flatMap((file) => ["-iquote", dirname(file)]);
      if (files.length > 1 && (await passes(joined(files), [...flags, ...beside], "ignore"))) continue;
      // One by one, the objections come with their true places.
      for (const file of files) if (!(await passes(file, flags, "inherit"))) failed.push(file);
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, worker));
  if (failed.length > 0) throw new StepError(`clang-tidy objects to ${failed.join(", ")}`);
}
