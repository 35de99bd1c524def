// Writes wasm/package/generated/: the TypeScript that follows from the C++.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../shell.mjs";

const generated = join(root, "wasm", "package", "generated");

export const parts = () => readdirSync(join(root, "wasm", "parts"));

/** Runs a part's describing functions, and returns the script that they write. @param {string} file */
async function scriptIn(file) {
  const module = await WebAssembly.compile(readFileSync(file));
  /** They print nothing and open nothing, so no import has anything to do. @type {Record<string, Record<string, () => void>>} */
  const imports = {};
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    imports[from] = { ...imports[from], [name]() {} };
  }
  const { exports } = await WebAssembly.instantiate(module, imports);
  const run = (/** @type {string} */ name) => /** @type {() => number} */ (exports[name])();
  run("_initialize");
  for (const name of Object.keys(exports)) if (name.startsWith("describe_")) run(name);
  const start = run("finish_script");
  const memory = Buffer.from(/** @type {WebAssembly.Memory} */ (exports.memory).buffer);
  return memory.toString("utf8", start, memory.indexOf(0, start));
}

/** @param {string} build The folder of the WebAssembly build. */
export async function generatePackageSources(build) {
  rmSync(generated, { recursive: true, force: true });
  mkdirSync(generated);
  const write = (/** @type {string} */ name, /** @type {string} */ text) => writeFileSync(join(generated, name), text);

  const reasons = readFileSync(join(build, "core", "reason_keys.inc"), "utf8").trim();
  write(
    "reason.ts",
    `/** A stable key for the cause of a refusal. */\nexport type Reason =\n${reasons.replaceAll(",", " |")};\n`,
  );

  let modules = "";
  for (const part of parts()) {
    const script = await scriptIn(join(build, "wasm", `${part}_script.wasm`));
    write(`${part}.ts`, `// @ts-nocheck\n${script}`);
    const functions = [...script.matchAll(/^ {2}\[("\w+")/gm)].map(([, name]) => name);
    // Bundlers find a module and its script only where their addresses are written out like this.
    modules += `  ${part}: {
    url: () => new URL("./${part}.wasm", import.meta.url),
    script: (): Promise<Script> => import("./${part}.js"),
    functions: [${functions.join(", ")}],
  },\n`;
  }
  write("modules.ts", `import type { Script } from "../wire/call.js";\n\nexport const MODULES = {\n${modules}};\n`);
}
