import { button, clipboardText, expect, expectAccessible, PHONE, test, unfold } from "./fixtures.mjs";
import { addTo, follow, handField, pick, query, settled, sortBy, verdict } from "./hand-support.mjs";

test("a hand is clicked together, shared, and gone back from", async ({ page, context }) => {
  await page.goto("./");
  await expect(verdict(page)).toHaveText(/^1-shanten/);
  await pick(page, "11z");
  await expect(verdict(page)).toHaveText("Complete only as part of a hand: 12 tiles are missing.");
  await pick(page, "1m");
  await expect(verdict(page)).toHaveText("3 tiles: add one more.");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await pick(page, "23m 406p 789s 22z");
  await expect(verdict(page)).toHaveText(/^Tenpai waiting on/);
  await expect(handField(page)).toHaveValue("123m406p789s1122z");
  await pick(page, "1z");
  await expect(verdict(page)).toHaveText(/^Complete/);

  await button(page, "Copy link").click();
  const friend = await context.newPage();
  await friend.goto(await clipboardText(page));
  expect(query(friend)).toBe("?q=123m406p789s11221z");
  await expect(friend.getByRole("button", { name: "Remove East, the drawn tile" })).toBeVisible();

  await page.goBack();
  await expect(verdict(page)).toHaveText(/^Tenpai/);
  await page.goForward();
  await page.reload();
  await expect(verdict(page)).toHaveText(/^Complete/);
});

test("a click removes a tile, a full hand says so, and Undo takes back each step", async ({ page }) => {
  await page.goto("?q=1111m456p789s1122z");
  await expect(page.locator('[data-pick="1m"]')).toBeDisabled();
  await pick(page, "9p");
  await expect(page.getByRole("alert")).toHaveText(/The hand is full/);
  await button(page, "Remove 5 dots").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await button(page, "Clear").click();
  await expect(handField(page)).toHaveValue("");
  await button(page, "Undo").click();
  await expect(handField(page)).toHaveValue("1111m46p789s1122z");
  await button(page, "Undo").click();
  await expect(handField(page)).toHaveValue("1111m456p789s1122z");
});

test("bad typing is refused with its place, in either language, and the hand stays", async ({ page }) => {
  await page.goto("?q=123m456p789s1122z");
  await handField(page).fill("123m<img src=x onerror=alert(1)>");
  await expect(page.getByRole("alert")).toHaveText("Character 5: “<” is not part of any tile notation.");
  await expect(verdict(page)).toHaveText(/^Tenpai/);
  expect(query(page)).toBe("?q=123m456p789s1122z");
  await button(page, "日本語").click();
  await expect(page.getByRole("alert")).toHaveText("5文字目：「<」は牌の表記として読めません。");
  await expect(verdict(page)).toHaveText(/^聴牌/);
});

test("typing keeps its own text, and is one step back", async ({ page }) => {
  await page.goto("?q=1m");
  await handField(page).press("End");
  await handField(page).pressSequentially(" 11z 32m");
  await expect(handField(page)).toHaveValue("1m 11z 32m");
  await handField(page).press("Enter");
  await expect(handField(page)).toHaveValue("13m11z2m");
  await page.goBack();
  await expect(handField(page)).toHaveValue("1m");
});

test("bare digits get a choice of suit, and Tenhou's links are read", async ({ page }) => {
  await page.goto("?q=");
  await handField(page).fill("２３３３３４５６７７７７８");
  await button(page, "Bamboo").click();
  await expect(handField(page)).toHaveValue("2333345677778s");
  await handField(page).fill("https://tenhou.net/2/?p=1199m1199p1199s1z");
  await expect(verdict(page)).toHaveText(/^3-shanten.*standard form only/);
  expect(query(page)).toBe("?p=1199m1199p1199s1z");
});

test("calls, indicators, discards and seen tiles are entered by clicks", async ({ page }) => {
  await page.goto("?q=23m11z");
  await addTo(page, "Call");
  await pick(page, "1s");
  await expect(page.locator('[data-pick="4s"]')).toBeDisabled();
  await page.keyboard.press("Escape");
  await pick(page, "9s");
  await verdict(page).click({ button: "right" });
  await pick(page, "403p");
  await addTo(page, "Call");
  await addTo(page, "Closed kan");
  await pick(page, "5s");
  await addTo(page, "Call");
  await addTo(page, "Pon");
  await pick(page, "7z");
  for (const [target, tiles] of [
    ["Dora", "1m"],
    ["River", "9p 4m"],
    ["Seen", "1m"],
  ]) {
    await addTo(page, target);
    await pick(page, tiles);
  }
  expect(query(page)).toBe("?q=23m11z&calls=340p-k0555s-777z&dora=1m&seen=1m&river=9p4m");
  await expect(verdict(page)).toHaveText(/5 left.*Furiten/);
  await expect(page.getByText("your own discards include 4m.")).toBeVisible();
});

