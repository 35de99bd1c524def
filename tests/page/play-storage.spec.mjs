// Nothing is lost: two tabs, storage that refuses, saves that can't be read, and a worker that fails.
import { button, expect, test } from "./fixtures.mjs";
import { doubleRon, firstDraw } from "./play-scripts.mjs";
import {
  haisai,
  handTile,
  move,
  openSaved,
  ownRiver,
  savedGame,
  store,
  storedGame,
  storedItem,
  tableState,
} from "./play-support.mjs";
import { refuse, shelfOf, slowWrites } from "./storage-support.mjs";

const GAME = "?view=play&seed=7&length=east&pace=instant";
const ID = "7_length.east";
const discards = (page) => page.locator('[data-move="discard"]');

/** Passes whatever is offered, until it is the player's turn to discard. */
async function toOwnTurn(page) {
  await expect(async () => {
    if (await move(page, "pass").count()) await page.keyboard.press("Escape");
    expect(await discards(page).count()).toBeGreaterThan(0);
  }).toPass({ intervals: [20] });
}

async function takeTurn(page, place = -1) {
  await discards(page).nth(place).click();
  await toOwnTurn(page);
}

test("a second tab follows the game, and a move in a stale one gives way", async ({ page, context }) => {
  await page.goto(GAME);
  await toOwnTurn(page);
  const second = await context.newPage();
  await second.goto(GAME);
  await toOwnTurn(second);
  await takeTurn(page);
  await expect.poll(() => tableState(second)).toEqual(await tableState(page));
  await takeTurn(second);
  await expect.poll(() => tableState(page)).toEqual(await tableState(second));
  await second.close();

  // A frozen tab hears nothing of the other's moves.
  const stale = await context.newPage();
  await stale.addInitScript(() => Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} }));
  await stale.goto(GAME);
  await toOwnTurn(stale);
  await takeTurn(page);
  const { log } = await storedGame(page, ID);
  await discards(stale).first().click();
  await expect.poll(() => tableState(stale)).toEqual(await tableState(page));
  const { events, rules, ...after } = await storedGame(page, ID);
  expect(after.log).toBe(log);
  expect(haisai.replay({ events, rules }).differences).toEqual([]);
});

test("full storage is reported while play goes on, and the game is saved once there is room", async ({ page }) => {
  await page.goto(GAME);
  await toOwnTurn(page);
  const relent = await refuse(page, "put");
  await takeTurn(page);
  await expect(page.getByRole("alert")).toContainText("Storage is full");
  expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
  await relent();
  await takeTurn(page);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.reload();
  await expect(ownRiver(page)).toHaveCount(2);
});

test("with storage blocked, a game lasts for the visit", async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  await page.goto(GAME);
  await toOwnTurn(page);
  await takeTurn(page);
  await expect(page.getByRole("alert")).toContainText("The browser blocks storage");
  const before = await tableState(page);
  await page.getByRole("link", { name: "Leave the table" }).click();
  await page.getByRole("link", { name: "Continue" }).click();
  await toOwnTurn(page);
  expect(await tableState(page)).toEqual(before);
});

test("a newer or damaged save, and a bad link, are named and left alone", async ({ page }) => {
  await page.goto("?view=play&game=nothing");
  await expect(page.getByRole("alert")).toContainText("not on this device");
  const sound = doubleRon();
  const items = [
    [{ version: 99, value: { future: true } }, "newer version"],
    [{ version: 1, value: { ...sound, log: sound.log.slice(0, -30) } }, "damaged"],
    [{ version: 1, value: { ...sound, log: sound.log.replace('"actor":0', '"actor":2') } }, "damaged"],
    [{ version: 1, value: { ...sound, player: 9 } }, "damaged"],
  ];
  for (const [item, cause] of items) {
    await store(page, ID, item);
    await page.goto(GAME);
    await expect(page.getByRole("alert")).toContainText(cause);
    expect(await storedItem(page, ID)).toEqual(item);
  }
  await page.getByRole("link", { name: "Your games" }).click();
  await button(page, "Delete").click();
  await button(page, "Delete for good").click();
  await expect.poll(() => storedItem(page, ID)).toEqual({ deleted: true });

  await page.goto("?view=play&seed=seven");
  await expect(page.getByRole("alert")).toContainText("seed=seven");
  await expect(button(page, "Start a game")).toBeVisible();
  await page.goto("?view=play&seed=7&start=-5");
  await expect(page.getByRole("link", { name: "Your games" })).toBeVisible();
  await expect(page.locator("[data-move]")).toHaveCount(0);
});

