// What is shared is what is seen, one figure stands for one thing, and all of it fits a small screen.
import { button, clipboardText, expect, expectAccessible, PHONE, savedFile, test, unfold } from "./fixtures.mjs";
import { follow, handField, paste, query, settled, verdict } from "./hand-support.mjs";

const FACING_RIICHI = "?q=23469m345p1267s11z&dora=1m&river=9p8p&w-river=1z9p3m4s&w-riichi=3";

async function share(page, item) {
  await button(page, "More ways to share").click();
  await button(page, item).click();
}

test("a link opens with the same map and rows unfolded", async ({ page, context }) => {
  await page.goto(`${FACING_RIICHI}&back=1`);
  await unfold(page, "All 34 tiles");
  await page.locator('[data-discard="9m"] th').click();
  await button(page, "Copy link").click();
  const friend = await context.newPage();
  await friend.goto(await clipboardText(page));
  await expect(friend.locator("[data-map]")).toHaveCount(34);
  await expect(button(friend, "Discard 9m and play on")).toBeVisible();
  await unfold(friend, "All 34 tiles");
  await expect.poll(() => query(friend)).not.toContain("map");
});

test("the picture has the winds, the dora, the answer and the rivers", async ({ page }) => {
  await page.addInitScript(() => {
    window.painted = { words: [], tiles: 0 };
    const { fillText, drawImage } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (...given) {
      window.painted.words.push(given[0]);
      fillText.apply(this, given);
    };
    CanvasRenderingContext2D.prototype.drawImage = function (...given) {
      if (this.canvas.width > 1000) window.painted.tiles++;
      drawImage.apply(this, given);
    };
  });
  await page.goto(FACING_RIICHI);
  await settled(page);
  const advised = await page.locator(".advised-move").textContent();
  const named = await verdict(page).locator(".tile:not(.reason .tile)").count();
  await button(page, "More ways to share").click();
  const { bytes } = await savedFile(page, button(page, "Save as PNG"));
  expect(bytes.toString("latin1", 1, 4)).toBe("PNG");
  const { words, tiles } = await page.evaluate(() => window.painted);
  expect(words.join(" ")).toMatch(
    RegExp(`East 1.*South seat.*dora.*West: riichi.*-shanten.*${advised} .{20,} You West`),
  );
  expect(tiles).toBe(1 + 14 + named + 2 + 4);
});

test("the copied text says what the felt says, and can be pasted back", async ({ page }) => {
  await page.goto("?p=1199m1199p1199s1z&seat=W&dora=8m");
  await share(page, "Copy the result as text");
  const text = await clipboardText(page);
  expect(text).toMatch(/West seat.*dora 9m.*\n3-shanten.*\(standard form only\)/);
  await button(page, "Random").click();
  await paste(page, text);
  await expect(handField(page)).toHaveValue("1199m1199p1199s1z");
  expect(query(page)).toBe("?p=1199m1199p1199s1z&seat=W&dora=8m");
});

test("Tenhou's calculator is told not to draw into a hand that waits", async ({ page }) => {
  await page.goto("./");
  await button(page, "More ways to share").click();
  for (const [link, sent] of [
    ["q=123m456p789s1122z", "qd=123m456p789s1122z"],
    ["p=123m456p789s1122z", "pd=123m456p789s1122z"],
    ["q=123m456p789s11223z", "q=123m456p789s11223z"],
  ]) {
    await follow(page, `?${link}`);
    await expect(page.getByRole("link", { name: /Tenhou's/ })).toHaveAttribute("href", `https://tenhou.net/2/?${sent}`);
  }
});

test("Win now is the score's own figure, honba and all", async ({ page }) => {
  await page.goto("?q=234m22345p234678s&dora=1m&honba=2&detours=off&sort=value");
  await expect(page.locator('[data-way="tsumo"] .way-points')).toHaveText("5,800");
  await expect(page.locator(".win-or-play dd").first()).toHaveText("5,800");
});

test("a furiten row doesn't say that a ron needs riichi", async ({ page }) => {
  const badges = page.locator('[data-discard="1z"] .badge:not(.close)');
  await page.goto("?q=123m456p789s13s99m1z&back=1");
  await expect(badges).toHaveText(["Ron needs riichi"]);
  await follow(page, "?q=123m456p789s13s99m1z&river=2s&back=1");
  await expect(badges).toHaveText([/^Furiten/]);
});

test("the danger columns show the safe tiles that step back", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto(`${FACING_RIICHI}&sort=danger`);
  for (const safe of ["3m", "1z"]) await expect(page.locator(`[data-discard="${safe}"]`)).toContainText("genbutsu");
  await expect(page.locator("[data-moves] .more")).toHaveCount(0);
});

for (const link of [
  "?lang=en",
  "?lang=ja",
  `${FACING_RIICHI}&sort=danger&lang=en`,
  `${FACING_RIICHI}&show=value&lang=ja`,
  "?q=22334455667788p&win=riichi",
]) {
  test(`${link} fits 320 px with everything unfolded`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await page.goto(link);
    await settled(page);
    await page.locator(".enter-opponents").click();
    await page
      .locator(".move-row th")
      .first()
      .evaluate((row) => row.click());
    for (let depth = 0; depth < 2; depth++) {
      await page.evaluate(async () => {
        for (const fold of document.querySelectorAll(".fold")) fold.open = true;
        await new Promise((done) => setTimeout(done, 50));
      });
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });
}

test("on a phone's side the picker stands beside the results", async ({ page }) => {
  await page.setViewportSize({ width: 740, height: 340 });
  await page.goto("?q=23469m345p1267s11z");
  await expect(verdict(page)).toBeInViewport({ ratio: 1 });
  await page.locator("[data-advice]").first().scrollIntoViewIfNeeded();
  const [picker, results] = await Promise.all([".picker", "#results"].map((part) => page.locator(part).boundingBox()));
  expect(picker.x + picker.width).toBeLessThanOrEqual(results.x);
  await expectAccessible(page);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, viewport: PHONE });

  test("a help note closes on a tap outside it, without the browser's light dismissal", async ({ page }) => {
    await page.goto("./");
    await button(page, "Deal-in").tap();
    await expect(page.locator(".term-note")).toHaveAttribute("popover", "manual");
    await expect(page.locator(".term-note")).toBeVisible();
    await verdict(page).tap();
    await expect(page.locator(".term-note")).toHaveCount(0);
  });
});
