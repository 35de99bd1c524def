import { haisai } from "../api/support.mjs";
import { button, clipboardText, expect, expectAccessible, field, PHONE, test } from "./fixtures.mjs";
import { openFiles, pngSize, rows, savedText, savedZip } from "./tenhou-support.mjs";

const status = (page) => page.locator(".run-progress [role=status]");
const toNumber = (text) => Number(text.replaceAll(",", ""));
const dealt = async (page) => toNumber(await page.locator(".run-progress dd").first().textContent());
const hits = async (page) => (await page.locator(".estimates tbody b").allTextContents()).map(toNumber);
const countsOf = (run) => [run.wins, run.standard, run.sevenPairs, run.thirteenOrphans];

const dealsMore = async (page, than) => expect.poll(() => dealt(page), { timeout: 60_000 }).toBeGreaterThan(than);

async function runToEnd(page, query, names = { start: "Start", finished: "Finished" }) {
  await page.goto(`?view=tenhou&${query}`);
  await button(page, names.start).click();
  await expect(status(page)).toContainText(names.finished, { timeout: 90_000 });
}

/** What the page shows is what one call gives for as many deals. */
async function expectCountedOnce(page, seed) {
  expect(await hits(page)).toEqual(countsOf(haisai.simulateDeals({ seed, deals: await dealt(page) })));
}

test("the exact odds, as 1 in N, as fractions, over games and as a chart", async ({ page }) => {
  await page.goto("?view=tenhou");
  await expect(page.locator(".headline")).toHaveText("1 in 330,530");
  await page.getByText("Exact fractions").first().click();
  await expect(page.locator(".fractions")).toContainText("2,143,179,701,279 / 708,384,171,528,036,000");
  await expect(page.locator(".plot svg")).toContainText("43.9%");

  await field(page, "Games").fill("10万");
  await field(page, "Deals as dealer a game").fill("1");
  await expect(page.locator(".stats.large dd")).toHaveText(["26.1%", "229,106"]);
  await expect(page.getByText("Assumes 1 deal as dealer")).toBeVisible();
  await page.getByRole("radio", { name: "3 players" }).check();
  await page.getByRole("radio", { name: "Others, 13 tiles" }).check();
  await page.reload();
  await expect(page.locator(".headline")).toHaveText("1 in 105,711");
  await expect(field(page, "Games")).toHaveValue("100,000");
  await expect(page.getByText("1 in 4,847 is tenpai")).toBeVisible();
});

test("a run starts, pauses, resumes and stops, and a winning hand opens", async ({ page }) => {
  await page.goto("?view=tenhou&seed=12");
  await field(page, "Deals").fill("10兆");
  await field(page, "Deals").press("Enter");
  await dealsMore(page, 1e7);
  await button(page, "Pause").click();
  await expect(status(page)).toContainText("Paused");
  const paused = await dealt(page);
  await expectCountedOnce(page, 12);
  await page.waitForTimeout(600);
  expect(await dealt(page)).toBe(paused);

  await button(page, "Resume").click();
  await dealsMore(page, paused);
  await button(page, "Stop").click();
  await expect(status(page)).toContainText("Stopped");
  await expect(button(page, "Stop")).toBeFocused();
  await expect.poll(() => page.workers().length).toBe(0);
  await expectCountedOnce(page, 12);
  const stopped = await dealt(page);
  await button(page, "Copy link").click();
  expect(await clipboardText(page)).toContain(`?view=tenhou&deals=${stopped}&seed=12&gen=splitmix64-1`);

  expect(page.url()).toBe(await clipboardText(page));
  await expect(field(page, "Deals")).toHaveValue("10兆");

  const { hands, numbers } = haisai.simulateDeals({ seed: 12, deals: 1e7 });
  await expect(rows(page).first()).toContainText(`Deal ${(numbers[0] + 1).toLocaleString("en-US")}`);
  await rows(page).first().getByRole("link").click();
  expect(new URL(page.url()).searchParams.get("q")).toBe(hands[0]);
  await expect(page.getByRole("main")).toContainText("48,000");
  await page.goBack();
  await expect.poll(() => dealt(page)).toBe(stopped);
});

test("a link of release 1.0 waits for a click, and repeats its run on any number of workers", async ({ page }) => {
  await page.goto("?view=tenhou&players=3&deals=50000001&seed=19&gen=splitmix64-1");
  await expect(field(page, "Deals")).toHaveValue("50,000,001");
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect([page.workers().length, await dealt(page)]).toEqual([0, 0]);
  const run = haisai.simulateDeals({ seed: 19, deals: 50_000_001, players: 3 });
  for (const index of [0, (await page.locator("select option").count()) - 1]) {
    await page.reload();
    await page.getByRole("combobox", { name: "Cores" }).selectOption({ index });
    await button(page, "Start").click();
    await expect(status(page)).toContainText("Finished");
    expect(await hits(page)).toEqual(countsOf(run));
    expect(await savedText(page, "Text")).toBe(`${run.hands.join("\n")}\n`);
  }
});

