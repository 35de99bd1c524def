// Nothing hidden changes the answer, and typing is a draft until it is whole.
import { button, expect, field, test, unfold } from "./fixtures.mjs";
import { addTo, facts, feltTiles, follow, handField, notices, paste, pick, query, verdict } from "./hand-support.mjs";

const ron = (page) => page.locator('[data-way="ron"] .way-points');
const fact = (page, id) => page.locator(`[data-fact="${id}"]`);
const chooseSeat = (page, wind) =>
  page.locator(".table-panel").getByRole("radiogroup", { name: "Seat" }).getByRole("radio", { name: wind }).check();

test("a new hand starts a clean table under the same rules, and offers the old one back", async ({ page }) => {
  await page.goto("?q=23m456p789s11133z&river=1m&rules=m-league");
  await paste(page, "23m456p789s11122z", { selectAll: false });
  await expect(verdict(page)).toHaveText(/^Tenpai waiting on\s+8 left$/);
  expect(query(page)).toBe("?q=23m456p789s11122z&rules=m-league");
  await button(page, "Bring the old table back").click();
  await expect(verdict(page)).toContainText("Furiten");
  await expect(notices(page)).toBeEmpty();

  await follow(page, "?q=123m567p23789s33z4s&win=riichi-ippatsu&honba=2");
  await handField(page).fill("234m22345p234678s");
  await expect(ron(page)).toHaveText("2,000");
  await paste(page, "https://tenhou.net/2/?q=123m456p789s1122z");
  await expect(verdict(page)).toHaveText(/^Tenpai/);
  await expect(notices(page)).toBeEmpty();
});

test("changing a tile in the text keeps the table, and so does a hand typed onto a table laid for it", async ({
  page,
}) => {
  await page.goto("?q=23m456p789s1112z&river=1m");
  await handField(page).press("End");
  await handField(page).pressSequentially("2z");
  await expect(verdict(page)).toContainText("Furiten");
  await follow(page, "?q=&river=1m");
  await paste(page, "23m456p789s11122z");
  await expect(verdict(page)).toContainText("Furiten");
});

test("the example is no part of the user's position", async ({ page }) => {
  await page.goto("./");
  await unfold(page, /^Rules/);
  await addTo(page, "Mahjong Soul");
  await unfold(page, "Table");
  await chooseSeat(page, "West");
  await expect(page.getByText("An example.")).toBeVisible();
  await pick(page, "1z");
  expect(query(page)).toBe("?q=1z&seat=W&rules=mahjong-soul");
  await page.goBack();
  await handField(page).fill("234m22345p234678s");
  await expect(ron(page)).toHaveText("2,000");
  await expect(facts(page)).toContainText(/West seat.*no dora.*Mahjong Soul/);
});

test("the felt shows the table, and marks the dora in the hand", async ({ page }) => {
  await page.goto("?q=23409m345p1267s11z&round=S&number=2&seat=N&dora=4m&river=9p8p&w-river=2z3z4z&w-riichi=2");
  await expect(facts(page).getByRole("listitem")).toHaveText([
    "South 2",
    "North seat",
    "turn 3",
    /^dora/,
    "You: 2 discards",
    "West: riichi, 3 discards",
    "Tenhou rules",
  ]);
  await expect(fact(page, "dora").getByRole("img")).toHaveAccessibleName("5 characters");
  await expect(page.locator(".hand-tiles .dora")).toHaveAttribute("data-tile", "0m");
});

test("the felt shows all that a position from a game holds", async ({ page }) => {
  await page.goto(
    "?q=123m45p11z&calls=777z-123s&claims=0W7zt1-1E2st2&river=9m8m7m&tsumogiri=1&honba=2&sticks=1&scores=31000_-500_24500_44000&wall=41&offer=N3p",
  );
  await expect(facts(page)).toContainText(/2 honba1 stick.*41 in the wall.*North discards.*South -500/);
  await expect(
    button(page, "Remove Call: 1 bamboo, 2 bamboo, 3 bamboo, from the left").locator(".tile").first(),
  ).toHaveClass(/sideways/);
  await expect(
    page
      .getByRole("button", { name: /from the right/ })
      .locator(".tile")
      .last(),
  ).toHaveClass(/sideways/);
  await unfold(page, "Table");
  await expect(button(page, "Discard 2: 8 characters, just drawn")).toBeVisible();
  await pick(page, "6p");
  await expect(fact(page, "offer")).toHaveCount(0);
  expect(query(page)).toContain("claims=0W7zt1-1E2st2");
});

test("scores, the round's number, honba and sticks are entered, and travel in the link", async ({ page }) => {
  await page.goto("?q=1m");
  await unfold(page, "Table");
  await page.getByRole("radiogroup", { name: "Number" }).getByRole("radio", { name: "3" }).check();
  const number = (name) => page.getByRole("spinbutton", { name, exact: true });
  await number("Honba").pressSequentially("12");
  await number("Riichi sticks").fill("1");
  await number("West's score").pressSequentially("-1200");
  expect(query(page)).toBe("?q=1m&number=3&honba=12&sticks=1&scores=25000_25000_-1200_25000");
  await number("Honba").fill("1000");
  await expect(page.getByRole("alert")).toContainText("999");
  await expect(fact(page, "honba")).toHaveText("12 honba");
});

