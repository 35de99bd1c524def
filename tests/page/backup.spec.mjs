// Export and import lose nothing, and say what they could not do.
import { gzipSync } from "node:zlib";
import { button, expect, expectAccessible, PHONE, test } from "./fixtures.mjs";
import { firstDraw } from "./play-scripts.mjs";
import { savedGame } from "./play-support.mjs";
import { choose, countReviews, expectSummary, GAME, haisai, mjaiFile, summaryOf } from "./review-support.mjs";
import { BACKUP_PAGE, backupOf, exported, imports, putOnShelf, refuse, shelfOf } from "./storage-support.mjs";

const first = (value) => ({ version: 1, value });
const HAND = "147m147p147s1235z";
/** One game, as far as its first draw, or one discard further. */
const played = (tile) =>
  first(savedGame((tile ? firstDraw(HAND, "9m").discard(0, tile) : firstDraw(HAND, "9m")).events));
const CARD = first({ problem: { position: { hand: "2345666p" } }, due: 0 });
const answers = (count) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, day) => [`${day}`, first({ day, time: day, drill: "waits", right: true })]),
  );

/** The two shelves of a game in Review. */
function reviewed({ events, rules }, id = "r", entry = {}) {
  const whole = { ...haisai.rulePresets()[0].rules, ...rules };
  const places = haisai.replay(GAME).standings.map(({ place }) => place);
  const { names } = GAME.events[0];
  const facts = { origin: "file", fileName: "a.mjson", time: 0, names, players: [0, 1, 2, 3], player: 0, places };
  return {
    reviews: { [id]: first({ ...facts, summaries: {}, ...entry }) },
    "review-logs": { [id]: first({ log: JSON.stringify(events), rules: whole, source: {}, decisions: {} }) },
  };
}

const EVERYTHING = { games: { g: played() }, missed: { m: CARD }, answers: answers(3), ...reviewed(GAME) };
const logsOn = async (page, shelf) => Object.values(await shelfOf(page, shelf)).map(({ value }) => value.log);

test("an export carries everything into a fresh profile, without what can be judged again", async ({
  page,
  browser,
  baseURL,
}) => {
  await page.goto("?view=review");
  await choose(page, mjaiFile("game.mjson", GAME));
  const summary = summaryOf(haisai.readLog(mjaiFile("game.mjson", GAME).buffer), 0);
  await expectSummary(page, summary);
  const review = new URL(page.url()).search;
  await page.goto("?view=play&seed=7&length=east&pace=instant");
  await page.locator("[data-move]").last().click();
  await page.goto("?view=practice&q=234m56799p23678s1s&by=ron&win=riichi");
  await page.locator('[data-answer="2300"]').click();
  await expect(page.locator(".comes-back")).toBeVisible();
  await page.getByRole("radio", { name: "Dark" }).check();
  await page.getByRole("link", { name: "Export and import" }).click();
  const backup = await exported(page);
  expect(backup.name).toMatch(/^haisai-\d{4}-\d\d-\d\d\.jsonl\.gz$/);
  expect(backup.lines.map(({ shelf }) => shelf)).toEqual(["games", "reviews", "missed", "answers"]);
  expect(backup.lines[1].log.value.decisions).toEqual({});

  const fresh = await (await browser.newContext({ baseURL, serviceWorkers: "block" })).newPage();
  const roundsAsked = await countReviews(fresh);
  await fresh.goto("?view=practice");
  await imports(fresh, backup.bytes, "Imported 4 items and 1 setting.");
  await expect(fresh.locator("html")).toHaveAttribute("data-theme", "dark");
  // As Safari unpacks it, and as an editor on Windows then saves it.
  await imports(fresh, `\uFEFF${backup.text.replaceAll("\n", "\r\n")}\r\n`, /^Imported 0 items.*Already here: 4\.$/);
  await fresh.reload();
  await expect(fresh.locator(".tally")).toHaveText("0 of 1");
  expect((await exported(fresh)).lines).toEqual(backup.lines);
  await button(fresh, "Try it now").click();
  await expect(fresh).toHaveURL(/q=234m56799p236781s/);
  await fresh.goto("?view=review");
  await expect(fresh.locator(".game-link")).toContainText("pt per 100");
  await fresh.goto(review);
  await expectSummary(fresh, summary);
  expect(await roundsAsked()).toBeGreaterThan(0);
  await fresh.context().close();
});