test("a worker that crashes or falls silent loses no deal and counts none twice", async ({ page, faults }) => {
  await page.goto("?view=tenhou&seed=4&deals=1e13");
  await button(page, "Start").click();
  await dealsMore(page, 1e6);
  const crash = () =>
    setTimeout(() => {
      throw new Error("crashed on purpose");
    });
  for (const kill of [crash, () => setTimeout(() => self.close())]) {
    await button(page, "Pause").click();
    const killed = page.workers();
    await Promise.all(killed.map((worker) => worker.evaluate(kill).catch(() => {})));
    await button(page, "Resume").click();
    await expect.poll(() => page.workers().some((each) => !killed.includes(each)), { timeout: 60_000 }).toBe(true);
    await dealsMore(page, await dealt(page));
  }
  await button(page, "Stop").click();
  await expectCountedOnce(page, 4);
  faults.splice(0, Infinity, ...faults.filter((fault) => !fault.includes("on purpose")));
});

test("workers that can't start pause the run, and it resumes when they can", async ({ page, context }) => {
  await page.goto("?view=tenhou&seed=4&deals=1e7");
  await context.route(/assets\/worker-/, (route) => route.abort());
  await button(page, "Start").click();
  await expect(page.getByRole("alert")).toContainText("keep failing");
  await context.unrouteAll();
  await button(page, "Resume").click();
  await expect(status(page)).toContainText("Finished");
  expect(await dealt(page)).toBe(1e7);
  await expectCountedOnce(page, 4);
});

test("the preset stands beside the article, and a late thirteen orphans is kept", async ({ page }) => {
  await page.goto("?view=tenhou&players=3&seed=2&deals=5");
  await button(page, "Repeat the article's billion").click();
  await expect(status(page)).toContainText("Finished · 4 players, seed 2", { timeout: 90_000 });
  const [wins] = await hits(page);
  await expect(page.locator(".article tbody tr").first().locator("td")).toHaveText([
    "2,957",
    wins.toLocaleString("en-US"),
    "3,025",
  ]);

  await runToEnd(page, "players=3&seed=1&deals=1e9");
  const run = haisai.simulateDeals({ seed: 1, deals: 1e9, players: 3 });
  const numbersOf = (form) => run.numbers.filter((_, i) => run.forms[i].includes(form));
  expect(numbersOf("thirteenOrphans").at(-1)).toBeGreaterThan(numbersOf("standard")[3000]);
  await expect(page.getByRole("radio", { name: /^Standard 3,00\d kept of \d,\d+$/ })).toBeVisible();
  await expect(page.getByRole("radio", { name: /^All/ })).toHaveAccessibleName(
    RegExp(`kept of ${run.wins.toLocaleString("en-US")}$`),
  );
  await page.getByRole("radio", { name: `Thirteen orphans ${run.thirteenOrphans}` }).check();
  const saved = (await savedText(page, "CSV")).trim().split("\r\n").slice(1);
  expect(saved.map((row) => Number.parseInt(row, 10) - 1)).toEqual(numbersOf("thirteenOrphans"));
});

test("a double click starts one run, and a late Pause keeps the results", async ({ page }) => {
  await page.goto("?view=tenhou&deals=1e7");
  await expect(button(page, "Pause")).toBeDisabled();
  await button(page, "Start").dblclick();
  await expect(status(page)).toContainText("Finished");
  const finished = await status(page).textContent();
  await button(page, "Pause").click({ force: true });
  await expect(status(page)).toHaveText(finished);
  expect(await dealt(page)).toBe(1e7);
});

test("an empty seed stays empty after Back and a reload, and the address still repeats the run", async ({ page }) => {
  const seeds = new Set();
  const runAnew = async () => {
    await expect(field(page, "Seed")).toHaveValue("");
    await button(page, "Start").click();
    await expect(status(page)).toContainText("Finished");
    seeds.add(new URL(page.url()).searchParams.get("seed"));
  };
  await page.goto("?view=tenhou&deals=1e5");
  await runAnew();
  await page.getByRole("link", { name: "Utakaze" }).click();
  await page.goBack();
  await runAnew();
  await page.reload();
  await runAnew();
  expect(seeds.size).toBe(3);
  const friend = await page.context().newPage();
  await friend.goto(page.url());
  await expect(field(friend, "Seed")).toHaveValue([...seeds][2]);
});

