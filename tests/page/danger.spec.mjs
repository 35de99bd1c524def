import { button, clipboardText, DESKTOP, expect, expectAccessible, field, PHONE, test, unfold } from "./fixtures.mjs";
import { addTo, follow, pick, query, sortBy } from "./hand-support.mjs";

const HAND = "?q=23469m345p1267s11z";
const rows = (page) => page.locator("[data-discard]");
const order = (page) => rows(page).evaluateAll((all) => all.map((row) => row.dataset.discard));
const cell = (page, tile) => page.locator(`[data-discard="${tile}"] [data-column="danger"]`);

test("a riichi is clicked in on a phone, folded against, and reopened from its link", async ({ page, context }) => {
  await page.setViewportSize(PHONE);
  await page.goto(HAND);
  await button(page, "Facing a riichi? Enter its discards").click();
  await pick(page, "1z 9p 6m 4s");
  await button(page, "Discard 4: 4 bamboo").click();
  await expect(page.locator(".picker .sideways")).toHaveAttribute("data-tile", "4s");
  await expectAccessible(page);
  await addTo(page, "Passed");
  await pick(page, "2s");
  await button(page, "Done").click();

  await sortBy(page, "Danger");
  await page.getByRole("checkbox", { name: "Fold" }).check();
  const folded = async (tab) => {
    await expect(tab.locator(".fold-controls")).toContainText("4 safe turns");
    await expect(tab.locator("#verdict")).toContainText("to fold, discard");
    expect((await order(tab)).slice(0, 3).toSorted()).toEqual(["1z", "2s", "6m"]);
    await expect(cell(tab, "6m")).toHaveText(/West: genbutsu 0%/);
    await expect(cell(tab, "2s")).toHaveText(/West: passed 0%/);
    await expect(cell(tab, "9m")).toHaveText(/West: suji \d\.\d%$/);
    await expect(cell(tab, "4p")).toHaveText(/West: no suji/);
  };
  await folded(page);
  expect(await page.locator("[data-moves=discards] > thead th").count()).toBeLessThanOrEqual(4);

  await page.locator('[data-discard="3m"]').click();
  const detail = page.locator(".row-danger");
  await expect(detail.locator(".possible-waits > li")).toHaveText([/×9/, /×12/, /×3/, /×3/]);
  await expect(detail).toContainText(/Expected loss.* \d+ points.*this one discard only/);
  await expectAccessible(page);

  await button(page, "Copy link").click();
  const friend = await context.newPage();
  await friend.setViewportSize(PHONE);
  await friend.goto(await clipboardText(page));
  expect(query(friend)).toBe(`${HAND}&w-river=1z9p6m4s&w-riichi=3&w-passed=2s&fold=1&open=3m&sort=danger`);
  await folded(friend);
});

test("passed tiles are worked out, corrected, and dropped when the rivers disagree", async ({ page }) => {
  await page.goto(`${HAND}&river=5z6z9m1s&w-river=2z3z4z7z&w-riichi=1&fold=1`);
  await unfold(page, "Opponents");
  const passed = field(page, "Tiles that West let pass");
  await expect(passed).toHaveValue("9m1s");
  await expect(cell(page, "9m")).toContainText("passed");

  await page.locator(".opponents-panel").getByRole("button", { name: "Remove 9 characters" }).click();
  await expect(cell(page, "9m")).toContainText("no suji");
  await passed.fill("1s7s");
  await page.reload();
  expect(query(page)).toMatch(/w-passed=7s.*w-unpassed=9m/);
  await expect(cell(page, "7s")).toContainText("passed");
  await expect(cell(page, "9m")).toContainText("no suji");

  await unfold(page, "Opponents");
  await field(page, "West's discards").fill("2z3z4z7z7z");
  await expect(passed).toHaveValue("7s");
  await expect(page.locator(".opponents-panel")).toContainText("No order of play fits");
});

test("what passed a player without riichi lapses with that player's next discard", async ({ page }) => {
  await page.goto(`${HAND}&w-river=2z6m&w-passed=1s&fold=1`);
  await expect(cell(page, "1s")).toContainText("West: passed 0%");
  await expect(cell(page, "9m")).toContainText("West: suji");
  await unfold(page, "All 34 tiles");
  await page.locator(".danger-map").getByRole("radio", { name: "West" }).check();
  await expect(page.locator('[data-map="6m"]')).toHaveText("0%");
  await button(page, "Edit rivers").click();
  await pick(page, "3z");
  await expect(cell(page, "1s")).toContainText("West: no suji");
});

