// The main journeys in WebKit, the engine of Safari and of every browser on an iPhone.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { serve } from "../../tools/serve.mjs";
import { ownGame } from "../api/own-games.mjs";
import { haisai } from "../api/support.mjs";
import { KEYS, launch, until } from "./driver.mjs";

const site = await serve(0);
const browser = await launch({ driver: process.env.WEBKIT_DRIVER, xvfb: process.env.XVFB });
const folder = mkdtempSync(join(tmpdir(), "haisai-webkit-"));
after(() => {
  browser.close();
  rmSync(folder, { recursive: true });
  return site.close();
});

function fileWith(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** Runs in the page. Notes its faults, and catches its downloads, which this browser would ask a person about. */
function watch() {
  const note = (fault) => sessionStorage.setItem("faults", `${sessionStorage.faults ?? ""}${fault}\n`);
  addEventListener("error", ({ message }) => note(message));
  addEventListener("unhandledrejection", ({ reason }) => note(reason));
  addEventListener("securitypolicyviolation", ({ violatedDirective }) => note(violatedDirective));
  const { createObjectURL } = URL;
  let latest;
  URL.createObjectURL = (blob) => {
    latest = blob;
    return createObjectURL(blob);
  };
  HTMLAnchorElement.prototype.click = async function () {
    window.saved = { name: this.download, bytes: [...new Uint8Array(await latest.arrayBuffer())] };
  };
}

async function inNewBrowser(steps) {
  const page = await browser.newPage();
  const open = async (query) => {
    await page.goto(`${site.url}?lang=en&${query}`);
    await page.evaluate(watch);
  };
  const reload = async () => {
    await page.reload();
    await page.evaluate(watch);
  };
  const save = async (label) => {
    await page.evaluate(() => delete window.saved);
    await page.click("button", label);
    const { name, bytes } = await until("a download", () => page.evaluate(() => window.saved));
    return { name, bytes: Buffer.from(bytes) };
  };
  const textOf = (selector) => page.evaluate((where) => document.querySelector(where).textContent, selector);
  try {
    const result = await steps({ ...page, open, reload, save, textOf });
    assert.equal(await page.evaluate(() => sessionStorage.faults ?? ""), "");
    return result;
  } finally {
    await page.close();
  }
}

const journey = (name, steps) => test(name, () => inNewBrowser(steps));

journey("a hand is entered, advised on, copied, pasted and saved as a picture", async (page) => {
  const { open, click, shows, press } = page;
  await open("q=");
  for (const tile of "2m 3m 4m 5m 6m 4p 5p 6p 7s 8s 9s 1z 1z".split(" ")) await click(`[data-pick="${tile}"]`);
  await shows("#verdict", /^Tenpai/);
  await click('[data-pick="9p"]');
  await shows("[data-advice]");
  await page.reload();
  await shows("[data-advice]");
  await click("button", /^Copy link$/);
  await shows("[role=status]", /^Copied/);
  await click('[aria-label="More ways to share"]');
  const picture = await page.save(/^Save as PNG$/);
  assert.equal(picture.bytes.subarray(1, 4).toString(), "PNG");

  await open("q=");
  await click('input[placeholder^="123m"]');
  await press(KEYS.control, "v");
  await shows("[data-advice]");
  assert.match(await page.evaluate(() => location.search), /q=23456m456p789s11z9p/);
});

test("a round is played, a file reviewed and a problem answered; all is there after a reload, and after an export", async () => {
  const { events, rules } = ownGame(haisai, 4, { length: "east" });
  const firstRound = events.slice(0, events.findIndex(({ type }) => type === "end_kyoku") + 1);
  const log = haisai.writeLog({ events: firstRound, rules }, "mjai");
  const agreement = `${(100 * haisai.summarizeReview(haisai.review(haisai.readLog(log), 0)).agreement).toFixed(0)}%`;
  const GAME = "view=play&seed=7&length=east&level=casual&pace=instant";

  const expectAllThere = async ({ open, click, shows, textOf }, result) => {
    await open(GAME);
    await shows('[data-move="next"]');
    assert.equal(await textOf("[data-ending]"), result);
    await open("view=review");
    await click("a", /pt per 100/);
    await shows("#review-summary", new RegExp(agreement));
    await open("view=practice");
    await shows("a", /Scoring.*0 of 1/);
    await shows('html[data-theme="dark"]');
  };

  const { backup, result } = await inNewBrowser(async (page) => {
    const { open, click, shows, evaluate } = page;
    await open(GAME);
    await click('[data-move="discard"]');
    await shows('[data-side="self"] [data-tile]');
    // From here the page presses its own buttons, which spares a round trip for each.
    await evaluate(() =>
      setInterval(() => [...document.querySelectorAll('[data-move]:not([data-move="next"])')].at(-1)?.click(), 20),
    );
    await shows('[data-move="next"]');
    const result = await page.textOf("[data-ending]");

    await open("view=review");
    await page.type('input[type="file"]', fileWith("my game.mjson.gz", gzipSync(log)));
    await shows("#review-summary", new RegExp(agreement));
    await shows("figure svg");

    await open("view=practice&q=234m56799p23678s1s&by=ron&win=riichi");
    await click('[data-answer="2300"]');
    await shows("#practice-verdict", /^Wrong/);
    await click("label", /^Dark$/);
    await page.reload();
    await shows("#practice-verdict", /^Wrong/);
    await expectAllThere(page, result);
    return { backup: await page.save(/^Export$/), result };
  });

  await inNewBrowser(async (page) => {
    await page.open("view=practice&page=backup");
    await page.type('input[type="file"]', fileWith("cut", backup.bytes.subarray(0, -9)));
    await page.shows("#import-report", /cut short/);
    await page.type('input[type="file"]', fileWith(backup.name, backup.bytes));
    await page.shows("#import-report", /^Imported 4 items and 1 setting\.$/);
    await expectAllThere(page, result);
  });
});

journey("deals are run, and Utakaze's odds are charted and saved", async ({ open, click, shows, type, save }) => {
  await open("view=tenhou&deals=1000000&seed=1");
  await shows("main", /1 in 330,530/);
  await click("button", /^Start/);
  await shows("main", /Finished/);
  await open("view=utakaze");
  await type('input[placeholder*="5UK"]', `7uk@5>=4${KEYS.enter}`);
  await shows("#advice", /A critical call succeeds 33\.0%/);
  await shows("figure svg", /Call from 12/);
  assert.equal((await save(/^PNG$/)).bytes.subarray(1, 4).toString(), "PNG");
});
