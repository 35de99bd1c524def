import { button, expect, expectAccessible, PHONE, test, unfold } from "./fixtures.mjs";
import { addTo, query } from "./hand-support.mjs";

const choose = async (page, name) => {
  await unfold(page, "Rules");
  await page.getByRole("radio", { name, exact: true }).check();
};

test("one choice sets three players, whose picker has norths and no 2m to 8m or chi", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto("?q=99m234567p23478s6s");
  await choose(page, "3 players");
  expect(query(page)).toBe("?q=99m234567p234786s&rules=tenhou-3");
  await expect(page.locator("[data-pick]")).toHaveCount(30);
  await expect(page.locator('[data-pick="5m"]')).toHaveCount(0);

  await page.getByRole("radio", { name: "Hand", exact: true }).click();
  for (let pulled = 0; pulled < 2; pulled++) await page.locator('[data-pick="north"]').click();
  await page.reload();
  expect(query(page)).toContain("norths=2");
  await expect(page.locator('[data-fact="norths"] .tile')).toHaveCount(2);
  await expect(page.locator('[data-pick="4z"]')).toHaveAttribute("aria-label", /2 left/);
  await expect(page.locator("main")).toContainText("3,900");
  await addTo(page, "Call");
  await expect(page.getByRole("radio", { name: "Pon" })).toBeChecked();
  await expect(page.getByRole("radio", { name: "Chi" })).toHaveCount(0);
  await expectAccessible(page);
});

test("a table that three players can't have says why, and Undo brings it back", async ({ page }) => {
  const table = "?q=23456m456p789s11z&n-river=1s";
  await page.goto(table);
  await choose(page, "3 players");
  await expect(page.getByRole("alert")).toContainText(/without 2m to 8m.*Undo/);
  expect(query(page)).toBe("?rules=tenhou-3");
  await button(page, "Undo").click();
  await expect.poll(() => query(page)).toBe(table);

  await page.goto("?q=1199m456p789s115z5m&rules=tenhou-3");
  await expect(page.getByRole("alert")).toContainText("no 5m");
});

test("three players have two opponents, and a danger map of 27 tiles", async ({ page }) => {
  await page.goto("?q=199m345p1267s115z&rules=tenhou-3&e-river=2z9p6s&e-riichi=2&e-norths=1");
  await expect(page.locator('[data-fact="E"]')).toContainText("1 north");
  await expect(page.locator("[data-map]")).toHaveCount(27);
  await page.locator('[data-map="1m"]').click();
  await expect(page.locator(".danger-map .danger-reasons")).toContainText("no run");
  await unfold(page, "Opponents");
  await expect(page.locator(".opponents-panel .opponent > summary")).toHaveText([/West.*right/, /East.*left/]);
});
