// npm test [-- stage[:filter] ...], as in `npm test -- core:shape build api:hand`.
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { chromium, firefox, webkit } from "./setup/browser.mjs";
import { installPackages } from "./setup/packages.mjs";
import { buildTools } from "./setup/toolchain.mjs";
import { main, npmProgram, root, run, runInBackground, StepError, say } from "./shell.mjs";
import { sanitizedBuild } from "./steps/cmake.mjs";
import { checkStyle } from "./steps/lint.mjs";
import { buildPackage, buildSite } from "./steps/product.mjs";
import { checkPython } from "./steps/python.mjs";
import { tidy } from "./steps/tidy.mjs";

/** @param {string} folder @param {string} filter A regular expression. */
function nodeTests(folder, filter) {
  const files = readdirSync(join(root, folder)).filter((file) => file.endsWith(".test.mjs") && file.match(filter));
  if (files.length === 0) throw new StepError(`No test in ${folder} matches "${filter}".`);
  // Node.js would leave one core idle.
  const options = ["--test", "--test-reporter=spec", `--test-concurrency=${availableParallelism()}`];
  run(process.execPath, [...options, ...files.map((file) => join(folder, file))], {
    toStdout: true,
  });
}

/** @type {Record<string, (filter: string) => void | Promise<void>>} */
const STAGES = {
  style: (filter) => checkStyle({ fix: false, filter }),
  async build() {
    await buildPackage();
    buildSite();
  },
  types() {
    say("Checking the types of the page and the tools");
    for (const project of ["web", "tools"]) run(npmProgram("tsc"), ["--project", project]);
  },
  async core(area) {
    say("Testing the core natively, under AddressSanitizer and UBSan");
    const { folder, env, make } = await sanitizedBuild();
    make([area ? `${area}_tests` : "all"]);
    const select = ["--test-dir", folder, "-R", area ? `^${area}$` : ".", "--no-tests=error"];
    const ctest = join(await buildTools(), "bin", "ctest");
    run(ctest, [...select, "--output-on-failure", "-j", String(availableParallelism())], { env, toStdout: true });
  },
  api(filter) {
    say("Testing the built package under Node.js");
    nodeTests("tests/api", filter);
  },
  async page(filter) {
    const env = { ...process.env, CHROMIUM: await chromium() };
    say(`Testing the page in ${env.CHROMIUM}`);
    run(npmProgram("playwright"), ["test", "--config", "tests/page", `page/[^/]*${filter}[^/]*$`], {
      env,
      toStdout: true,
    });
  },
  async firefox(filter) {
    process.env.FIREFOX = await firefox();
    say(`Testing the main journeys in ${process.env.FIREFOX}`);
    nodeTests("tests/firefox", filter);
  },
  webkit(filter) {
    const found = webkit();
    if (!found)
      return say("NOT TESTED in WebKit: that needs WebKitWebDriver and Xvfb, from webkit2gtk-driver and xvfb.");
    Object.assign(process.env, { WEBKIT_DRIVER: found.driver, XVFB: found.xvfb });
    say(`Testing the main journeys through ${found.driver}`);
    nodeTests("tests/webkit", filter);
  },
  async install(filter) {
    say("Testing the set-up, and the package as other projects install it");
    process.env.CHROMIUM = await chromium();
    nodeTests("tests/install", filter);
  },
  python: () => checkPython({ fix: false }),
  tidy,
};

/** For between edits: no native build, no browser, and none of the package's tests that take long. */
const QUICK = ["style", "build", "types", "api:^(?!arguments|memory|value|.*peer)"];

/** @param {string[]} wanted Each a stage's name, and perhaps a colon and a filter. */
async function runStages(wanted) {
  const times = [];
  for (const [name = "", filter = ""] of wanted.map((word) => word.split(":"))) {
    const stage = STAGES[name];
    if (!stage) throw new StepError(`No stage "${name}"; there are quick, ${Object.keys(STAGES).join(", ")}.`);
    const start = performance.now();
    await stage(filter);
    times.push(`${name} ${Math.round((performance.now() - start) / 1000)} s`);
  }
  say(`Passed: ${times.join(", ")}.`);
}

/** The browsers leave much of the processor idle, so the native stages run beside them, on what is left. */
async function runEverything() {
  const first = ["style", "build"];
  const native = ["core", "tidy", "python"];
  await runStages(first);
  say(`Running ${native.join(", ")} in the background; their output follows the other stages'`);
  const finishNative = runInBackground(process.execPath, [join(root, "tools", "test.mjs"), ...native]);
  try {
    await runStages(Object.keys(STAGES).filter((name) => ![...first, ...native].includes(name)));
  } finally {
    await finishNative();
  }
  say(`All passed, in ${Math.round(process.uptime())} s.`);
}

await main(async () => {
  const words = process.argv.slice(2);
  installPackages();
  await (words.length > 0 ? runStages(words.flatMap((word) => (word === "quick" ? QUICK : word))) : runEverything());
});
