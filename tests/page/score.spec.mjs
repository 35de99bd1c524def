import { button, expect, expectAccessible, PHONE, test, unfold } from "./fixtures.mjs";
import { addTo, follow, handField, pick, query, verdict } from "./hand-support.mjs";

const card = (page) => page.getByRole("region", { name: "Score" });
const way = (page, name) => page.locator(`[data-way="${name}"]`);
const points = (page) => page.locator(".way-points");
const toggle = (page, name) => page.getByRole("checkbox", { name, exact: true });
const waitCells = (page, tile) => page.locator(`[data-wait="${tile}"] td > .term`);

test("a hand with a call is clicked together and scored", async ({ page }) => {
  await page.goto("./?q=");
  await addTo(page, "Call");
  await addTo(page, "Pon");
  await pick(page, "7z 234m 067p 88s");
  await expect(verdict(page)).toHaveText(/^Complete only as part/);
  await expect(card(page)).toHaveCount(0);

  await pick(page, "234s");
  await expect(points(page)).toHaveText(["2,000", "2,000"]);
  await expect(way(page, "tsumo")).toContainText(/Dealer pays 1,000.*Others 500 each/);
  await expect(page.locator(".yaku-table tbody tr")).toHaveText(["Chun Red dragon11", "Red fives 11"]);

  await unfold(page, "How it was won");
  await expect(toggle(page, "Riichi")).toBeDisabled();
  await expect(toggle(page, "Riichi")).toHaveAccessibleDescription("A player with an open call can't be in riichi.");
  await card(page).getByRole("radiogroup", { name: "Seat" }).getByRole("radio", { name: "East" }).check();
  await page.getByRole("spinbutton", { name: "Honba" }).fill("2");
  await expect(points(page)).toHaveText(["3,500", "3,600"]);
  await unfold(page, "Fu and readings");
  await expect(page.locator('[data-readings="ron"] td')).toHaveText(["20", "4", "24 → 30"]);
  await expectAccessible(page);
});

test("another winning tile, riichi and ura change the score and travel in the link", async ({ page }) => {
  await page.goto("./?q=123m567p234789s33z");
  await expect(points(page)).toHaveText(["No yaku", "1,100"]);
  await button(page, "Win on 4 bamboo: ron 1,000, tsumo 1,500").click();
  await expect(handField(page)).toHaveValue("123m567p23789s33z4s");

  await unfold(page, "How it was won");
  await expect(toggle(page, "Ippatsu")).toHaveAccessibleDescription("Ippatsu needs riichi.");
  await toggle(page, "Riichi").check();
  await toggle(page, "Ippatsu").check();
  await button(page, "Add by tapping: Ura indicators").click();
  await pick(page, "1m");
  expect(query(page)).toBe("?q=123m567p23789s33z4s&win=riichi-ippatsu&ura=1m");
  await page.reload();
  await expect(points(page)).toHaveText(["7,700", "8,000"]);

  await unfold(page, "How it was won");
  await toggle(page, "Chankan").check();
  await expect(way(page, "tsumo")).toContainText("Chankan is won by ron");
  await toggle(page, "Riichi").uncheck();
  expect(query(page)).toBe("?q=123m567p23789s33z4s&win=chankan");
});

test("a preset and each rule alone travel in the link", async ({ page }) => {
  await page.goto("./?q=123m567p23789s33z4s&dora=2z&win=riichi");
  await unfold(page, /^Rules/);
  await page.getByRole("radio", { name: "M.League" }).check();
  await expect(points(page).first()).toHaveText("8,000");
  expect(query(page)).toContain("rules=m-league");
  for (const name of ["Red fives", "Open tanyao", "Double yakuman"]) await toggle(page, name).click();
  await page.reload();
  expect(query(page)).toContain("rules=m-league&red=off&kuitan=off&double=on");
  await expect(page.locator("summary", { hasText: /^Rules/ })).toContainText("Custom");
  await expect(points(page).first()).toHaveText("8,000");
  await unfold(page, /^Rules/);
  await page.getByRole("radio", { name: "Tenhou" }).check();
  expect(query(page)).toBe("?q=123m567p23789s33z4s&dora=2z&win=riichi");
});

