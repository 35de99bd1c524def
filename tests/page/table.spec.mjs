// The table adds up.
import { button, expect, field, PHONE, test, unfold } from "./fixtures.mjs";
import { addTo, follow, handField, notices, pick, query, verdict } from "./hand-support.mjs";

const HAND = "?q=23469m345p1267s11z";
const left = (page, tile) => page.locator(`[data-pick="${tile}"] .copies`);
const enterOpponents = (page) => page.locator(".enter-opponents").click();
const inPicker = (page, name) => page.locator(".picker").getByRole("radio", { name, exact: true }).check();

test("the player's own passed tiles are worked out, and can be struck out", async ({ page }) => {
  await page.goto("?q=23m456p789s33z345s&river=1z9p6z&riichi=1&w-river=9m8m4m&e-river=1p2p7z7z&n-river=9s9s5z");
  await expect(verdict(page)).toContainText("Furiten");
  await expect(page.locator("#results")).toContainText("you let 4m pass after riichi");
  await unfold(page, "Table");
  await page.locator(".table-panel").getByRole("button", { name: "Remove 4 characters" }).click();
  await page.reload();
  await expect(verdict(page)).toHaveText(/7 left$/);
});

test("a tile discarded in playing on has passed every riichi", async ({ page }) => {
  await page.goto("?q=23499m345p1267s11z&w-river=2z3z4z5z&w-riichi=3&fold=1");
  await page.locator('[data-discard="9m"] th').click();
  await page
    .locator(".row-detail")
    .getByRole("button", { name: /^Draw / })
    .first()
    .click();
  await expect(page.locator('[data-discard="9m"] [data-column="danger"]')).toHaveText(/West: passed 0%/);
});

test("a tile marked as called stays visible, and counts once with its call", async ({ page }) => {
  await page.goto(`${HAND}&w-river=7z`);
  await enterOpponents(page);
  await addTo(page, "Mark called");
  await button(page, "Discard 1: Red dragon").click();
  await expect(button(page, "Discard 1: Red dragon, called away")).toBeVisible();
  await expect(left(page, "7z")).toHaveText("3");
  for (const name of ["North", "Calls", "Pon"]) await inPicker(page, name);
  await pick(page, "7z");
  await expect(left(page, "7z")).toHaveText("1");
});

for (const [type, call, tile] of [
  ["Kan", "7777z", "7z"],
  ["Pon", "999m", "9m"],
]) {
  for (const order of [
    ["call", "river"],
    ["river", "call"],
  ]) {
    test(`a ${type} of the last copies and its called tile go in as ${order.join(", then ")}`, async ({ page }) => {
      await page.goto(HAND);
      await enterOpponents(page);
      for (const step of order) {
        for (const name of step === "call" ? ["North", "Calls", type] : ["West", "River"]) await inPicker(page, name);
        await pick(page, tile);
      }
      expect(query(page)).toContain(`w-river=${tile}&w-called=0&n-calls=${call}`);
      await expect(left(page, tile)).toHaveText("0");
    });
  }
}

test("pon, chi and kan are made from tiles in the hand", async ({ page }) => {
  await page.goto("?q=123m456p9999s177z");
  for (const [type, tiles, hand] of [
    ["Chi", "456p", "123m9999s177z[456p]"],
    ["Closed kan", "9s", "123m177z[456p](9999s)"],
    ["Pon", "7z", "123m1z[456p](9999s)[777z]"],
  ]) {
    await addTo(page, "Call");
    await addTo(page, type);
    await pick(page, tiles);
    await expect(handField(page)).toHaveValue(hand);
  }
});

test("a disabled tile says why", async ({ page }) => {
  await page.goto("?q=1111m456p789s112z&rules=ema");
  const refusal = async (tile, words) => {
    await expect(page.locator(`[data-pick="${tile}"]`)).toBeDisabled();
    await page.locator(`[data-pick="${tile}"]`).click({ force: true });
    await expect(page.getByRole("alert")).toHaveText(words);
  };
  await refusal("1m", "All four of 1m are on the table already.");
  await refusal("0s", "These rules have no red fives.");
  await addTo(page, "Call");
  await refusal("7z", "Honours make no run.");
  await addTo(page, "Pon");
  await refusal("7z", /The hand lacks the tiles/);
});

test("rivers that no order of play fits name the seat, in the picker and over the answer", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto(`${HAND}&river=567z&e-river=6789p&w-river=9s&n-river=888m`);
  await expect(notices(page)).toContainText("No order of play fits: West's river seems to lack a discard.");
  await enterOpponents(page);
  await inPicker(page, "West");
  await expect(page.locator(".picker .rivers-misfit")).toBeInViewport();
  await pick(page, "88s");
  await expect(page.locator(".rivers-misfit")).toHaveCount(0);
});

test("choosing a seat that is taken swaps the two", async ({ page }) => {
  await page.goto("?q=234m22345p234678s&e-river=1z");
  await unfold(page, "How it was won");
  await page.getByRole("radiogroup", { name: "Seat" }).getByRole("radio", { name: "East" }).check();
  await expect(page.locator('[data-way="ron"] .way-points')).toHaveText("2,900");
  expect(query(page)).toBe("?q=234m22345p234678s&seat=E&s-river=1z");
});

test("after an opponent's closed kan, a tap still marks the riichi tile", async ({ page }) => {
  await page.goto(`${HAND}&w-calls=k7777z`);
  await enterOpponents(page);
  await pick(page, "2z 9p");
  await expect(page.locator(".picker")).toContainText("then tap the riichi tile");
  await button(page, "Discard 2: 9 dots").click();
  expect(query(page)).toContain("w-river=2z9p&w-riichi=1");
});

test("what no real table holds gets a warning", async ({ page }) => {
  await page.goto("./");
  for (const [link, words] of [
    ["q=1m&dora=123456789p", "9 dora indicators"],
    ["q=123m567p23789s33z4s&dora=1z&win=riichi&ura=12m", "2 ura indicators, but only 1"],
    ["q=000m1p", "3 red 5m"],
    ["q=1m&calls=k1111p-k2222p-k3333p-k4444p&w-calls=7777z", "5 kans"],
    ["q=147m258p369s1234z&river=5z&riichi=0", "in riichi, but the hand is 6-shanten"],
  ]) {
    await follow(page, `?${link}`);
    await expect(notices(page)).toContainText(words);
  }
});

test("an upgrade discards the red five that the hand holds", async ({ page }) => {
  await page.goto("?q=123m456m789s111z0p");
  await unfold(page, "Upgrades");
  await expect(page.locator(".upgrades tbody tr").first().locator("td .tile").first()).toHaveAttribute(
    "data-tile",
    "0p",
  );
});

test("a call typed for an opponent marks its tile too", async ({ page }) => {
  await page.goto(`${HAND}&w-river=7z&n-river=2z`);
  await unfold(page, "Opponents");
  await field(page, "North's calls").fill("[7777z]");
  expect(query(page)).toContain("w-called=0");
});
