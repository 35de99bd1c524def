// Play on a phone's screen at instant pace: the opponents' turns and a tap under a throttled processor, then memory.
import { chromium } from "@playwright/test";
import { serve } from "../../tools/serve.mjs";
import { chromium as findChromium } from "../../tools/setup/browser.mjs";
import { duration } from "./harness.mjs";

const THROTTLE = 4;
const TURNS = 60;
const TARGET = 0.6;
const GAMES = Number(process.env.GAMES ?? 10);

/** Runs in the page. Times each tap to the end of its frame, and on to the next thing that the player is asked. */
function watch() {
  const taps = [];
  const memories = [];
  let thinking = 0;
  let askedAt = 0;
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (...args) {
    this.onmessage ??= () => {
      thinking += performance.now() - askedAt;
      askedAt = performance.now();
    };
    askedAt = performance.now();
    postMessage.apply(this, args);
  };
  const { instantiate, instantiateStreaming } = WebAssembly;
  const keep = (made) => memories.push((made.instance ?? made).exports.memory) && made;
  WebAssembly.instantiate = (...args) => instantiate(...args).then(keep);
  WebAssembly.instantiateStreaming = (...args) => instantiateStreaming(...args).then(keep);

  const frame = () => new Promise(requestAnimationFrame);
  const painted = () => new Promise((resolve) => setTimeout(resolve));
  const hand = () => document.querySelector(".own-hand").innerHTML;
  const time = async ({ target }) => {
    const [start, before, thought] = [performance.now(), hand(), thinking];
    const kind = target.closest(".lifted") ? "discard" : target.closest(".own-hand") ? "lift" : "button";
    await frame();
    const isInNextFrame = hand() !== before;
    await painted();
    const paint = performance.now() - start;
    while (!document.querySelector("[data-move], #standings")) await frame();
    await painted();
    const isOwnTurn = Boolean(document.querySelector('[data-move="discard"]'));
    taps.push({ kind, isInNextFrame, paint, isOwnTurn, wait: performance.now() - start, worker: thinking - thought });
  };
  addEventListener("click", (event) => event.isTrusted && time(event), true);
  Object.assign(window, { taps, memories });
}

/** Runs in the page: throws each tile drawn, and passes or wins, until the standings. */
async function finishGame() {
  while (!document.querySelector("#standings")) {
    const controls = document.querySelectorAll("[data-move]");
    (document.querySelector('[data-move="win"]') ?? controls[controls.length - 1])?.click();
    await new Promise(requestAnimationFrame);
  }
}

const site = await serve(0);
const browser = await chromium.launch({ executablePath: await findChromium() });
const viewport = { width: 390, height: 844 };
const page = await browser.newPage({
  viewport,
  hasTouch: true,
  isMobile: true,
  locale: "en-US",
  serviceWorkers: "block",
});
const devtools = await page.context().newCDPSession(page);
await page.addInitScript(watch);
await page.goto(`${site.url}?view=play&seed=1&pace=instant`);
await page.getByRole("button", { name: "No calls" }).evaluate((button) => button.click());

await devtools.send("Emulation.setCPUThrottlingRate", { rate: THROTTLE });
for (let count = 1; count <= 2 * TURNS; count++) {
  await page.locator("[data-move], #standings").first().waitFor();
  if (await page.locator("#standings").count()) break;
  const win = page.locator('[data-move="win"]');
  await ((await win.count()) ? win : page.locator("[data-move]").last()).tap();
  await page.waitForFunction((least) => window.taps.length >= least, count);
}
const taps = await page.evaluate(() => window.taps);
await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1] / 1000;
const turns = taps.filter(({ kind, isOwnTurn }) => kind === "discard" && isOwnTurn);
// Chromium throttles only the page's own thread, so the wait for the worker is multiplied here.
const slowed = median(turns.map(({ wait, worker }) => wait + (THROTTLE - 1) * worker));
console.log(
  `a discard to the player's next draw, throttled ${THROTTLE}x: ${duration(median(turns.map(({ wait }) => wait)))} at the median of ${turns.length}; ` +
    `with the worker slowed too, ${duration(slowed)}; ${(slowed / TARGET).toFixed(2)} of the target, ${duration(TARGET)}`,
);
for (const kind of ["lift", "discard"]) {
  const some = taps.filter((tap) => tap.kind === kind);
  console.log(
    `a tap to ${kind}: ${some.filter((tap) => tap.isInNextFrame).length} of ${some.length} in the next frame, ` +
      `which is painted after ${duration(median(some.map(({ paint }) => paint)))} at the median`,
  );
}

const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
for (let game = 1; game <= GAMES; game++) {
  await page.evaluate(finishGame);
  await page.locator(".plot svg").waitFor();
  await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
  const modules = await page.evaluate(() => window.memories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0));
  if ([1, 2, GAMES >> 1, GAMES].includes(game)) {
    console.log(
      `after hanchan ${game}: heap ${megabytes(usedSize)}, modules ${megabytes(modules)}, ${nodes} nodes, ` +
        `${jsEventListeners} listeners, ${page.workers().length} worker`,
    );
  }
  await page.getByRole("button", { name: "New game" }).evaluate((button) => button.click());
  await page.locator(".game").waitFor();
}
await browser.close();
site.close();
