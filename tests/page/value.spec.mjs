import { button, DESKTOP, expect, expectAccessible, PHONE, test } from "./fixtures.mjs";
import { follow, handField } from "./hand-support.mjs";

const TENPAI = "222567m345p33667s";
const ONE_AWAY = "13456789m56p3557s";
/** Its detours take a second or more. */
const SLOW = "1358m2479p258s177z";

const cell = (page, tile, column) => page.locator(`[data-discard="${tile}"] [data-column="${column}"]`);
const searched = (page) =>
  expect(page.locator("[data-search]")).toHaveAttribute("data-search", "done", { timeout: 60_000 });

async function open(page, query, size = DESKTOP) {
  await page.setViewportSize(size);
  await page.goto(`?sort=value&${query}`);
  await searched(page);
}

/** Records the steps that the page asks of its workers. Those with detours of the hand `held` wait for `release`. */
function watchWorkers(page, held) {
  return page.addInitScript((hand) => {
    const log = { steps: [], workers: new Set() };
    window.workerLog = log;
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message, ...rest) {
      const text = JSON.stringify(message);
      const send = () => postMessage.call(this, message, ...rest);
      log.workers.add(this);
      if (text.includes('"evaluateStep"')) log.steps.push(text.match(/"hand":"(\w+)"/)[1]);
      if (hand && text.includes(hand) && text.includes('"detours":true')) log.release = send;
      else send();
    };
  }, held);
}
const stepsAsked = (page) => page.evaluate(() => window.workerLog.steps);

test("the solo value has a table of its own, sortable and with the best marked", async ({ page }) => {
  await open(page, `q=${ONE_AWAY}&seat=E&dora=1z`);
  await expect(page.locator(".moves")).toContainText("by its own draws alone");
  await expect(cell(page, "7s", "value")).toContainClass("best");
  await expect(page.locator("[data-moves=discards] .move-row").first()).toHaveAttribute("data-discard", "7s");
  await page.locator('th[data-column="tenpai"] .sort').click();
  await expect(page.locator("[data-moves=discards] .move-row").first()).toHaveAttribute("data-discard", "3s");
  await page.locator('th[data-column="value"] .sort').click();
  await expect(page.locator(".turn-chart .legend li").first()).toHaveText("Discard 7s");
  await expect(page.locator(".turn-chart .legend li").last()).toHaveText("Discard 1m (steps back)");
  await expect(page.locator(".turn-chart svg")).toBeVisible();
  await expectAccessible(page);
});

test("the turn follows the river, and the slider needs no new search", async ({ page }) => {
  await watchWorkers(page);
  await open(page, `q=${TENPAI}&seat=E&river=234z&detours=off`);
  const slider = page.getByRole("slider", { name: "Turn" });
  await expect(slider).toHaveValue("4");
  await expect(cell(page, "6s", "value")).toContainText("Riichi");
  await slider.fill("17");
  // 8 waits among 119 unseen tiles.
  await expect(cell(page, "6s", "win")).toContainText("6.7%");
  await expect(page).toHaveURL(/turn=17/);
  expect(await stepsAsked(page)).toHaveLength(1);
});

test("figures without detours come first, and an edit ends the search", async ({ page }) => {
  await watchWorkers(page, "1358m");
  await page.setViewportSize(DESKTOP);
  await page.goto(`?q=${SLOW}&sort=value`);
  await expect(page.locator("#verdict")).toContainText("4-shanten");
  await expect(page.locator("[data-search]")).toHaveAttribute("data-search", "refining");
  await expect(cell(page, "1z", "win")).toContainText("%");
  await page.waitForFunction(() => window.workerLog.release);
  await handField(page).fill(ONE_AWAY);
  await expect(page.locator("[data-search]")).toHaveAttribute("data-search", "searching");

  // The old search's step ends at last, far from done, and no other follows it.
  await page.evaluate(() => {
    window.workerLog.steps = [];
    window.workerLog.release();
  });
  await expect(cell(page, "3s", "win")).toContainText("%");
  await searched(page);
  expect(new Set(await stepsAsked(page))).toEqual(new Set([ONE_AWAY]));
  expect(await page.evaluate(() => window.workerLog.workers.size)).toBe(1);
});