test("the turn follows play after the slider has been moved", async ({ page }) => {
  await page.goto("?q=13456789m56p3557s&detours=off&sort=value");
  await page.getByRole("slider", { name: "Turn" }).fill("9");
  await page.locator('[data-discard="3s"] th').click();
  await button(page, "Discard 3s and play on").click();
  await expect(fact(page, "turn")).toHaveText("turn 9");
  await button(page, "Draw at random").click();
  await expect(fact(page, "turn")).toHaveText("turn 10");
});

test("the rule set is saved, examples keep it, and a link has its own", async ({ page }) => {
  await page.goto("?q=1m");
  await unfold(page, /^Rules/);
  await addTo(page, "EMA 2025");
  await page.goto("./");
  await expect(fact(page, "rules")).toHaveText("EMA 2025 rules");
  await unfold(page, "Examples and practice");
  await button(page, "Nine gates").click();
  expect(query(page)).toBe("?q=1112345678999m&rules=ema-2025");
  await follow(page, "?q=123m456p789s1122z");
  await expect(fact(page, "rules")).toHaveText("Tenhou rules");
  await follow(page, "?q=123m456p789s1122z&rules=wrc");
  await expect(fact(page, "rules")).toHaveText("WRC 2022 rules");
  await follow(page, "?q=123m456p789s1122z&rules=wrc-2025&length=east");
  await expect(fact(page, "rules")).toHaveText("WRC 2025 rules, East only");
  await follow(page, "?q=123m456p789s1122z&rules=wrc");
  expect(await page.evaluate(() => localStorage["haisai.rules"])).toBe("rules=ema-2025");
});

test("a half-typed hand changes nothing, and Escape brings the old one back", async ({ page }) => {
  await page.goto("?q=123m456p789s1122z&river=9p");
  const before = await feltTiles(page);
  await handField(page).selectText();
  await page.keyboard.type("123m456o789s");
  await expect(page.getByRole("alert")).toBeVisible();
  expect(await feltTiles(page)).toBe(before);
  await page.keyboard.press("Escape");
  await expect(handField(page)).toHaveValue("123m456p789s1122z");
  await expect(page.getByRole("alert")).toHaveCount(0);

  await handField(page).selectText();
  await page.keyboard.type("1112345678999m1z");
  await expect.poll(() => query(page)).toBe("?q=1112345678999m1z");
  await page.keyboard.press("Escape");
  await expect.poll(() => query(page)).toBe("?q=123m456p789s1122z&river=9p");
});

test("a retyped river keeps its riichi mark on its tile, and its passed tiles", async ({ page }) => {
  await page.goto("?q=1m&w-river=1z9p6m&w-riichi=2&w-passed=2s");
  await unfold(page, "Opponents");
  const river = field(page, "West's discards");
  await river.press("End");
  await river.press("Backspace");
  await river.press("Backspace");
  // Even once the shorter river has counted.
  await expect.poll(() => query(page)).toBe("?q=1m&w-river=1z9p");
  await river.pressSequentially("7m");
  await river.press("Enter");
  expect(query(page)).toBe("?q=1m&w-river=1z9p7m&w-riichi=2&w-passed=2s");
  await river.press("Home");
  await river.pressSequentially("3s");
  await river.press("Enter");
  expect(query(page)).toBe("?q=1m&w-river=3s1z9p7m&w-riichi=3&w-passed=2s");
});

test("Clear takes bad text and its error too, and only the newest error shows", async ({ page }) => {
  await page.goto("?q=&seat=Q");
  await handField(page).fill("12x");
  await expect(page.getByRole("alert")).toHaveText([/“x”/]);
  await button(page, "Clear").click();
  await handField(page).fill("12x");
  await button(page, "Clear").click();
  await expect(handField(page)).toHaveValue("");
  await expect(page.getByRole("alert")).toHaveCount(0);

  await follow(page, "?q=123m456p789s11122z");
  await handField(page).fill("12x");
  await pick(page, "9m");
  await expect(page.getByRole("alert")).toHaveText([/The hand is full/]);
  await unfold(page, "Table");
  await field(page, "Dora indicators").fill("9y");
  await expect(page.getByRole("alert")).toHaveText([/“y”/]);
});

test("a dora after the hand is set, and doubtful notation says how it was read", async ({ page }) => {
  await page.goto("?q=1m");
  await paste(page, "一二三④⑤⑥789東東白白 ドラ東");
  expect(query(page)).toBe("?q=123m456p789s1155z&dora=4z");
  await expect(page.locator(".hand-tiles .dora")).toHaveCount(2);
  await handField(page).fill("123m456p789s1122z dora 4m");
  expect(query(page)).toBe("?q=123m456p789s1122z&dora=3m");
  await expect(notices(page)).toContainText("read as the dora itself");
  await paste(page, "123m456p78s11z+9s+777z");
  await expect(notices(page)).toContainText("after the second + were read as calls");
});