test("two riichi show apart and combined, in the table and the map", async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  await page.goto(`${HAND}&e-river=6m5z&e-riichi=1&w-river=9m6m&w-riichi=0&n-calls=777z&fold=1`);
  await expect(cell(page, "9m")).toHaveText(/^[\d.]+%East: suji \d\.\d%West: genbutsu 0%North: no suji <?[\d.]+%$/);
  await unfold(page, "All 34 tiles");
  await expect(page.locator("[data-map]")).toHaveCount(34);
  await page.locator('[data-map="9m"]').click();
  await expect(page.locator(".danger-map .danger-reasons > li")).toHaveText([
    /East, riichi.*suji/,
    /West, riichi.*genbutsu/,
    /North.*no suji/,
  ]);
  await page.locator(".danger-map").getByRole("radio", { name: "West" }).check();
  await page.reload();
  await expect(page.locator('[data-map="9m"]')).toHaveText("0%");
  await unfold(page, "Opponents");
  await expectAccessible(page);
});

test("Fold minds an open hand as well as the riichi", async ({ page }) => {
  const east = "e-river=9p2z3z1s7z3m8p6z2m&e-riichi=8";
  const west = "w-river=5p4s6p7s3p2s8s1z9m&w-calls=111m-678m-555z";
  await page.goto(`?q=234m69m147p2589s1z5s&wall=30&${east}&${west}&fold=1`);
  await expect(page.locator("#verdict [data-tile]")).toHaveAttribute("data-tile", "1z");
  await expect.poll(async () => (await order(page))[0]).toBe("1z");
});

test("with three riichi, the table fits its card at every width", async ({ page }) => {
  await page.goto(`${HAND}&e-river=6m5z&e-riichi=1&w-river=11z&w-riichi=0&n-river=2z&n-riichi=0&fold=1&sort=danger`);
  await expect(page.locator('[data-discard="9m"] [data-column="danger"]')).toHaveText(/\d/);
  const overhang = (table) => table.getBoundingClientRect().right - table.parentElement.getBoundingClientRect().right;
  for (const width of [360, 700, 900, 1130]) {
    await page.setViewportSize({ width, height: 800 });
    await expect
      .poll(() => page.locator("[data-moves=discards]").evaluate(overhang), { message: `${width} px` })
      .toBeLessThanOrEqual(0);
  }
});

test("an opponent's tiles are no longer left to draw", async ({ page }) => {
  await page.goto("?q=23m123456789p11z");
  await button(page, "Facing a riichi? Enter its discards").click();
  await pick(page, "1m");
  await addTo(page, "Calls");
  await addTo(page, "Pon");
  await pick(page, "4m");
  await expect(page.locator("#verdict")).toContainText("4 left");
  expect(query(page)).toContain("w-river=1m&w-calls=444m");
  await expect(page.locator("[data-map]")).toHaveCount(34);
});

test("an impossible table is named, and the input stays", async ({ page }) => {
  const table = `${HAND}&w-river=1z9p&w-riichi=1`;
  await page.goto(table);
  await unfold(page, "Opponents");
  await field(page, "West's discards").fill("111z");
  await expect(page.getByRole("alert")).toContainText("five of 1z");
  await expect(field(page, "West's discards")).toHaveValue("111z");
  await field(page, "West's discards").press("Escape");
  await field(page, "West's calls").fill("[777z]");
  await expect(page.getByRole("alert")).toContainText("open call can't be in riichi");
  await field(page, "West's calls").press("Escape");
  expect(query(page)).toBe(table);

  await button(page, "Swap with South: West's seat").click();
  expect(query(page)).toBe(`${HAND}&seat=W&s-river=1z9p&s-riichi=1`);
  await button(page, "Empty South's tiles").click();
  expect(query(page)).toBe(`${HAND}&seat=W`);

  await button(page, "日本語").click();
  await follow(page, `${HAND}&w-river=1z9p&w-riichi=5&s-river=1m&fold=1`);
  await expect(page.getByRole("alert")).toContainText(/s-river=1m.*w-riichi=5/);
  await expect(cell(page, "1z")).toContainText("現物");
});
