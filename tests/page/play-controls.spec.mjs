// The second step at the table: following a hint, a double tap, a take-back, and where the focus goes.
import { button, expect, test } from "./fixtures.mjs";
import { doubleRon, firstDraw, offered } from "./play-scripts.mjs";
import { haisai, handTile, move, openSaved, ownRiver, savedGame, storedGame, tableState } from "./play-support.mjs";

/** Tenpai on 1s and 4s, with pinfu. */
const PINFU = "123m456m789p23s99s";
const JUNK = "147m147p147s1235z";
const takeBack = (page) => button(page, "Take back your last move");
const ownDiscards = async (page, id) =>
  (await storedGame(page, id)).events.filter(({ type, actor }) => type === "dahai" && actor === 0);

test("pressing the hinted tile makes the hinted move, with riichi or without", async ({ page }) => {
  const seen = new Set();
  // Any player would declare a first-turn two-sided wait with no yaku, and none would on a silent yakuman.
  for (const hand of ["111m456m789p23s99s", "19m19p19s1234567z"]) {
    const saved = savedGame(firstDraw(hand, "4p").events, { rules: { abortiveDraws: false } });
    const [{ move: best }] = haisai.advise(haisai.positionAt({ events: JSON.parse(saved.log), rules: saved.rules }, 0));
    const id = await openSaved(page, saved);
    if (best.type === "discard") await move(page, "riichi").click();
    await button(page, "Hint").click();
    await page.locator(".own-hand .advised").click();
    await expect(ownRiver(page).first()).toHaveAttribute("data-tile", best.tile);
    expect((await storedGame(page, id)).events[3].type).toBe(best.type === "riichi" ? "reach" : "dahai");
    seen.add(best.type);
  }
  expect(seen).toContain("riichi");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 320, height: 640 } });

  test("a double tap on Riichi doesn't cancel it, even where each tap counts as a first", async ({ page }) => {
    await openSaved(page, savedGame(firstDraw(PINFU, "5z").events));
    await move(page, "riichi").evaluate(async (riichi) => {
      const { x, y, width, height } = riichi.getBoundingClientRect();
      const tap = { clientX: x + width / 2, clientY: y + height / 2, pointerType: "touch", bubbles: true, detail: 1 };
      // Made beforehand, so that they are a moment apart however busy the machine is.
      const taps = [1, 2].map(() => ["pointerdown", "pointerup", "click"].map((type) => new PointerEvent(type, tap)));
      for (const events of taps) {
        const target = document.elementFromPoint(tap.clientX, tap.clientY);
        for (const event of events) target.dispatchEvent(event);
        await new Promise(requestAnimationFrame);
      }
    });
    await expect(button(page, "Cancel riichi")).toBeVisible();
  });

  test("the table can be left under a round's result, upright or on its side", async ({ page }) => {
    for (const viewport of [
      { width: 320, height: 640 },
      { width: 667, height: 320 },
    ]) {
      await page.setViewportSize(viewport);
      await openSaved(page, offered(PINFU, "4s"));
      await move(page, "win").tap();
      await expect(move(page, "next")).toBeInViewport({ ratio: 1 });
      await page.getByRole("link", { name: "Leave the table" }).tap();
      await expect(button(page, "Start a game")).toBeVisible();
    }
  });
});

test("a double click on Riichi doesn't cancel it, and the result adds up with its honba and sticks", async ({
  page,
}) => {
  await openSaved(page, savedGame(firstDraw(PINFU, "5z").events));
  await move(page, "riichi").dblclick();
  await expect(button(page, "Cancel riichi")).toBeVisible();

  const table = { honba: 2, kyotaku: 1, scores: [24000, 25000, 25000, 25000] };
  const script = firstDraw(PINFU, "7z", table).discard(0, "7z", true).turn(1, "4s");
  await openSaved(page, savedGame(script.events));
  await move(page, "win").click();
  const hand = page.locator(".result-hand");
  await expect(hand.getByRole("heading")).toHaveText(/^You ?won by ron from Aoi$/);
  await expect(hand).toContainText(/1,500 ?2 honba \+600 · Riichi sticks \+1,000/);
  await expect(page.locator(".result-points .you")).toContainText("+3,100");
});

