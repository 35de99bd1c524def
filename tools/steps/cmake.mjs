// The project's CMake builds, each in a folder of its own under build/.
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { buildTools, emscripten, nativeLibraries, nativeTools } from "../setup/toolchain.mjs";
import { root, run, say, withPath } from "../shell.mjs";

/**
 * @typedef {object} Build
 * @property {string} folder
 * @property {NodeJS.ProcessEnv} env
 * @property {(targets?: string[]) => void} make
 */

/**
 * @param {string} name
 * @param {{ wrapper?: string, env: NodeJS.ProcessEnv, options: string[], source?: string }} setup
 * @returns {Promise<Build>}
 */
async function configure(name, { wrapper, env, options, source = root }) {
  const tools = await buildTools();
  const cmake = join(tools, "bin", "cmake");
  const folder = join(root, "build", name);
  const args = [
    ...["-S", source, "-B", folder, "-G", "Ninja", "--log-level=WARNING"],
    `-DCMAKE_MAKE_PROGRAM=${join(tools, "bin", "ninja")}`,
    `-DHAISAI_BOOST_INCLUDE_DIR=${join(tools, "include")}`,
    "-DCMAKE_COMPILE_WARNING_AS_ERROR=ON",
    "-DCMAKE_UNITY_BUILD=ON",
    ...options,
  ];
  // CMake can't change compilers in place, and an interrupted first run leaves a cache that it can't use.
  const stamp = join(folder, "haisai-configured");
  const wanted = JSON.stringify([wrapper, args]);
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== wanted) {
    say(`Configuring build/${name}`);
    rmSync(folder, { recursive: true, force: true });
    run(wrapper ?? cmake, wrapper ? [cmake, ...args] : args, { env });
    writeFileSync(stamp, wanted);
  }
  const jobs = process.env.CMAKE_BUILD_PARALLEL_LEVEL ?? String(availableParallelism());
  /** @param {string[]} targets */
  const make = (targets = ["all"]) => run(cmake, ["--build", folder, "-j", jobs, "--target", ...targets], { env });
  return { folder, env, make };
}

export async function wasmBuild() {
  const { bin, env } = await emscripten();
  return configure("wasm", { wrapper: join(bin, "emcmake"), env, options: ["-DCMAKE_BUILD_TYPE=Release"] });
}

/** @param {string} name @param {string[]} options @param {string} [source] */
export async function nativeBuild(name, options, source) {
  const tools = await nativeTools();
  const prefixes = `${tools};${await nativeLibraries()}`;
  const toolchain = [`-DCMAKE_CXX_COMPILER=${join(tools, "bin", "clang++")}`, `-DCMAKE_PREFIX_PATH=${prefixes}`];
  if (process.platform === "linux") toolchain.push("-DCMAKE_LINKER_TYPE=LLD");
  return configure(name, { env: withPath(join(tools, "bin")), options: [...toolchain, ...options], source });
}

/** For the core's tests: assertions, AddressSanitizer and UBSan. */
export const sanitizedBuild = () => nativeBuild("sanitized", ["-DHAISAI_SANITIZE=ON", "-DCMAKE_BUILD_TYPE=Checked"]);

/** For the benchmarks' native programs: -O3. */
export const releaseBuild = () => nativeBuild("release", ["-DCMAKE_BUILD_TYPE=Release"]);
