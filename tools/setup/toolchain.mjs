// The compilers and build tools, with their pinned versions.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { findProgram, output, StepError, say, withPath } from "../shell.mjs";
import { environment } from "./conda.mjs";

const OLDEST_EMSCRIPTEN = 4;

/** CMake, Ninja and Boost's headers, which both the native and the WebAssembly build use. */
export const buildTools = () => environment("build", ["cmake=4.4", "ninja=1.13", "libboost-headers=1.91"]);

/** Clang with its sanitizers and linters, and Catch2. From 22 on, clang-tidy skips the libraries' headers. */
export const nativeTools = () =>
  environment("clang", ["clangxx=22", "lld=22", "clang-tools=22", "compiler-rt=22", "catch2=3.16", "actionlint=1.7"]);

/** CLI11, which reads the flags of the native programs. */
export const nativeLibraries = () => environment("libraries", ["cli11=2.7"]);

/** PyTorch, which fits the adviser's weights, and the linters of that code. */
export const fittingTools = () =>
  environment("fit", ["python=3.13", "pytorch-cpu=2.14", "numpy=2", "ruff=0.16", "mypy=1.20"]);

/** Whether `emcc` is recent and can link with -O3, which one paired with an old Binaryen can't. @param {string} emcc */
function isSuitable(emcc) {
  if (!(Number.parseInt(output(emcc, ["-dumpversion"]) ?? "", 10) >= OLDEST_EMSCRIPTEN)) return false;
  const folder = mkdtempSync(join(tmpdir(), "haisai-emcc-"));
  try {
    writeFileSync(join(folder, "probe.c"), "int main(void) { return 0; }\n");
    return output(emcc, ["-O3", join(folder, "probe.c"), "-o", join(folder, "probe.js")]) !== undefined;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** conda-forge's solver would fail late, and without a word on what to do. */
function refuseLinuxOnArm() {
  if (process.platform !== "linux" || process.arch !== "arm64") return;
  throw new StepError(
    `conda-forge has no Emscripten for Linux on arm64. Install version ${OLDEST_EMSCRIPTEN} or later with emsdk\n` +
      "(https://emscripten.org/docs/getting_started/downloads.html):\n" +
      "  ./emsdk install latest && ./emsdk activate latest && . ./emsdk_env.sh\n" +
      "and run this command again in the same shell.",
  );
}

/** @returns {Promise<{ bin: string, env: NodeJS.ProcessEnv }>} where `emcc` lies, and what it needs to run */
export async function emscripten() {
  const active = findProgram("emcc");
  if (active && isSuitable(active)) {
    say(`Using the active Emscripten, ${active}`);
    return { bin: dirname(active), env: process.env };
  }
  refuseLinuxOnArm();
  if (active) say(`${active} is older than ${OLDEST_EMSCRIPTEN}.0 or can't link with -O3; using a pinned one`);
  const bin = join(await environment("emscripten", ["emscripten=4.0.9", "nodejs=24"]), "bin");
  // conda-forge pairs this Emscripten with Binaryen 117, whose wasm-opt rejects its -O3 flags.
  const binaryen = await environment("binaryen", ["binaryen=121"]);
  // Another SDK's settings would send the pinned Emscripten to that SDK's files.
  const { EM_CONFIG, EM_CACHE, EMSDK, EMSDK_PYTHON, ...env } = withPath(bin);
  return { bin, env: { ...env, EM_BINARYEN_ROOT: binaryen } };
}
