// Writes wasm/package/generated/: the TypeScript that follows from the C++.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root, StepError } from "../shell.mjs";
import { boundFunctions, typeComments } from "./comments.mjs";

export const MODULES = ["hand", "odds", "game"];

/**
 * What wasm/boundary/typescript.cpp says of a module.
 * @typedef {{ functions: Record<string, string>, types: [name: string, definition: string, cppName: string][] }} Description
 */

/** @param {string} path Without its extension. @returns {Promise<Description>} */
async function describe(path) {
  const { default: start } = await import(pathToFileURL(`${path}.js`).href);
  return (await start({ wasmBinary: readFileSync(`${path}.wasm`) })).describeModule();
}

const GLUE_TYPES = 'declare const start: import("../module.js").Glue["default"];\nexport default start;\n';

/** A member's place for its comment, as in "/*mahjong::Rules::red_fives*\/". */
const COMMENT_PLACE = /\/\*([\w:]+)\*\//g;

/** @param {Description["types"]} types @param {Map<string, string>} docs */
function declarations(types, docs) {
  const bare = (/** @type {string} */ definition) => definition.replace(COMMENT_PLACE, "");
  const byName = new Map(types.map((type) => [type[0], type]));
  for (const [name, definition, cppName] of types) {
    const [, other = "", otherCppName] = byName.get(name) ?? [];
    if (bare(other) === bare(definition)) continue;
    throw new StepError(`${cppName} and ${otherCppName} differ, and are both ${name}. Give one a name in its layout.`);
  }
  return [...byName.values()].sort().map(([name, definition, cppName]) => {
    const isRecord = cppName !== "" && definition.startsWith("{\n");
    return (
      (docs.get(cppName) ?? "") +
      (isRecord ? `export interface ${name} ${definition}` : `export type ${name} = ${definition};`)
    );
  });
}

/** @param {string} build The folder of the WebAssembly build. */
export async function generatePackageSources(build) {
  const modules = await Promise.all(
    MODULES.map(async (name) => ({ name, ...(await describe(join(build, "wasm", name))) })),
  );
  const parts = readdirSync(join(root, "wasm", "parts")).map((name) => {
    const functions = boundFunctions(name);
    const module = modules.find((each) => functions.every((bound) => bound.name in each.functions));
    if (!module) throw new StepError(`wasm/CMakeLists.txt puts wasm/parts/${name} in no module.`);
    return { name, functions, module, type: `${name.replace(/^./, (first) => first.toUpperCase())}Bindings` };
  });

  const docs = typeComments();
  const types = modules.flatMap((module) => module.types);
  const names = new Set(types.map(([name]) => name));
  /** An argument's type, which ends in "$", takes the first of these names that is free. @param {string} name */
  const freeName = (name) => [name, `${name}Input`, `${name}Fields`].find((each) => !names.has(each)) ?? name;
  const typeScript = [
    ...declarations(types, docs),
    ...parts.map(({ type, functions, module }) => {
      const members = functions.map(({ name, doc }) => `${doc}${name}${module.functions[name]};\n`);
      return `export interface ${type} {\n${members.join("")}}`;
    }),
    `export interface Bindings {\n${parts.map(({ name, type }) => `${name}: ${type};\n`).join("")}}\n`,
  ]
    .join("\n\n")
    .replace(/(\w+)\$/g, (_, name) => freeName(name))
    .replace(COMMENT_PLACE, (_, member) => docs.get(member) ?? "");

  // Bundlers find a module and its glue only where their addresses are written out like this.
  const files = MODULES.map(
    (name) =>
      `${name}: { url: () => new URL("./${name}.wasm", import.meta.url), glue: () => import("./${name}.js") as Promise<Glue> },`,
  );
  const places = parts.map(({ name, module, functions }) => {
    return `${name}: { module: "${module.name}" as const, functions: ${JSON.stringify(functions.map((each) => each.name))} },`;
  });

  const folder = join(root, "wasm", "package", "generated");
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  writeFileSync(join(folder, "types.ts"), typeScript);
  writeFileSync(
    join(folder, "modules.ts"),
    `import type { Glue } from "../module.js";\n\nexport const MODULES = {\n${files.join("\n")}\n};\n\nexport const PARTS = {\n${places.join("\n")}\n};\n`,
  );
  for (const name of MODULES) writeFileSync(join(folder, `${name}.d.ts`), GLUE_TYPES);
}