test("a bad file changes nothing, and bad items are counted", async ({ page }) => {
  await page.goto(BACKUP_PAGE);
  const heading = { format: "haisai-backup", version: 2, settings: { theme: "dark" } };
  const lines = [heading, { shelf: "missed", id: "m", item: CARD }, { items: 1 }].map((line) => JSON.stringify(line));
  const packed = gzipSync(lines.join("\n"));
  const flipped = Buffer.from(packed.map((byte, place) => (place === packed.length - 6 ? ~byte : byte)));
  const whole = JSON.stringify(backupOf(EVERYTHING), null, 2);
  for (const cut of [packed.subarray(0, -9), flipped, lines.slice(0, 2).join("\n"), whole.slice(0, -9)]) {
    await imports(page, cut, /cut short. Nothing was changed/);
    await imports(page, '{"type":"start_game"}\n{"type":"end_game"}', /not an export/);
  }
  await imports(page, { ...heading, version: 99 }, /newer version/);
  await imports(page, "", /not an export/);
  const { problem } = CARD.value;
  const odd = {
    later: { ...CARD, version: 99 },
    fifthCopy: first({ ...CARD.value, problem: { position: { hand: "11111m" } } }),
    badWin: first({ ...CARD.value, problem: { ...problem, win: { by: "ron", ura: 7 } } }),
    noMemory: first({ ...CARD.value, memory: {} }),
  };
  await imports(
    page,
    backupOf({ missed: odd }, { theme: "pink" }),
    /0 items and 0 settings.*4 damaged items.*1 item from a newer/,
  );
  expect(await shelfOf(page, "missed")).toEqual({});
  await expect(page.locator("html")).toHaveAttribute("data-theme", "auto");
  await imports(page, `\uFEFF${whole.replaceAll("\n", "\r\n")}`, /^Imported 6 items/);
});

test("what storage refused is not called already here", async ({ page }) => {
  await page.goto(BACKUP_PAGE);
  const relent = await refuse(page, "put");
  await imports(page, backupOf(EVERYTHING), /^Imported 0 items[^A]*would not save 6 items/);
  await relent();
  await imports(page, backupOf(EVERYTHING), "Imported 6 items and 0 settings.");
  await page.reload();
  expect((await exported(page)).lines).toHaveLength(6);
});

test("two games from one link are both kept, once each, and a longer save replaces a shorter", async ({ page }) => {
  await page.goto(BACKUP_PAGE);
  const [dealt, one, other] = [played(), played("1m"), played("4m")];
  await imports(page, backupOf({ games: { 7: dealt } }), "Imported 1 item and 0 settings.");
  await imports(page, backupOf({ games: { 7: one }, missed: { m: CARD } }), "Imported 2 items and 0 settings.");
  await imports(page, backupOf({ games: { 7: other } }), "Imported 1 item and 0 settings.");
  await imports(page, backupOf({ games: { 7: other, "7~2": one, "7~3": dealt } }), /0 items.*Already here: 3/);
  expect(await logsOn(page, "games")).toEqual([one.value.log, other.value.log]);
  await page.goto("?view=play");
  await expect(page.getByText("1 older game")).toBeVisible();
});