test("any move can be taken back, and is counted, also over a reload and in a second tab", async ({
  page,
  context,
}) => {
  const saved = doubleRon();
  const id = await openSaved(page, saved);
  const before = await tableState(page);
  await expect(takeBack(page)).toHaveAttribute("aria-disabled", "true");
  await handTile(page, "6s").click();
  await expect(move(page, "next")).toBeVisible();
  const second = await context.newPage();
  await second.goto(page.url());
  await expect(move(second, "next")).toBeVisible();
  await page.reload();
  await takeBack(page).click();
  for (const tab of [page, second]) await expect.poll(() => tableState(tab)).toEqual(before);
  await second.close();

  // From the next round too.
  await handTile(page, "6s").click();
  await move(page, "next").click();
  await expect(move(page, "next")).toHaveCount(0);
  await page.keyboard.press("u");
  await expect.poll(() => tableState(page)).toEqual(before);
  await page.reload();
  await expect(takeBack(page)).toHaveAttribute("aria-disabled", "true");
  expect(await storedGame(page, id)).toMatchObject({ log: saved.log, help: { takeBacks: 2 } });

  // A switch doesn't answer the decision that the player has come back to.
  await openSaved(page, offered("19m19p30567s1234z", "4s"));
  await move(page, "pass").click();
  await button(page, "No calls").click();
  await takeBack(page).click();
  await move(page, "chi").first().click();
  await expect(page.locator("[data-side=self] .call")).toHaveCount(1);
});

test("a reload at the coach's warning is no free take-back", async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem("haisai.play-coach", "on"));
  const id = await openSaved(
    page,
    savedGame(firstDraw("19m19p19s1234567z", "4p").events, { rules: { abortiveDraws: false } }),
  );
  await handTile(page, "1m").click();
  await expect(page.getByRole("alert")).toContainText(/^Better by [\d.]+ pt: Discard 4p/);
  await page.reload();
  await expect(ownRiver(page)).toHaveCount(1);
  await takeBack(page).click();
  await expect(ownRiver(page)).toHaveCount(0);
  expect((await storedGame(page, id)).help.takeBacks).toBe(1);
});

test("the drawn tile and its twin are recorded as what they are, and in riichi the twin stays", async ({ page }) => {
  for (const [place, tsumogiri] of [
    [0, false],
    [1, true],
  ]) {
    const id = await openSaved(page, savedGame(firstDraw(JUNK, "1m").events));
    await page.locator('.own-hand button:has([data-tile="1m"])').nth(place).click();
    await expect(ownRiver(page)).toHaveCount(1);
    expect(await ownDiscards(page, id)).toMatchObject([{ pai: "1m", tsumogiri }]);
  }
  await button(page, "Auto discard").click();
  const script = firstDraw(PINFU, "7z");
  script.events.pop();
  await openSaved(
    page,
    savedGame(script.riichi(0, "7z").turn(1, "6z").turn(2, "6z").turn(3, "6z").draw(0, "9s").events),
  );
  await expect(page.locator(".own-hand [data-move]")).toHaveCount(1);
});

test("the first turn has the focus, and Settings takes it and gives it back", async ({ page }) => {
  await openSaved(page, savedGame(firstDraw(JUNK, "9m").events));
  const settings = page.getByRole("region", { name: "Settings" });
  await expect(handTile(page, "9m")).toBeFocused();
  await page.keyboard.press("m");
  await expect(settings).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(handTile(page, "9m")).toBeFocused();
  await button(page, "Settings").click();
  await button(settings, "Close").click();
  await expect(button(page, "Settings")).toBeFocused();
});

test("the score charts show a score below zero with its sign", async ({ page }) => {
  const expectWholeLabels = async () => {
    const chart = page.locator(".plot svg").first();
    await expect(chart).toContainText(/[-−]\d\d,000/);
    const lefts = await chart
      .locator("text")
      .evaluateAll((all) => all.map((text) => text.getBoundingClientRect().left));
    expect(Math.min(...lefts)).toBeGreaterThanOrEqual((await chart.boundingBox()).x);
  };
  await openSaved(page, doubleRon({ scores: [0, 30000, 35000, 35000], honba: 40 }));
  await handTile(page, "6s").click();
  await move(page, "next").click();
  await expectWholeLabels();
  await page.getByRole("link", { name: "Review this game" }).click();
  await page.locator("#review-summary").waitFor();
  await expectWholeLabels();
});