test("a game whose worker failed goes on", async ({ page }) => {
  await page.route("**/worker-*.js", (route) => route.abort());
  await openSaved(page, doubleRon());
  await handTile(page, "6s").click();
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await page.unroute("**/worker-*.js");
  await button(page, "Try again").click();
  await expect(page.locator(".round-result")).toContainText("Double ron");
});

test("a game begun while storage couldn't be read doesn't replace the saved one", async ({ page }) => {
  await page.goto(GAME);
  await toOwnTurn(page);
  for (const _ of [1, 2]) await takeTurn(page);
  const { log } = await storedGame(page, ID);
  await page.goto("?view=play");
  await page.getByRole("link", { name: "Continue" }).waitFor();
  const relent = await refuse(page, "get");
  await page.evaluate((query) => {
    history.pushState(null, "", query);
    dispatchEvent(new PopStateEvent("popstate"));
  }, GAME);
  await toOwnTurn(page);
  await takeTurn(page, 0);
  await relent();
  await takeTurn(page, 0);
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect((await storedGame(page, ID)).log).toBe(log);
  expect((await storedGame(page, `${ID}~2`)).log).not.toBe(log);
});

test("a move shows only once it is written", async ({ page }) => {
  await page.goto(GAME);
  await toOwnTurn(page);
  const finishWrites = await slowWrites(page, "games");
  await discards(page).last().click();
  await expect(discards(page)).toHaveCount(0);
  await expect(ownRiver(page)).toHaveCount(0);
  await finishWrites();
  await expect(ownRiver(page)).toHaveCount(1);
  await page.reload();
  await expect(ownRiver(page)).toHaveCount(1);
});

test("a deleted game stays deleted after Back, and after a move in another tab", async ({ page, context }) => {
  await page.goto(GAME);
  await toOwnTurn(page);
  await takeTurn(page);
  const [awake, frozen] = [await context.newPage(), await context.newPage()];
  await frozen.addInitScript(() => Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} }));
  for (const tab of [awake, frozen]) {
    await tab.goto(GAME);
    await toOwnTurn(tab);
  }
  await page.getByRole("link", { name: "Leave the table" }).click();
  await button(page, "Delete").click();
  await button(page, "Delete for good").click();
  await expect(awake.getByRole("alert")).toContainText("has been deleted");
  await discards(frozen).last().click();
  await expect(frozen.getByRole("alert")).toContainText("has been deleted");
  await page.goBack();
  await expect(page.getByRole("alert")).toContainText("has been deleted");
  expect(await storedItem(page, ID)).toEqual({ deleted: true });

  await button(page, "Play these walls again").click();
  await toOwnTurn(page);
  await expect(ownRiver(page)).toHaveCount(0);
});

test("a switch is the same in every tab", async ({ page, context }) => {
  const second = await context.newPage();
  for (const tab of [page, second]) await tab.goto(GAME);
  await button(second, "Auto win").waitFor();
  await button(page, "Auto win").click();
  await expect(button(second, "Auto win")).toHaveAttribute("aria-pressed", "true");
});

test("a game stays one review when a reviewed round is taken back and played otherwise", async ({ page }) => {
  const id = await openSaved(
    page,
    savedGame(firstDraw("123m456m789p23s99s", "7z").discard(0, "7z", true).turn(1, "4s").events),
  );
  const review = async () => {
    await page.goto(`?view=review&game=${id}`);
    await page.locator("#review-summary").waitFor();
    return new URL(page.url()).searchParams.get("game");
  };
  await move(page, "win").click();
  await move(page, "next").waitFor();
  const first = await review();
  await page.goto(`?view=play&game=${id}&pace=instant`);
  await button(page, "Take back your last move").click();
  await move(page, "pass").click();
  await button(page, "Pass anyway").click();
  await page.evaluate(() =>
    setInterval(() => [...document.querySelectorAll('[data-move]:not([data-move="next"])')].at(-1)?.click(), 20),
  );
  await move(page, "next").waitFor();
  expect(await review()).toBe(first);
  expect(Object.keys(await shelfOf(page, "reviews"))).toEqual([first]);
});