test("a damaged event is refused, and a sound backup mends one that is here", async ({ page }) => {
  const damaged = JSON.parse(JSON.stringify(EVERYTHING).replaceAll('\\"actor\\":0', '\\"actor\\":2'));
  const { missed, answers: _, ...games } = damaged;
  await page.goto(BACKUP_PAGE);
  await imports(page, backupOf(games), /^Imported 0 items.*2 damaged items/);
  for (const [shelf, items] of Object.entries(games)) await putOnShelf(page, shelf, items);
  await page.reload();
  await imports(page, backupOf(EVERYTHING), /^Imported 6 items/);
  expect(await logsOn(page, "games")).toEqual([EVERYTHING.games.g.value.log]);
  expect(await logsOn(page, "review-logs")).toEqual([JSON.stringify(GAME.events)]);
});

test("an export says what it could not read, and has a setting that another tab changed", async ({ page, context }) => {
  await page.goto(BACKUP_PAGE);
  await imports(page, backupOf(EVERYTHING), /^Imported 6 items/);
  const other = await context.newPage();
  await other.goto("?view=utakaze");
  await other.getByRole("radio", { name: "Dark" }).check();
  await refuse(page, "get", "review-logs");
  await refuse(page, "getAllKeys", "games");
  const { name, settings, lines } = await exported(page);
  await expect(page.getByRole("alert")).toContainText("would not read your saved games and reviews");
  expect(name).toContain("incomplete");
  expect([settings.theme, lines.length]).toEqual(["dark", 4]);
});

test("a setting that the file's device left alone returns to its default, and names are joined", async ({ page }) => {
  await page.goto(BACKUP_PAGE);
  const { bytes } = await exported(page);
  for (const plain of [bytes, backupOf({})]) {
    await imports(page, backupOf({}, { theme: "dark", names: "あや" }), /[12] settings?/);
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    await imports(page, plain, /1 setting/);
    await expect(page.locator("html")).toHaveAttribute("data-theme", "auto");
  }
  await imports(page, backupOf({}, { names: "Bo" }), /1 setting/);
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({ "haisai.names": "あや\nBo" });
});

test("thousands of answers take a few transactions, and a game of three is kept", async ({ page }) => {
  await page.goto("?view=practice");
  await page.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    window.transactions = 0;
    IDBDatabase.prototype.transaction = function (...args) {
      window.transactions++;
      return transaction.apply(this, args);
    };
  });
  await imports(page, backupOf({ answers: answers(4500) }), /^Imported 4,?500 items/);
  await expect(page.locator(".tally")).toHaveText(/^4,?500 of 4,?500$/);
  expect(await page.evaluate(() => window.transactions)).toBeLessThan(20);

  const three = { names: ["A", "B", "C"], players: [0, 1, 2], player: 2, places: [3, 1, 2] };
  await putOnShelf(page, "reviews", reviewed(GAME, "three", three).reviews);
  await page.goto("?view=review");
  await expect(page.locator(".game-link")).toContainText(/^2nd.*Three playersC with A, B/);
});

test("the browser is asked to keep the data once there is some, and a refusal is said beside the games", async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked && sessionStorage.agrees === "yes";
  });
  const notice = page.locator("#may-be-cleared");
  await page.goto("?view=play&pace=instant");
  await expect(page.locator("#play-record")).toBeVisible();
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await button(page, "Start a game").click();
  await page.locator("[data-move]").last().click();
  await page.getByRole("link", { name: "Leave the table" }).click();
  await expect(notice).toContainText("may clear it");
  expect(await page.evaluate(() => window.asked)).toBe(1);
  expect((await exported(page)).lines).toHaveLength(1);
  await expectAccessible(page);

  await putOnShelf(page, "reviews", reviewed(GAME).reviews);
  await page.goto("?view=review");
  await expect(notice).toBeVisible();
  await page.evaluate(() => sessionStorage.setItem("agrees", "yes"));
  await page.reload();
  await expect.poll(() => page.evaluate(() => window.asked)).toBe(1);
  await expect(notice).toHaveCount(0);
});
