// Which game a file is, and whose.
import { ownGame } from "../api/own-games.mjs";
import { expect, PHONE, test } from "./fixtures.mjs";
import {
  choose,
  chosenPlayer,
  fileOf,
  GAME,
  haisai,
  mjaiFile,
  NAMES,
  paramOf,
  paste,
  WRITERS,
} from "./review-support.mjs";

const XML = WRITERS["game.xml"](GAME);
const ID = "2031010109gm-0001-0000-b7559370";
const MASKED_LINK = "https://tenhou.net/0/?log=2031010109gm-0001-0000-x000100020004&tw=3";

const alert = (page) => page.getByRole("alert");
const withStart = (start) => ({ ...GAME, events: GAME.events.with(0, { ...GAME.events[0], ...start }) });

async function open(page, file, title = file.name) {
  await choose(page, file);
  await expect(page.locator(".review-bar h2")).toHaveText(title);
}

test.use({ viewport: PHONE });
// These tests are of opening, so no worker need judge anything.
test.beforeEach(async ({ page }) => {
  await page.route("**/worker-*.js", () => {});
  await page.goto("?view=review");
  await page.locator(".review-welcome").waitFor();
});

test("a link's seat is that of its own game alone", async ({ page }) => {
  const xmlOf = (seed) => WRITERS["game.xml"](ownGame(haisai, seed, { length: "east" }));
  const pasteLink = async () => {
    await paste(page, MASKED_LINK);
    await expect(alert(page).getByRole("link")).toHaveAttribute("href", `https://tenhou.net/0/log/?${ID}`);
  };
  await pasteLink();
  await open(page, fileOf("another.xml", xmlOf(1)));
  await expect(chosenPlayer(page)).toHaveText(NAMES[0]);

  await pasteLink();
  await open(page, fileOf(`${ID}.xml`, xmlOf(2)));
  await expect(chosenPlayer(page)).toHaveText(NAMES[3]);

  await pasteLink();
  // The click must not leave for Tenhou.
  await page.evaluate(() => document.addEventListener("click", (event) => event.preventDefault(), { once: true }));
  await alert(page).getByRole("link").click();
  await open(page, fileOf("download", XML));
  await expect(chosenPlayer(page)).toHaveText(NAMES[3]);
});

test("one game is one entry, in any format and at any length, and its own file opens on its player", async ({
  page,
}) => {
  const mine = withStart({ id: 2 });
  const third = haisai.replay(GAME).rounds[2].firstEvent;
  await open(page, fileOf("start.json", WRITERS["game.json"]({ ...mine, events: mine.events.slice(0, third + 9) })));
  await expect(chosenPlayer(page)).toHaveText(NAMES[2]);
  const id = paramOf(page, "game");
  for (const [name, write] of Object.entries(WRITERS)) await open(page, fileOf(name, write(GAME)));
  expect(paramOf(page, "game")).toBe(id);
  await expect(page.locator(".log-notes")).toHaveCount(0);
  await page.goto("?view=review");
  await expect(page.locator(".game-link")).toHaveCount(1);
});

test("a disconnection is marked, even after the game is opened again in a format that doesn't keep it", async ({
  page,
}) => {
  await open(page, fileOf("bye.xml", XML.replace(/<T\d+\/>/, '$&<BYE who="0"/>')));
  await choose(page, fileOf("game.json", WRITERS["game.json"](GAME)), fileOf("empty", ""));
  await expect(alert(page)).toContainText("empty");
  await expect(page.locator(".log-notes")).toContainText(/disconnected \(East 1.* to .*left out/);
  await page.goto(`${page.url()}&at=2`);
  await expect(page.locator(".moment")).toContainText("Disconnected");
  await page.locator(".player-choice button").nth(1).click();
  await expect(page.locator(".log-notes")).toHaveCount(0);
});

test("a round without a result and a rule without a switch are told of", async ({ page }) => {
  const result = GAME.events.findIndex(({ deltas }) => deltas);
  await open(page, mjaiFile("client.mjson", { events: GAME.events.toSpliced(result, 1) }));
  await expect(page.locator(".log-notes")).toHaveText(/^The log has no result for East 1/);
  await page.goto(`${page.url()}&at=${result}`);
  await expect(page.locator(".moment h2")).toBeVisible();
  await open(page, fileOf("parlour.xml", XML.replace('type="1"', 'type="513"')));
  await expect(page.locator(".log-notes")).toContainText("a rule that Haisai doesn't play");
});

test("a name of any length fits the page", async ({ page }) => {
  await open(
    page,
    mjaiFile("long.mjson", withStart({ names: ["W", "漢", "🀄", "M"].map((each) => each.repeat(5000)) })),
  );
  const width = () => page.evaluate(() => document.documentElement.scrollWidth);
  for (const at of [3, GAME.events.findIndex(({ type }) => type === "hora")]) {
    await page.goto(`?view=review&game=${paramOf(page, "game")}&hands=1&at=${at}`);
    await page.locator(".moment").waitFor();
    expect(await width()).toBe(PHONE.width);
  }
  await page.goto("?view=review");
  await page.locator(".game-link").waitFor();
  expect(await width()).toBe(PHONE.width);
});

test("a game of three opens, and a damaged one says where", async ({ page }) => {
  const three = ownGame(haisai, 1, { players: 3, length: "east" });
  await open(page, fileOf("three.json", WRITERS["game.json"](three)));
  await expect(page.locator(".player-choice bdi")).toHaveText(three.events[0].names);
  await page.goto("?view=review&lang=ja");
  await choose(page, mjaiFile("lost.mjson", { events: GAME.events.toSpliced(4, 1) }));
  await expect(alert(page)).toContainText("最初の局の1打目の後");
});
