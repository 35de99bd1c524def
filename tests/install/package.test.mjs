// The packed package, installed outside the checkout with no compiler in reach.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "@playwright/test";
import { npmProgram, root } from "../../tools/shell.mjs";
import { staticHost } from "../page/static-host.mjs";

const project = mkdtempSync(join(tmpdir(), "haisai-user-"));
after(() => rmSync(project, { recursive: true }));
const env = { ...process.env, HAISAI_CACHE: join(project, "cache") };
const run = (program, ...args) => execFileSync(program, args, { cwd: project, env, encoding: "utf8" });
const write = (name, text) => writeFileSync(join(project, name), text);

execFileSync("npm", ["pack", "--ignore-scripts", "--silent", "--pack-destination", project], { cwd: root });
const [tarball] = readdirSync(project);
write("package.json", '{ "type": "module" }');
run("npm", "install", "--prefer-offline", "--silent", `./${tarball}`);

test("installing it sets up no toolchain", () => assert.equal(existsSync(env.HAISAI_CACHE), false));

test("it works under Node.js", () => {
  write("use.js", 'import { load } from "haisai"; console.log((await load()).analyze("123m456p789s1122z").shanten);');
  assert.equal(run(process.execPath, "use.js").trim(), "0");
});

test("its types stand alone under strict TypeScript", () => {
  write(
    "typed.ts",
    `import { InputError, load, type Position } from "haisai";
     const position: Position = { hand: "1m", seat: "E" };
     const haisai = await load();
     export const left: number | undefined = haisai.analyze(position).accepts[0]?.left;
     export const isRefusal = (error: unknown): boolean => error instanceof InputError && error.code === "syntax";
     haisai.score({ hand: ["1m"], dora: ["1z"], rules: "ema" }, { by: "ron", tile: "1m", ura: ["2z"] });
     // @ts-expect-error a hand is text
     haisai.analyze({ hand: 1 });`,
  );
  // Neither the DOM's types nor Node's are in reach.
  const options = "--strict --noEmit --module nodenext --target es2022 --lib es2022".split(" ");
  assert.equal(run(npmProgram("tsc"), ...options, "typed.ts"), "");
});

test("it works under a bundler, in a browser", async (context) => {
  write("index.html", '<script type="module" src="./main.js"></script>');
  write(
    "main.js",
    'import { load } from "haisai"; load().then((haisai) => { document.body.id = haisai.toMpsz("東東"); });',
  );
  run(npmProgram("vite"), "build", "--base", "./", "--logLevel", "error");
  const host = await staticHost(join(project, "dist"));
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  context.after(() => Promise.all([browser.close(), host.close()]));
  const page = await browser.newPage();
  await page.goto(host.url);
  assert.equal(await page.locator("body[id]").getAttribute("id"), "11z");
});

test("its command serves the page, and refuses a port that is taken or no number", async (context) => {
  const command = join(project, "node_modules", ".bin", "haisai");
  const server = spawn(command, ["--port", "0"]);
  context.after(() => server.kill());
  const [address, port] = String(await once(server.stdout, "data")).match(/http:\/\/127\.0\.0\.1:(\d+)\//);
  assert.match(await (await fetch(`${address}?q=1m`)).text(), /<title>牌賽 Haisai/);
  assert.match(spawnSync(command, ["--port", port], { encoding: "utf8" }).stderr, /is in use/);
  assert.match(spawnSync(command, ["--port", "x"], { encoding: "utf8" }).stderr, /--port takes 0 to 65535/);
});
