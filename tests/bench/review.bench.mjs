// Review in Chromium, on the sample hanchan: from the drop to the table and the summary, a step, and memory.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { serve } from "../../tools/serve.mjs";
import { chromium as findChromium } from "../../tools/setup/browser.mjs";
import { duration, haisai, yardstick } from "./harness.mjs";
import { manyGames } from "./many-games.mjs";

const AIMS = { yardsticks: 2_000_000, table: 1, frame: 1 / 60 };
const sample = haisai.readLog(readFileSync(new URL("../../web/review/sample-game.txt", import.meta.url), "utf8"));

/** The sample, and then other games. */
function logsOf(count) {
  const games = manyGames(sample.events);
  return Array.from({ length: count }, () =>
    haisai.writeLog({ events: JSON.parse(games.next().value) }, "tenhou-json"),
  );
}

const site = await serve(0);

async function inNewBrowser(work) {
  const browser = await chromium.launch({ executablePath: await findChromium() });
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: "block" });
  await page.goto(`${site.url}?view=review&lang=en`);
  // As while a person looks for the file, the rest of the page loads.
  await page.locator('input[type="file"]').waitFor();
  await page.waitForFunction(() =>
    performance.getEntriesByType("resource").some(({ name }) => /game-.*wasm/.test(name)),
  );
  await page.evaluate(() => {
    window.painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  });
  return work(page, browser).finally(() => browser.close());
}

/** The seconds from the drop until each of `selectors` is painted. */
const drop = (page, texts, selectors) =>
  page.evaluate(
    async ([logs, awaited]) => {
      const dataTransfer = new DataTransfer();
      for (const log of logs) dataTransfer.items.add(new File([log], "game.json"));
      const [start, times] = [performance.now(), []];
      document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
      for (const selector of awaited) {
        while (!document.querySelector(selector)) {
          const alert = document.querySelector('[role="alert"]');
          if (alert) throw new Error(alert.textContent);
          await new Promise((resolve) => setTimeout(resolve, 4));
        }
        await window.painted();
        times.push((performance.now() - start) / 1000);
      }
      return times;
    },
    [texts, selectors],
  );

/** The work of each step, without the wait for its frame: the script, and then style, layout and paint. */
const steps = (page, stride) =>
  page.evaluate(async (name) => {
    const times = [];
    const shown = () => document.querySelector(".replay-table").dataset.at;
    while (times.length < 60) {
      const [before, start] = [shown(), performance.now()];
      document.querySelector(`[data-stride="${name}"] button + button`).click();
      await Promise.resolve();
      const script = performance.now() - start;
      const frame = await new Promise((resolve) => {
        requestAnimationFrame(() => {
          const [began, isNew] = [performance.now(), shown() !== before];
          setTimeout(() => resolve(isNew ? performance.now() - began : Infinity));
        });
      });
      times.push((script + frame) / 1000);
      await new Promise((resolve) => setTimeout(resolve, 80));
    }
    return times.sort((a, b) => a - b);
  }, stride);

await inNewBrowser(async (page) => {
  const [table, summary] = await drop(page, logsOf(1), [".replay-table .board", "#review-summary"]);
  const decisions = await page.locator("#review-summary > header small").textContent();
  const yardsticks = Math.round(summary / yardstick());
  console.log(`the drop to the painted table: ${duration(table)}; ${(table / AIMS.table).toFixed(2)} of the aim`);
  console.log(
    `the drop to the summary of ${decisions}: ${duration(summary)}; ${yardsticks} yardsticks, ${(yardsticks / AIMS.yardsticks).toFixed(2)} of the aim`,
  );
  for (const stride of ["event", "decision"]) {
    const times = await steps(page, stride);
    const [median, slow] = [0.5, 0.9].map((share) => times[Math.floor(share * times.length)]);
    console.log(
      `a step by ${stride}: ${duration(median)} at the median, ${duration(slow)} at the 90th percentile; ${(median / AIMS.frame).toFixed(2)} of a frame`,
    );
  }
});

/** In megabytes: the most that the page's process held, its workers included, and the page's own heap afterwards. */
const memoryFor = (count) =>
  inNewBrowser(async (page, browser) => {
    const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
    const ids = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
    let peak = 0;
    const watch = setInterval(() => {
      const sizes = execFileSync("ps", ["-o", "rss=", "-p", ids.join()], { encoding: "utf8" }).trim().split(/\s+/);
      peak = Math.max(peak, ...sizes.map((kilobytes) => kilobytes / 1024));
    }, 250);
    const [seconds] = await drop(page, logsOf(count), ["#review-summary"]).finally(() => clearInterval(watch));
    const session = await page.context().newCDPSession(page);
    await session.send("HeapProfiler.collectGarbage");
    return { seconds, peak, heap: (await session.send("Runtime.getHeapUsage")).usedSize / 2 ** 20 };
  });

const [few, many] = [await memoryFor(10), await memoryFor(20)];
const sizes = (key) => `${many[key].toFixed(1)} MB, ${(many[key] / few[key]).toFixed(2)}x that of 10`;
console.log(
  `20 logs at once: ${duration(many.seconds)}; peak memory ${sizes("peak")}; heap afterwards ${sizes("heap")}`,
);
site.close();
