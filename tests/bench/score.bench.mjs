import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import Majiang from "@kobalab/majiang-core";
import { buildTools, emscripten } from "../../tools/setup/toolchain.mjs";
import { root } from "../../tools/shell.mjs";
import { wasmBuild } from "../../tools/steps/cmake.mjs";
import { randomWins } from "../api/score-wins.mjs";
import { bestSeconds, compare, haisai } from "./harness.mjs";

/** Links score_kernel.cpp with the very library that the package's .wasm is made of. */
async function buildKernel() {
  const { folder, env, make } = await wasmBuild();
  make(["haisai_core"]);
  const program = join(folder, "score_kernel.cjs");
  const includes = [`-I${join(root, "core")}`, `-isystem${join(await buildTools(), "include")}`];
  const sources = [join(root, "tests/bench/score_kernel.cpp"), join(folder, "core/libhaisai_core.a")];
  const options =
    "-std=c++23 -O3 -DNDEBUG -msimd128 -fno-exceptions -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -Wno-version-check";
  execFileSync(
    join((await emscripten()).bin, "em++"),
    [...options.split(" "), ...includes, ...sources, "-o", program],
    { env },
  );
  return program;
}

function lineOf([{ hand, dora, round, seat, rules }, win]) {
  const { openTanyao, doubleYakuman, countedYakuman, roundUpMangan, doubleWindPairFu, stackedYakuman } = rules;
  const { riichi, doubleRiichi, ippatsu, rinshan, chankan, lastTile, firstDraw } = win;
  const numbers = [
    ...["ESWN".indexOf(round), "ESWN".indexOf(seat)],
    ...[openTanyao, doubleYakuman, countedYakuman, roundUpMangan, doubleWindPairFu, stackedYakuman],
    ...[win.by === "tsumo", riichi, doubleRiichi, ippatsu, rinshan, chankan, lastTile, firstDraw],
  ];
  return [hand, dora, win.ura || "-", ...numbers.map((each) => Number(each ?? 0))].join(" ");
}

const wins = randomWins(3000, 1);
const input = wins.map(({ ours }) => lineOf(ours)).join("\n");
const output = execFileSync(process.execPath, [await buildKernel()], { input, encoding: "utf8" });
const [kernelSeconds, points] = output.split(" ").map(Number);

const theirPoints = () => wins.reduce((sum, { theirs }) => sum + Majiang.Util.hule(...theirs).defen, 0);
assert.equal(points, theirPoints());
const baseline = bestSeconds(theirPoints, 15) / wins.length;
compare("the core's scoring in WebAssembly, a win", kernelSeconds, "majiang-core", baseline, 10);

const fromText = () => wins.reduce((sum, { ours }) => sum + (haisai.score(...ours).points ?? 0), 0);
const written = wins.map(({ theirs: [hand, ...rest] }) => [hand.toString(), rest]);
const theirsFromText = () =>
  written.reduce((sum, [hand, rest]) => sum + Majiang.Util.hule(Majiang.Shoupai.fromString(hand), ...rest).defen, 0);
const [ourTime, theirTime] = [fromText, theirsFromText].map((work) => bestSeconds(work, 15) / wins.length);
compare("score, from text and with every reason", ourTime, "majiang-core from text", theirTime, 1.5);