test("a damaged link scores what it can, and says what it can't", async ({ page }) => {
  await page.goto("./?q=123m567p23789s33z4s&rules=house&win=ippatsu-luck&honba=2.5&sticks=1");
  await expect(points(page)).toHaveText(["2,000", "2,500"]);
  await expect(page.getByRole("alert").first()).toContainText(/honba=2.5.*rules=house.*win=ippatsu-luck/);
  await expect(card(page)).toContainText("Not counted: Ippatsu needs riichi.");
  await follow(page, "?q=123m567p23789s33z4s&win=riichi&ura=333z");
  await expect(card(page).getByRole("alert")).toContainText("five of 3z");
  await expect(points(page).first()).toHaveText("2,000");
});

test("each wait shows its value, or no yaku, or furiten", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto("./?q=123m567p13789s33z");
  await expect(waitCells(page, "2s")).toHaveText(["No yaku", "1,100", "1,300", "2,000"]);
  await follow(page, "?q=1112345678999m&seat=E&river=1m");
  await expect(waitCells(page, "2m")).toHaveText(["Furiten", "48,000", "Furiten", "48,000"]);
  await expectAccessible(page);

  await follow(page, "?q=234m567p1388s1z&calls=999m&back=1");
  await expect(page.getByText("No yaku", { exact: true })).toHaveCount(1);
});

test("a fourth copy in a tenpai hand gets a ruling", async ({ page }) => {
  await page.goto("./");
  const ruling = page.locator("[data-kan]");
  for (const [link, words] of [
    ["q=66777m55789p123s7m", /Allowed.*The waits stay the same/],
    ["q=67777m55789p123s6m", /Not allowed.*not of the tile just drawn/],
    ["q=3335666s555777z6s", /Not allowed.*would change the waits/],
    ["q=3335666s555777z3s&rules=ema", /Not allowed.*remove a way to read/],
  ]) {
    await follow(page, `?${link}`);
    await expect(ruling).toHaveText(words);
  }
  await expectAccessible(page);
});

test("nine terminals and honours may abort the hand where the rules allow", async ({ page }) => {
  await page.goto("./?q=19m19p19s1233z2345m");
  await expect(page.getByText("you may abort the hand. For thirteen orphans: 3-shanten.")).toBeVisible();
  await follow(page, "?q=19m19p19s1233z2345m&rules=m-league");
  await expect(page.getByText("these rules have no abortive draws")).toBeVisible();
});

test("the whole score fits a phone, in both languages", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto("./?q=111222333444z55z&seat=E&win=riichi&rules=mahjong-soul&lang=ja");
  await expect(points(page)).toHaveText(["240,000", "240,000"]);
  await expect(page.locator(".yaku-table")).toContainText("四暗刻単騎");
  await expectAccessible(page);
  await page.goto("./?q=22334455667788p&win=riichi&ura=1p&honba=1&sticks=1");
  for (const summary of ["How it was won", "Fu and readings", /^Rules/]) await unfold(page, summary);
  await expectAccessible(page);
});

test("renhou is scored where the rules pay it, and the rules of a game travel in the link", async ({ page }) => {
  await page.goto("./?q=123m567p234789s33z&win=first&rules=wrc");
  await expect(points(page).first()).toHaveText("8,000");
  await expect(page.locator(".yaku-table")).toContainText("Renhou");
  for (const summary of [/^Rules/, "Rules of a whole game"]) await unfold(page, summary);
  await addTo(page, "East only");
  await page.getByRole("spinbutton", { name: "First uma" }).fill("30");
  await toggle(page, "Bust").check();
  expect(query(page)).toContain("rules=wrc&length=east&uma1=30&bust=on");
  await expectAccessible(page);
});