test("no figure of a running search shows for the hand that replaces it", async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  await page.goto(`?q=${SLOW}&sort=value`);
  await expect(cell(page, "1z", "win")).toContainText("%");
  // Both hands have a row for East; only in the new one is it tenpai.
  await page.evaluate(() => {
    window.shown = new Set();
    new MutationObserver(() => {
      const figure = document.querySelector('[data-discard="1z"] [data-column="tenpai"] .bar')?.textContent;
      if (document.querySelector("#verdict").textContent.startsWith("Tenpai")) window.shown.add(figure);
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  await handField(page).fill("123456789m23p55s1z");
  await expect(cell(page, "1z", "tenpai")).toContainText("100%");
  await searched(page);
  expect(await page.evaluate(() => [...window.shown])).toEqual(["…Not yet known", "100%"]);
});

test("a row unfolds to its reasons, and compares with another, on a phone", async ({ page }) => {
  await open(page, `q=${ONE_AWAY}`, PHONE);
  await page.locator('[data-discard="3s"] .unfold').click();
  const why = page.locator(".why");
  await expect(
    why
      .locator(".shares")
      .first()
      .getByRole("row", { name: /^2 characters ×4/ }),
  ).toContainText("%");
  await expect(why.getByRole("row", { name: /^Riichi/ })).toBeVisible();
  await why.getByRole("button", { name: "Compare with 7 bamboo" }).click();
  await expect(why.locator(".side-by-side tbody tr")).toHaveCount(2);
  await expect(why.locator(".shares").first().locator("thead th")).toHaveCount(3);
  await expectAccessible(page);
});

test("a complete hand shows its score beside the value of playing on", async ({ page }) => {
  await open(page, "q=123m456p789s99m13s2s");
  await expect(page.locator(".win-or-play dd")).toHaveText(["1,100", /^[\d,]+$/]);
});

test("13 tiles have a card of their own, in Japanese too", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto("?lang=ja&q=222567m345p3367s&turn=17&detours=off");
  await page.locator(".hand-value > summary").click();
  await expect(page.locator('.hand-value [data-figure="win"] dd')).toHaveText("6.5%");
  await page.locator(".hand-value .fold > summary").click();
  await expect(page.locator(".why")).toContainText("断么九");
  await expectAccessible(page);
});

test("what the budget left out is labelled", async ({ page }) => {
  await open(page, "q=13579m13579p1357s");
  await expect(page.locator(".left-out")).toContainText("700,000 hands. ≥ Detours were left out.");
  await expect(cell(page, "7s", "value")).toContainText("≥");
});

test("a damaged link and a riichi without tenpai are named", async ({ page }) => {
  await open(page, `q=${TENPAI}&goal=fun`);
  await expect(page.getByRole("alert")).toContainText("goal=fun");
  await follow(page, `?q=${ONE_AWAY}&river=1z&riichi=0&sort=value`);
  await expect(page.getByRole("alert")).toContainText("not tenpai");
});

test("a worker that can't be loaded says so, and is tried again", async ({ page }) => {
  await page.route("**/worker-*.js", (route) => route.abort());
  await page.goto(`?q=${TENPAI}&sort=value`);
  await expect(page.getByRole("alert")).toContainText("could not be loaded. Check the connection.");
  await page.unrouteAll();
  await button(page, "Try again").click();
  await expect(cell(page, "6s", "tenpai")).toContainText("100%");
});

test("a worker that never answers is given up on, and tried again", async ({ page }) => {
  await page.clock.install();
  await page.route("**/worker-*.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  const started = page.waitForEvent("worker");
  await page.goto(`?q=${TENPAI}&sort=value`);
  await started;
  // The search asks later than the adviser. After the jump, it would start a second silent worker.
  await expect(cell(page, "6s", "tenpai")).toContainText("Not yet known");
  await page.clock.runFor(21_000);
  await expect(page.getByRole("alert")).toContainText("has stopped answering");
  await page.unrouteAll();
  await button(page, "Try again").click();
  await expect(cell(page, "6s", "tenpai")).toContainText("100%");
});