test("a river's marks follow their tiles", async ({ page }) => {
  await page.goto("?q=23m11z&river=1p2p3p&called=1");
  await addTo(page, "River");
  await addTo(page, "Mark riichi");
  await button(page, "Discard 3: 3 dots").click();
  await addTo(page, "Remove");
  await button(page, "Discard 1: 1 dots").click();
  expect(query(page)).toBe("?q=23m11z&river=23p&called=0&riichi=1");
});

test("a hand is played forward", async ({ page }) => {
  await page.goto("?q=123m46p123789s117z");
  await sortBy(page, "Acceptance");
  await expect(page.locator('[data-discard="7z"]')).toBeVisible();
  await expect(page.locator('[data-discard="2m"]')).toHaveCount(0);
  await page.getByRole("button", { name: /that step back/ }).click();
  await expect(page.locator('[data-discard="2m"]')).toBeVisible();
  await page.locator('[data-discard="7z"] th').click();
  await button(page, "Discard Red and play on").click();
  await page.getByText("Upgrades", { exact: true }).click();
  await expect(page.getByRole("row", { name: /^3 dots.*6 dots.*2 dots, 5 dots 8$/ })).toBeVisible();
  await button(page, "Draw at random").click();
  await expect(page.getByRole("button", { name: /the drawn tile/ })).toBeVisible();
  await button(page, "Undo").click();
  await button(page, "Draw 5 dots, 4 left").click();
  await expect(verdict(page)).toHaveText(/^Complete/);
  expect(query(page)).toBe("?q=123m46p123789s11z5p&river=7z&turn=8&played=1&sort=left");
});

test("in riichi only the drawn tile is offered, and a hand without a yaku has one badge", async ({ page }) => {
  await page.goto("?q=123m456p789s234s5m6m&river=1z&riichi=0");
  await expect(page.locator("[data-discard]")).toHaveCount(1);
  await expect(verdict(page)).toContainText("Discard 6m There is no other move.");
  await follow(page, "?q=123m456p23s99s7z&calls=789s&back=1");
  await expect(page.locator('[data-discard="7z"] .badge.caution')).toHaveText(["No yaku"]);
});

test("an indicator picked first starts the player's own table, and the picker stays put", async ({ page }) => {
  await page.goto("./");
  const place = () => page.locator('[data-pick="1z"]').boundingBox();
  const before = await place();
  await addTo(page, "Dora");
  await pick(page, "1z");
  await addTo(page, "River");
  await pick(page, "1234567m");
  expect(query(page)).toBe("?q=&dora=1z&river=1234567m");
  expect(await place()).toEqual(before);
});

test("Random deals a whole hand, and a switch counts the standard form alone", async ({ page }) => {
  await page.goto("?q=1199m1199p1199s1z");
  await expect(verdict(page)).toHaveText(/^Tenpai/);
  await unfold(page, "Table");
  await page.getByRole("checkbox", { name: "Standard form only" }).check();
  await expect(verdict(page)).toHaveText(/^3-shanten.*standard form only/);
  expect(query(page)).toBe("?p=1199m1199p1199s1z");
  await button(page, "Random").click();
  await expect(page.locator(".hand-tiles button")).toHaveCount(14);
});

test("the seven many-sided waits open as examples, each reading with its finished sets dimmed", async ({ page }) => {
  await page.goto("./");
  await unfold(page, "Examples and practice");
  const examples = page.locator(".many-sided button");
  await expect(examples).toHaveCount(7);
  await examples.first().click();
  expect(query(page)).toBe("?q=2333345677778s");
  await expect(verdict(page)).toHaveText(/^Tenpai/);
  const reading = page.locator(".readings > li:not(.compound)", { hasText: "Two-sided" }).first();
  await expect(reading.locator(".groups .tile")).toHaveCount(13);
  await expect(reading.locator(".groups .tile:not(.dimmed)")).toHaveCount(2);
});

test("at 1-shanten a row marks the draws that lead to a good wait, and those that lead to furiten", async ({
  page,
}) => {
  await page.goto("?q=13456789m56p3557s&sort=left");
  const row = page.locator('[data-discard="3s"]');
  await expect(row.locator(".to-good")).toHaveAttribute("data-tile", "2m");
  await expect(row).toContainText("4 good");
  await follow(page, "?q=13456789m56p3557s&river=7p&sort=left");
  await expect(row.locator(".to-furiten")).toHaveAttribute("data-tile", "2m");
});

