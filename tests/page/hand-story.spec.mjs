// The Hand view tells one story: one total for a win, and nothing forgotten or left over as the position moves on.
import { button, expect, PHONE, test } from "./fixtures.mjs";
import { facts, follow, handField, notices, pick, query, settled, verdict } from "./hand-support.mjs";

const total = (page, way) => page.locator(`[data-way="${way}"] .way-points`);
const unfoldRow = (page, key) => page.locator(`[data-advice^="${key}"] .unfold`).first().click();
const RIICHI = "river=73s&riichi=1&ippatsu=1&turn=9";

test("a win has one exact total, with the opponents' sticks and without the chance of ura", async ({ page }) => {
  await page.goto(`?q=340m23467899p342s&${RIICHI}`);
  await expect(verdict(page)).toContainText(/Take the win: 8,000\..*Ura dora may add to it\./);
  await expect(total(page, "tsumo")).toHaveText("8,000");
  await unfoldRow(page, "win");
  await expect(page.locator(".row-detail")).toContainText("Take the win: 8,000.");
  await follow(page, `?q=340m23467899p342s&${RIICHI}&w-river=1z&w-riichi=0`);
  await expect(verdict(page)).toContainText("Take the win: 9,000.");
  await expect(total(page, "tsumo")).toHaveText("9,000");
  await follow(page, `?q=340m23467899p34s&${RIICHI}&honba=1&offer=W2s`);
  await expect(verdict(page)).toContainText("Take the win: 8,000.");
});

test("how it was won ends with the win, but outlasts a choice of the winning tile", async ({ page }) => {
  await page.goto("?q=234678m55p346782s&dora=1m&win=riichi-ippatsu&ura=4p");
  await page.getByRole("button", { name: /^Win on 5 (dots|circles)/ }).click();
  expect(query(page)).toMatch(/5p&dora=1m&win=riichi-ippatsu&ura=4p$/);
  await page.locator(".hand-tiles button").first().click();
  expect(query(page)).not.toMatch(/win|ura/);
  await pick(page, "2m");
  await expect(total(page, "ron")).toHaveText("3,900");
  await follow(page, "?q=234678m55p34678s&win=riichi-ippatsu&ura=4p");
  await expect(verdict(page)).toHaveText(/^Tenpai/);
  await expect(facts(page)).not.toContainText(/ippatsu|ura/i);
});

test("a tile that passes is remembered after the draw, however that is made", async ({ page }) => {
  const offered = "?q=23m456p789s33z345s&river=1z&riichi=0&w-river=2z&w-riichi=0&offer=E4m";
  const remembered = /seen=4m.*&passed=4m.*&w-passed=4m/;
  await page.goto(offered);
  await pick(page, "9p");
  expect(query(page)).toMatch(remembered);
  await follow(page, offered);
  await unfoldRow(page, "pass");
  await button(page, "Pass, and play on").click();
  expect(query(page)).toMatch(remembered);
  await follow(page, `${query(page)}&offer=N1m`);
  await expect(verdict(page)).toContainText("you are furiten");
});

test("with four rivers, a call, its discard and the next draw are played on without complaint", async ({ page }) => {
  const rivers = "river=9p&e-river=1s7z&w-river=2z&n-river=3z";
  await page.goto(`?q=2389m456p1178s77z&${rivers}&offer=E7z`);
  await unfoldRow(page, "pon");
  await page.getByRole("button", { name: /^Pon.*and play on$/ }).click();
  expect(query(page)).toMatch(/calls=777z.*just-called=7z.*claims=0E7z.*e-called=1/);
  await follow(page, `${query(page)}&sort=left&open=9m&back=1`);
  await page.locator(".row-detail .accepted button").first().click();
  expect(query(page)).toContain("&river=9p9m");
  await settled(page);
  await expect(notices(page)).toHaveText("");
  // Rivers that were entered so are still questioned.
  await follow(page, query(page).replace("&played=1", ""));
  await expect(notices(page)).toContainText("No order of play fits");
});

test("on a phone the score stays in sight while it is set, and the picker gives way", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto("?q=234678m55p34678s");
  await pick(page, "2s");
  await expect(page.locator('[data-pick="2s"]')).toBeHidden();
  await page.getByText("How it was won").click();
  await page.getByRole("checkbox", { name: "Riichi", exact: true }).check();
  await page.getByRole("checkbox", { name: "Ippatsu" }).check();
  await expect(verdict(page)).toContainText("Ron 7,700 · Tsumo 8,000");
  await expect(verdict(page)).toBeInViewport({ ratio: 1 });
});

test("Undo takes back a rule set's saving, and outlasts a visit to another view", async ({ page }) => {
  const saved = () => page.evaluate(() => localStorage.getItem("haisai.rules"));
  const visitUtakaze = async () => {
    await page.getByRole("link", { name: "Utakaze" }).click();
    await page.getByRole("link", { name: "Hand", exact: true }).click();
  };
  await page.goto("?q=1m");
  await pick(page, "2m");
  await page.locator(".rules-panel > summary").click();
  await page.getByRole("radio", { name: "M.League" }).check();
  await expect.poll(saved).toBe("rules=m-league");
  await button(page, "Undo").click();
  await expect.poll(saved).toBe(null);
  await button(page, "Redo").click();
  await expect.poll(saved).toBe("rules=m-league");

  await visitUtakaze();
  await pick(page, "3m");
  await visitUtakaze();
  await page.reload();
  for (const [name, link] of [
    ["Undo", "?q=12m&rules=m-league"],
    ["Undo", "?q=12m"],
    ["Undo", "?q=1m"],
    ["Redo", "?q=12m"],
    ["Redo", "?q=12m&rules=m-league"],
    ["Redo", "?q=123m&rules=m-league"],
  ]) {
    await button(page, name).click();
    await expect.poll(() => query(page)).toBe(link);
    await expect.poll(saved).toBe(link.includes("rules") ? "rules=m-league" : null);
  }
  await expect(handField(page)).toHaveValue("123m");
  await expect(button(page, "Redo")).toBeDisabled();
});

test("the danger map's tile is in the link, and a damaged opponent leaves nothing behind", async ({ page }) => {
  await page.goto("?q=23469m345p127s11z&w-river=1z9p6m4s&w-riichi=3");
  await page.locator('[data-map="3m"]').click();
  await page.reload();
  await expect(page.locator('[data-map="3m"]')).toHaveAttribute("aria-pressed", "true");
  for (const damage of ["w-river=xx", "w-river=xx&w-riichi=3", "w-calls=135p"]) {
    await follow(page, `?q=23469m345p127s11z&${damage}`);
    await expect(page.getByRole("alert")).toContainText(damage.split("&")[0]);
    await expect(facts(page)).not.toContainText("West");
  }
});
