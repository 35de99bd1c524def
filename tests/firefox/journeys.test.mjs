// The main journeys in an ordinary Firefox. Playwright drives only a patched one, so these use Puppeteer.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { serve } from "../../tools/serve.mjs";

const site = await serve(0);
const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX, timeout: 120_000 });
after(() => Promise.all([browser.close(), site.close()]));

function journey(name, query, steps) {
  test(name, async () => {
    const page = await browser.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.setDefaultTimeout(60_000);
    await page.setViewport({ width: 1280, height: 900 });
    await page.goto(`${site.url}?lang=en&${query}`);
    const click = (selector) => page.locator(selector).click();
    const shows = (selector, pattern) =>
      page
        .waitForFunction(
          (where, source) =>
            [...document.querySelectorAll(where)].some((each) => new RegExp(source).test(each.textContent)),
          {},
          selector,
          pattern.source,
        )
        .catch(() => assert.fail(`${selector} never showed ${pattern}`));
    await steps({ page, click, shows });
    assert.deepEqual(faults, []);
    await page.close();
  });
}

journey("a beginner clicks a hand together, mistypes, and goes back", "q=", async ({ page, click, shows }) => {
  for (const tile of "2m 3m 4m 5m 6m 4p 5p 6p 7s 8s 9s 1z 1z".split(" ")) await click(`[data-pick="${tile}"]`);
  await shows("#verdict", /^Tenpai/);
  await shows(".readings", /Three-sided/);
  await page.type(".toolbar .field", "x");
  await shows("[role=alert]", /not part of any tile notation/);
  await page.evaluate(() => history.back());
  await shows("#verdict", /12 tiles: add one more/);
});

journey(
  "a strong player weighs a discard against a riichi",
  "q=13456789m56p3557s&dora=1z&w-river=1z9p4m4s&w-riichi=3&sort=value",
  async ({ page, click, shows }) => {
    await shows('[data-discard="7s"] [data-column="value"]', /\d,\d{3}/);
    await page.select(".lens select", "safety");
    await shows('[data-discard="7s"] [data-column="danger"]', /suji/);
    await click('[data-discard="7s"] .unfold');
    await shows(".row-detail", /Expected loss/);
    await click(".fold-controls input");
    await shows(".fold-controls", /1 safe turn/);
  },
);

journey("a complete hand is scored", "q=234m067p2388s4s&calls=777z", ({ shows }) => shows(".way-points", /2,000/));

journey("deals are run, and a winning hand opens", "view=tenhou&deals=5000000&seed=1", async ({ click, shows }) => {
  await shows(".headline", /1 in 330,530/);
  await click("button::-p-text(Start)");
  await shows(".run-progress", /Finished/);
  await click(".hand-list a");
  await shows("#verdict", /^Complete/);
});

journey("an Utakaze command is typed, and its odds are charted", "view=utakaze", async ({ page, shows }) => {
  await page.locator('input[placeholder*="5UK"]').fill("7uk@5>=4");
  await page.keyboard.press("Enter");
  await shows("#advice", /A critical call succeeds 33\.0%/);
  await shows(".plot svg", /Call from 12/);
});

journey("a game is played to its standings", "view=play&seed=7&length=east&pace=instant", async ({ page, shows }) => {
  await page.waitForSelector('[data-move="discard"]');
  await page.locator('[data-move="discard"]:last-child').click();
  await page.waitForSelector('.board-seat[data-side="self"] .river .tile');
  // From here the page presses its own buttons, which spares a round trip for each.
  await page.evaluate(() => setInterval(() => [...document.querySelectorAll("[data-move]")].at(-1)?.click(), 20));
  await shows("#standings", /You/);
});

journey("a game is reviewed, and its worst mistake is practised", "view=review", async ({ click, shows }) => {
  await click("button::-p-text(Try a sample)");
  await shows("#review-summary", /\d+%/);
  await click(".costliest button");
  await click("button::-p-text(Add to Practice)");
  await shows("button", /In Practice/);
  await click("nav a::-p-text(Practice)");
  await click("a::-p-text(Try again)");
  await click("[data-answer]");
  await shows("#practice-verdict", /^(Right|Wrong).*Best/);
});

journey(
  "waits are marked, and the next problem is made",
  "view=practice&q=2345666p",
  async ({ page, click, shows }) => {
    await click('[data-answer="1p"]');
    await page.keyboard.type("2457");
    await page.keyboard.press("Enter");
    await shows("#practice-verdict", /^Right/);
    await click(".next");
    await shows("#practice-verdict", /^Which tiles win/);
    await click(".session-bar a");
    await shows(".plot svg", /100%/);
  },
);
