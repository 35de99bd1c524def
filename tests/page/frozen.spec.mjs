// All that a release stored must open in every later one. Each sample in frozen/ was made by using that release in a
// browser, and is never changed: device-N is its localStorage and IndexedDB, and backup-N the file that it exported.
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { button, DESKTOP, expect, test } from "./fixtures.mjs";
import { chosenPlayer, expectSummary, haisai, summaryOf } from "./review-support.mjs";
import { BACKUP_PAGE, exported, imports, putOnShelf, shelfOf } from "./storage-support.mjs";

test.use({ viewport: DESKTOP });

const sample = (name) => gunzipSync(readFileSync(new URL(`frozen/${name}.json.gz`, import.meta.url)));
const DEVICE = JSON.parse(sample("device-1"));
const stored = (shelf) => DEVICE.databases[`haisai.${shelf}`];

/** The first three are one game of Play: reviewed under way, reviewed when over, and opened from its own saved file. */
const REVIEWS = { underWay: "28ikoa3vc9v", over: "1ov3icx9irs", fromFile: "ip0jg01xem", club: "wz7f7h2um1" };

function reviewedGame(id) {
  const { log, rules } = stored("review-logs")[id].value;
  return { events: JSON.parse(log), rules };
}

const ARRIVALS = {
  async "on the device"(page) {
    await page.goto("?view=utakaze");
    await page.evaluate((items) => Object.assign(localStorage, items) && undefined, DEVICE.localStorage);
    for (const [name, items] of Object.entries(DEVICE.databases)) await putOnShelf(page, name.split(".")[1], items);
  },
  async "in a backup"(page) {
    await page.goto(`${BACKUP_PAGE}&lang=en`);
    await imports(page, sample("backup-1"), /^Imported \d+ items and 15 settings\.( Already here: \d\.)?$/);
  },
};

for (const [where, arrive] of Object.entries(ARRIVALS)) {
  test(`what version 1.0.0 kept ${where} opens whole`, async ({ page }) => {
    const open = (query) => page.goto(`${query}&lang=en`);
    await arrive(page);

    await page.goto("?q=");
    await expect(page.locator("html")).toHaveAttribute("lang", "ja");
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    await open(BACKUP_PAGE);
    const { settings, lines } = await exported(page);
    for (const [key, text] of Object.entries(DEVICE.localStorage)) expect(settings[key.split(".")[1]], key).toBe(text);
    for (const shelf of ["games", "missed", "answers"]) {
      const items = lines.filter((line) => line.shelf === shelf).map(({ id, item }) => [id, item.value]);
      const before = Object.entries(stored(shelf)).map(([id, item]) => [id, item.value]);
      expect(Object.fromEntries(items)).toMatchObject(Object.fromEntries(before));
    }

    await open("?view=play");
    await expect(page.locator("#finished-games li")).toHaveCount(1);
    await expect(page.getByText("1 older game")).toBeVisible();
    await open("?view=play&seed=7&length=east");
    await expect(page.locator("#standings td")).toHaveText(
      "34,500 +44.5 24,500 +4.5 20,500 −19.5 20,500 −29.5".split(" "),
    );
    await expect(page.locator("#standings")).toContainText("1 hint");
    await open("?view=play&seed=11&level=casual&rules=m-league&pace=instant");
    const tiles = page.locator(".own-hand [data-tile]");
    await expect(tiles).toHaveCount(14);
    const hand = await tiles.evaluateAll((all) => all.map(({ dataset }) => dataset.tile).join(""));
    expect(hand).toBe("2m3m4m7m7m1p8p3s5s9s2z5z6z3z");
    await page.locator('[data-move="discard"]').last().click();
    await page.keyboard.press("u");
    const game = async () => (await shelfOf(page, "games"))["11_level.casual_rules.m-league"].value;
    await expect.poll(async () => (await game()).help.takeBacks).toBe(1);
    expect((await game()).log).toBe(stored("games")["11_level.casual_rules.m-league"].value.log);

    // The figures are the present adviser's, whichever made the stored ones.
    await open(`?view=review&game=${REVIEWS.club}`);
    await expect(chosenPlayer(page)).toHaveText("千歳");
    await expectSummary(page, summaryOf(reviewedGame(REVIEWS.club), 2));
    const { player } = stored("reviews")[REVIEWS.over].value;
    await open("?view=review");
    await expect(page.locator(".game-title small")).toHaveText([/^千歳 with/, /From Play/]);
    const summary = summaryOf(reviewedGame(REVIEWS.over), player);
    for (const id of [REVIEWS.over, REVIEWS.underWay, REVIEWS.fromFile]) {
      await open(`?view=review&game=${id}`);
      await expect(chosenPlayer(page)).toHaveText("You");
      await expectSummary(page, summary);
    }

    await open("?view=practice");
    await expect(page.locator(".tally")).toHaveText(["0 of 1", "0 of 1", "0 of 1", "0 of 1", "0 of 2"]);
    await expect(page.getByText(/can't be read|damaged/)).toHaveCount(0);
    await open("?view=practice&set=daily&date=2027-01-01");
    await expect(page.locator(".daily-score")).toHaveText("0 of 5 right");
  });
}

test("a missed problem of version 1.0.0 is graded by the present adviser, and keeps its history", async ({ page }) => {
  const [id, card] = Object.entries(stored("missed")).find(([, { value }]) => value.drill === "discard");
  await page.clock.setFixedTime(card.value.due + 1);
  await page.goto("?view=utakaze");
  await putOnShelf(page, "missed", { [id]: card });
  await page.goto("?view=practice&set=due");
  const [{ move }] = haisai.advise(card.value.problem.position, { goal: "points" });
  if (move.type === "riichi") await button(page, "Riichi").click();
  await page.locator(`[data-answer="${move.type}-${move.tile}"]`).first().click();
  await expect(page.locator("#practice-verdict")).toHaveText(/^Right/);
  const cards = Object.values(await shelfOf(page, "missed"));
  expect(cards.map(({ value }) => value.memory.reps)).toEqual([card.value.memory.reps + 1]);
});

test("another adviser's reviews are judged again, whatever their shape, and never added to this one's", async ({
  page,
}) => {
  const results = (result) => ({ 0: { adviser: "earlier", result }, 2: { adviser: "earlier", result } });
  const [entry, log] = [stored("reviews")[REVIEWS.club], stored("review-logs")[REVIEWS.club]];
  await page.goto("?view=utakaze");
  await putOnShelf(page, "reviews", { club: { ...entry, value: { ...entry.value, summaries: results({ cost: 1 }) } } });
  await putOnShelf(page, "review-logs", { club: { ...log, value: { ...log.value, decisions: results("anything") } } });
  await page.route("**/worker-*.js", () => {});
  await page.goto("?view=review");
  await expect(page.locator(".game-link")).toContainText("Not reviewed yet");
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await page.goto("?view=review&games=all");
  await expectSummary(page, summaryOf(reviewedGame(REVIEWS.club), 2));
  for (const shelf of ["reviews", "review-logs"])
    expect(JSON.stringify(await shelfOf(page, shelf))).not.toContain("earlier");
});
