// A browser can't import an npm package by its name, nor CommonJS at all, and the package must load without a bundler.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** Builds into each part's wrap.js the libraries that it uses, and writes their licences beside it. @param {string} target */
export async function bundleLibraries(target) {
  const { build } = await import("vite");
  for (const area of readdirSync(target)) {
    const folder = join(target, area);
    const entry = join(folder, "wrap.js");
    if (!existsSync(entry)) continue;
    const importsLibrary = (/** @type {string} */ file) =>
      /^import .* from "\w/m.test(readFileSync(join(folder, file), "utf8"));
    if (!readdirSync(folder).some(importsLibrary)) continue;
    await build({
      configFile: false,
      logLevel: "warn",
      build: {
        lib: { entry, formats: ["es"], fileName: () => "wrap.js" },
        outDir: folder,
        emptyOutDir: false,
        license: { fileName: "LICENSES.md" },
        rolldownOptions: { external: (id, importer) => id.startsWith("../") && Boolean(importer?.startsWith(folder)) },
      },
    });
  }
}