test("the quizzes are in Practice, and a saved quiz opens there", async ({ page }) => {
  await page.goto("?q=2333345677778s&quiz=shown");
  await page.getByText("Examples and practice").click();
  for (const [name, link] of [
    ["What to discard?", "drill=discard"],
    ["One-suit quiz", "drill=waits"],
  ]) {
    await expect(page.getByRole("link", { name })).toHaveAttribute("href", `?view=practice&${link}`);
  }
  await expect(page.getByText("Why it waits on these")).toBeVisible();
  await follow(page, "?q=340m2346899p3347s&quiz=1");
  await expect(page.locator('[data-drill="discard"] [data-answer]')).toHaveCount(14);
  await expect(page.locator("[data-advice]")).toHaveCount(0);
  // Practice can ask nothing about this one, and leads back.
  await follow(page, "?q=340m2346899p347s&quiz=1");
  await page.getByRole("link", { name: "Open in Hand" }).click();
  expect(query(page)).toBe("?q=340m2346899p347s");
});

test("a damaged link shows what could be read, and says what couldn't", async ({ page }) => {
  await page.goto("?q=123m456p78&calls=777z-135p&seat=Q&dora=1m<b>&river=1z&riichi=9");
  const alert = page.getByRole("alert");
  for (const line of ["“78” has no suit", "[135p] is not a run", "seat=Q", "dora=1m<b>", "outside the river"]) {
    await expect(alert).toContainText(line);
  }
  await expect(handField(page)).toHaveValue("123m456p78");
  await pick(page, "9s");
  expect(query(page)).toBe("?q=123m456p9s&calls=777z&dora=1m&river=1z");
  await expect(alert).toHaveCount(0);
});

test("the result is copied as text and as an image", async ({ page }) => {
  await page.goto("?q=2345m&calls=777z-123p-456s");
  const menu = page.getByTitle("More ways to share");
  await menu.click();
  await button(page, "Copy the result as text").click();
  expect(await clipboardText(page)).toContain(
    "2345m[777z][123p][456s]\nEast 1 · South seat · turn 6 assumed · no dora · Tenhou rules\nTenpai waiting on 2m 5m 6 left\nWaits: 2m×3 5m×3",
  );
  await menu.click();
  await button(page, "Copy as an image").click();
  await expect
    .poll(() => page.evaluate(async () => (await navigator.clipboard.read())[0].types))
    .toEqual(["image/png"]);
});

test("the keyboard alone enters, edits and plays a hand", async ({ page }) => {
  await page.goto("?q=1m");
  await page.locator('[data-pick="1m"]').focus();
  for (const key of ["ArrowRight", "Enter", "ArrowRight", "Enter", "ArrowDown", "Enter", "Enter"])
    await page.keyboard.press(key);
  await expect(handField(page)).toHaveValue("123m33p");
  await page.getByRole("button", { name: /the drawn tile/ }).press("Enter");
  await expect(button(page, "Remove 3 dots")).toBeFocused();
  await button(page, "Draw 3 dots, 3 left").press("Enter");
  await expect(page.locator("#results")).toBeFocused();
});

test("the page says so if the module fails to load", async ({ page }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
});

test("settings are kept on the device", async ({ page }) => {
  await page.goto("./");
  await addTo(page, "Dark");
  await page.getByLabel("Latin indices on tiles").check();
  await button(page, "日本語").click();
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({
    "haisai.theme": "dark",
    "haisai.indices": "on",
    "haisai.language": "ja",
  });
  await page.goto("./");
  await expect(page.locator("html")).toHaveAttribute("lang", "ja");
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(17, 22, 20)");
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE });

  test("the hand fits a row, and the verdict and the picker stay in sight", async ({ page }) => {
    await page.goto("?q=1358m2479p2256s77z");
    await page.locator("[data-advice] th").first().click();
    await addTo(page, "Dora");
    await page.getByText("Latin indices on tiles").scrollIntoViewIfNeeded();
    for (const part of [verdict(page), page.locator(".hand-tiles .drawn"), page.locator('[data-pick="7z"]')]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    await expect(page.locator("[data-moves=advice] > thead th")).toHaveCount(4);
  });

  for (const link of [
    "?lang=ja",
    "?q=2333344567888m&river=1m",
    "?q=22334455667788p",
    "?q=1m&calls=k1111p-k2222p-3333p-k4444p",
    "?q=12x",
  ]) {
    test(`${link} is accessible with everything unfolded`, async ({ page }) => {
      await page.goto(link);
      await settled(page);
      await page.evaluate(() => {
        document.querySelector("[data-advice]")?.click();
        for (const fold of document.querySelectorAll(".fold")) fold.open = true;
      });
      await expectAccessible(page);
    });
  }
});