test("each game has its own run and link", async ({ page }) => {
  await runToEnd(page, "deals=1e7");
  const ofFour = page.url();
  await page.getByRole("radio", { name: "3 players" }).check();
  await expect(page.locator(".estimates")).toContainText("1/105,700");
  await expect(page.getByRole("main")).not.toContainText(/330,5|Finished|3,025/);
  await expect(page).toHaveURL(/\?view=tenhou&players=3&deals=10000000$/);
  await page.getByRole("radio", { name: "4 players" }).check();
  await expect(status(page)).toContainText("Finished · 4 players");
  await expect(page).toHaveURL(ofFour);
});

test("the article is named, and a stopped billion isn't set beside it", async ({ page }) => {
  await page.route(/assets\/worker-/, () => {});
  await page.goto("?view=tenhou");
  await expect(page.locator(".article")).toContainText("麻雀で天和に遭遇する確率をシミュレート＠C++");
  await button(page, "Repeat the article's billion").click();
  await button(page, "Stop").click();
  await expect(page.locator(".article tbody tr").first().locator("td")).toHaveText(["2,957", "–", "3,025"]);
});

test("one deal with no win still has an interval", async ({ page }) => {
  await runToEnd(page, "deals=1&seed=1");
  await expect(page.locator(".estimates .interval").first()).toHaveText("0 – 1/1.026");
  await expect(button(page, "CSV")).toBeDisabled();
});

test("bad counts and damaged links are refused by name, in either language", async ({ page }) => {
  await page.goto("?view=tenhou&players=5&deals=1e14&seed=x&gen=other&games=0");
  await expect(page.getByRole("alert")).toContainText([
    /players=5.*deals=1e14.*from 1 to 10,000,000,000,000.*seed=x.*games=0/,
    "“other”",
  ]);
  await field(page, "Seed").fill("x");
  await button(page, "Start").click();
  await expect(page.getByText("The seed must be")).toBeVisible();
  expect(page.workers()).toHaveLength(0);
  await field(page, "Deals as dealer a game").fill(".5");
  await expect(page.getByText("Assumes 0.5 deals as dealer")).toBeVisible();
  await field(page, "Deals as dealer a game").fill("two");
  await expect(page.getByText("as a number, such as 2 or 1.5")).toBeVisible();
  await page.goto("?view=tenhou&lang=ja");
  await field(page, "配牌の回数").fill("たくさん");
  await expect(page.getByRole("alert")).toContainText("整数として読めません");
  await expect(field(page, "配牌の回数")).toHaveValue("たくさん");
});

for (const [lang, names] of Object.entries({
  en: { start: "Start", finished: "Finished", text: "Text", list: "Check a list" },
  ja: { start: "開始", finished: "完了", text: "テキスト", list: "リストを判定" },
})) {
  test(`saved hands open again in the list (${lang})`, async ({ page }) => {
    await runToEnd(page, `deals=1e7&seed=3&lang=${lang}`, names);
    const text = await savedText(page, names.text);
    const csv = await savedText(page, "CSV");
    const { hands, numbers } = haisai.simulateDeals({ seed: 3, deals: 1e7 });
    expect(csv.split("\r\n")[1]).toContain(`${numbers[0] + 1},${hands[0]},`);
    await page.getByRole("radio", { name: names.list }).check();
    for (const [name, content] of Object.entries({ "wins.txt": text, "wins.csv": csv })) {
      await openFiles(page, { [name]: content });
      await expect(page.locator(".verdicts h2")).toHaveText(name);
      expect(await savedText(page, names.text)).toBe(`${hands.join("\n")}\n`);
    }
  });

  test(`a finished run is accessible on a phone (${lang})`, async ({ page }) => {
    await page.setViewportSize(PHONE);
    await runToEnd(page, `deals=1e9&seed=2&lang=${lang}`, names);
    for (const fold of await page.locator("summary").all()) await fold.click();
    await expect(page.locator(".plot svg")).toHaveCount(2);
    await expectAccessible(page);
  });
}

test("hands are saved as a PNG each and as sheets that a phone can draw", async ({ page }) => {
  await runToEnd(page, "deals=2e7&seed=3");
  const { numbers } = haisai.simulateDeals({ seed: 3, deals: 2e7 });
  const each = await savedZip(page, "A PNG each");
  expect(Object.keys(each)).toEqual(
    numbers.map((number, i) => `${String(i + 1).padStart(2, "0")}-deal-${number + 1}.png`),
  );
  expect(pngSize(Object.values(each)[0])).toEqual({ width: 704, height: 99 });
  const sheets = Object.values(await savedZip(page, "PNG sheets")).map(pngSize);
  expect(sheets).toHaveLength(Math.ceil(numbers.length / 50));
  for (const { width, height } of sheets) expect(Math.max(width, height)).toBeLessThanOrEqual(4096);
});
