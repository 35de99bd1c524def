// Builds what users get: the package in dist/package and the site in dist/site.
import { copyFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { npmProgram, root, run, say } from "../shell.mjs";
import { bundleLibraries } from "./bundle.mjs";
import { wasmBuild } from "./cmake.mjs";
import { generatePackageSources, MODULES } from "./generate.mjs";

export async function buildPackage() {
  const wasm = await wasmBuild();
  say("Compiling the core to WebAssembly (the first time takes a few minutes)");
  wasm.make();
  say("Building the package");
  const target = join(root, "dist", "package");
  rmSync(target, { recursive: true, force: true });
  await generatePackageSources(wasm.folder);
  run(npmProgram("tsc"), ["--project", "wasm"]);
  await bundleLibraries(target);
  for (const file of MODULES.flatMap((name) => [`${name}.js`, `${name}.wasm`])) {
    copyFileSync(join(wasm.folder, "wasm", file), join(target, "generated", file));
  }
}

export function buildSite() {
  say("Building the site");
  // Vite checks no types, and it is they that demand the Japanese of every refusal.
  run(npmProgram("tsc"), ["--project", "web"]);
  run(npmProgram("vite"), ["build", "web", "--logLevel", "warn"]);
}
