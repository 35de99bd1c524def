// From a real click on the picker to the paint of its answer, read from Chromium's own trace.
import { chromium } from "@playwright/test";
import { serve } from "../../tools/serve.mjs";
import { chromium as findChromium } from "../../tools/setup/browser.mjs";
import { duration, haisai, randomHands } from "./harness.mjs";

const TARGET = 0.016;
const WARM_UP = 10;
const hands = randomHands(60 + WARM_UP).map((hand) => haisai.parse(hand).tiles);

const site = await serve(0);
const browser = await chromium.launch({ executablePath: await findChromium() });
const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: "block" });
await page.goto(site.url);
await page.locator("[data-moves=advice]").waitFor();
await browser.startTracing(page, { categories: ["devtools.timeline"] });
for (const tiles of hands) {
  await page.evaluate((hand) => {
    history.replaceState(null, "", `?q=${hand}`);
    dispatchEvent(new PopStateEvent("popstate"));
  }, tiles.slice(0, -1).join(""));
  await page.locator(".offer-start").waitFor();
  await page.locator(`[data-pick="${tiles.at(-1)}"]`).click();
  await page.locator("[data-moves=advice]").waitFor();
}
const { traceEvents } = JSON.parse((await browser.stopTracing()).toString());
await browser.close();
site.close();

// Preact renders within the click's own task, so the first frame painted after it holds the advice and its table.
const events = traceEvents.filter(({ dur }) => dur !== undefined).sort((a, b) => a.ts - b.ts);
const clicks = events.filter(({ name, args }) => name === "EventDispatch" && args.data.type === "click");
const timings = clicks.slice(WARM_UP).map((click) => {
  const later = events.filter(
    ({ tid, pid, ts }) => tid === click.tid && pid === click.pid && ts >= click.ts + click.dur,
  );
  const paint = later.find(({ name }) => name === "Paint");
  const layers = later.find(({ name, ts }) => name === "Layerize" && ts >= paint.ts);
  return { wall: (layers.ts + layers.dur - click.ts) / 1e6, busy: (layers.tts + layers.tdur - click.tts) / 1e6 };
});

const quantile = (key, share) =>
  timings.map((each) => each[key]).sort((a, b) => a - b)[Math.floor(share * timings.length)];
const median = quantile("wall", 0.5);
console.log(
  `a click to its painted advice: ${duration(median)} at the median of ${timings.length} (${duration(quantile("busy", 0.5))} of it on the processor), ` +
    `${duration(quantile("wall", 0.9))} at the 90th percentile; ${(median / TARGET).toFixed(2)} of the target, ${duration(TARGET)}`,
);
