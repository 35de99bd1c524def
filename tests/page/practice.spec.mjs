import { load } from "haisai";
import { button, clipboardText, DESKTOP, expect, expectAccessible, PHONE, test } from "./fixtures.mjs";
import { putOnShelf, shelfOf, slowWrites } from "./storage-support.mjs";

const haisai = await load();
const NOON = new Date("2030-03-14T12:00:00");
const DAY = 86_400_000;

/** It waits on 1, 2, 4, 5 and 7. */
const WAITS = "?view=practice&drill=waits&q=2345666p";
/** Riichi and pinfu: 2,000. */
const SCORING = "?view=practice&drill=scoring&q=234m56799p23678s1s&by=ron&win=riichi";

const verdict = (page) => page.locator("#practice-verdict");
const link = (page, name) => page.getByRole("link", { name, exact: true });
const choose = (page, answer) => page.locator(`[data-answer="${answer}"]`).first().click();
const keyOf = (move) => [move.type, ...(move.tile ? [move.tile] : (move.tiles ?? []).toSorted())].join("-");
const missed = (page) => page.getByRole("region", { name: "Missed problems" });

/** The package's own search, so that the test holds whatever the adviser prefers. */
function find(wish) {
  for (let step = 0; ; step++) {
    const problem = haisai.findProblem({ ...wish, step });
    if (problem) return problem;
  }
}

/** Gives the best answer or the worst, and checks what the page says of it. */
async function answer(page, problem, right) {
  const { drill, tiles, payments } = haisai.questionOf(problem);
  const exercise = page.locator(`[data-drill="${drill}"]`);
  await expect(exercise.locator("[data-answer]").first()).toBeVisible();
  await expect(exercise.locator("table, .readings, .advised")).toHaveCount(0);
  if (drill === "waits") {
    const waits = haisai.analyze(problem.position).accepts.map(({ tile }) => tile);
    const stray = tiles.find((tile) => !waits.includes(tile));
    for (const tile of right ? waits : [...waits.slice(1), stray]) await choose(page, tile);
    await button(page, "Check").click();
    const named = (outcome) => verdict(page).locator(`[data-outcome="${outcome}"] .tile`);
    await expect(named("found")).toHaveCount(right ? waits.length : waits.length - 1);
    if (!right) await expect(named("missed")).toHaveAttribute("data-tile", waits[0]);
    if (!right) await expect(named("wrong")).toHaveAttribute("data-tile", stray);
    await expect(exercise.locator(".readings li").first()).toBeVisible();
  } else if (drill === "scoring") {
    const { points, reading } = haisai.score(problem.position, problem.win);
    await choose(page, payments.find(({ total }) => (total === points) === right).total);
    await expect(verdict(page)).toContainText(`${reading.han} han`);
    await expect(exercise.locator(".fu-table tr")).toHaveCount(reading.fuLines.length + 1);
    await expect(exercise.locator(".yaku-table")).toBeVisible();
  } else {
    const rows = haisai.advise(problem.position, { goal: "points" });
    const { move, cost } = right ? rows[0] : rows.at(-1);
    if (move.type === "riichi") await button(page, "Riichi").click();
    await choose(page, keyOf(move));
    const points = (Math.round(cost / 10) * 10).toLocaleString("en");
    await expect(verdict(page)).toContainText(right ? "the best move" : `gives away ${points} points`);
    await expect(exercise.locator("[data-advice]").first()).toHaveAttribute("data-advice", keyOf(rows[0].move));
    const discards = drill === "push-fold" ? rows.filter((row) => row.move.type === "discard") : [];
    await expect(exercise.locator(".dangers li")).toHaveCount(discards.length);
  }
  await expect(verdict(page)).toHaveText(right ? /^Right/ : /^Wrong/);
}

test("each drill of the daily set is answered rightly and wrongly, and the result is shared", async ({ page }) => {
  const problems = haisai.dailySet(Date.UTC(2030, 2, 14) / DAY).map(find);
  await page.setViewportSize({ width: 320, height: 568 });
  await page.clock.setFixedTime(NOON);
  await page.goto("?view=practice");
  await link(page, "Start the daily set").click();
  for (const [place, problem] of problems.entries()) {
    const right = place % 2 === 0;
    await page.locator("[data-answer]").first().waitFor();
    if (place === 2 || place === 3) await expectAccessible(page);
    await answer(page, problem, right);
    // Both are in sight, and neither lies over the other.
    const [said, next] = [await verdict(page).boundingBox(), await button(page, "Next").boundingBox()];
    expect(said.y + said.height).toBeLessThanOrEqual(next.y);
    for (const part of [verdict(page), button(page, "Next")]) await expect(part).toBeInViewport({ ratio: 0.99 });
    if (place % 2 === 1 || place === 4) await expectAccessible(page);
    await expect(page.locator(".daily-marks [data-right]")).toHaveCount(place + 1);
    // Opened afresh, it shows the answer that counted.
    const shown = await verdict(page).textContent();
    await page.goto(page.url());
    await expect(verdict(page)).toHaveText(shown);
    await button(page, "Next").click();
  }
  await expect(page.locator(".daily-score")).toHaveText("3 of 5 right");
  await button(page, "Copy the result").click();
  const [title, marks, address] = (await clipboardText(page)).split("\n");
  expect([title, marks]).toEqual(["Haisai daily set 2030-03-14: 3/5", "🟩🟥🟩🟥🟩"]);
  expect(new URL(address).search).toBe("?view=practice&set=daily&date=2030-03-14");

  await link(page, "All drills").click();
  await expect(page.locator(".tally")).toHaveText(["1 of 1", "0 of 1", "1 of 1", "0 of 1", "1 of 1"]);
  await expect(page.locator(".plot svg")).toContainText("Push or fold");
  await expect(missed(page)).toContainText("2 waiting");
  await page.getByRole("button", { name: "日本語" }).click();
  await expectAccessible(page);
  for (const tab of await page.locator("header a").all()) await expect(tab).toBeInViewport({ ratio: 1 });
});

test("a missed problem comes back after a restart, at growing intervals", async ({ playwright, baseURL }, info) => {
  const start = async (time, query) => {
    const options = { ...info.project.use.launchOptions, baseURL, viewport: PHONE, serviceWorkers: "block" };
    const context = await playwright.chromium.launchPersistentContext(info.outputPath("profile"), options);
    const [page] = context.pages();
    await page.clock.setFixedTime(time);
    // The saved cards are then at hand before the core that checks them.
    await page.route("**/hand*.wasm", (route) => setTimeout(() => route.continue(), 1000));
    await page.goto(query);
    return page;
  };
  const before = await start(NOON, SCORING);
  await choose(before, 2300);
  await expect(before.locator(".comes-back")).toContainText("in 10 minutes");
  await before.context().close();

  let time = NOON.getTime() + 11 * 60_000;
  const page = await start(time, "?view=practice");
  const waited = [];
  for (;;) {
    await link(page, "Try again").click();
    await expect(page).toHaveURL(/set=due&q=234m56799p236781s/);
    await choose(page, 2000);
    await button(page, "Next").click();
    const [, days] = /in (\d+) day|None for now/.exec(await missed(page).textContent());
    if (!days) break;
    expect(Number(days)).toBeGreaterThan(waited.at(-1) ?? 0);
    waited.push(Number(days));
    time += days * DAY;
    await page.clock.setFixedTime(time);
    await link(page, "All drills").click();
  }
  expect(waited.length).toBeGreaterThanOrEqual(2);
  await page.context().close();
});

test("a drill goes on by keyboard; Back, a double tap and the Hand view lose nothing", async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  await page.clock.setFixedTime(NOON);
  await page.goto(WAITS);
  await expect(verdict(page)).toContainText("Which tiles win?");
  for (const key of ["ArrowRight", "Space", "2", "3", "4", "5", "3", "7", "Enter"]) await page.keyboard.press(key);
  await expect(verdict(page)).toHaveText(/^Right/);
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/drill=waits&level=easy&q=\d{7}[mps]$/);
  await page.goBack();
  await expect(verdict(page)).toHaveText(/^Right/);
  await page.getByRole("radio", { name: "Hard" }).check();
  await expect(page).toHaveURL(/level=hard&q=\d{13}[mps]$/);

  await page.goto(SCORING);
  // Next takes the place of the buttons.
  await page.locator('[data-answer="2300"]').dblclick();
  await expect(verdict(page)).toHaveText(/^Wrong It pays 2,000.*Riichi, Pinfu.*You said 2,300/);
  await button(page, "Copy link").click();
  expect(await clipboardText(page)).toMatch(/drill=scoring&q=234m56799p236781s&win=riichi&by=ron$/);
  await link(page, "Open in Hand").click();
  await expect(page.locator(".way-points").first()).toHaveText("2,000");
  await page.goBack();
  await button(page, "Next").dblclick();
  await expect(verdict(page)).toContainText("What does it pay?");

  // Once it is due, its own drill asks it first.
  await link(page, "All drills").click();
  await expect(page.locator(".tally")).toHaveText(["1 of 1", "0 of 1"]);
  await page.clock.setFixedTime(NOON.getTime() + DAY);
  await page.getByRole("link", { name: /^Scoring/ }).click();
  await expect(page).toHaveURL(/q=234m56799p236781s/);
  await choose(page, 2300);
  await button(page, "Don't ask again").click();
  await link(page, "All drills").click();
  await expect(missed(page)).toContainText("None for now");
  await expect(page.locator(".streak")).toHaveText("2 days in a row");

  await page.goto("?view=practice&drill=waits&q=147m258p369s1234z&date=2030-02-30");
  await expect(page.getByRole("alert")).toHaveText([/date=2030-02-30/, /holds no problem/]);
  await button(page, "Take another problem").click();
  await expect(verdict(page)).toContainText("Which tiles win?");
});

test("an answered problem stays answered over a reload, and shows only once it is written", async ({ page }) => {
  await page.goto(SCORING);
  await page.locator("[data-answer]").first().waitFor();
  const finishWrites = await slowWrites(page, "answers");
  await choose(page, 2300);
  await choose(page, 2000);
  await expect(verdict(page)).toContainText("What does it pay?");
  await finishWrites();
  await expect(verdict(page)).toHaveText(/^Wrong/);
  await page.reload();
  await expect(verdict(page)).toHaveText(/^Wrong.*You said 2,300/);
});

test("a daily problem whose mark another release gave is passed over, never graded against it", async ({ page }) => {
  const day = Date.UTC(2030, 2, 14) / DAY;
  const daily = `${SCORING}&set=daily&date=2030-03-14`;
  await page.goto(daily);
  await choose(page, 2300);
  await expect(verdict(page)).toHaveText(/^Wrong/);
  const id = `daily ${day} scoring`;
  const { version, value } = (await shelfOf(page, "answers"))[id];
  for (const changes of [{ right: true }, { given: undefined }]) {
    await putOnShelf(page, "answers", { [id]: { version, value: { ...value, ...changes } } });
    await page.goto(daily);
    await expect(page.locator(`[data-drill="${haisai.dailySet(day)[0].drill}"] [data-answer]`).first()).toBeVisible();
    await expect(page.locator(".daily-marks [data-right]")).toHaveCount(1);
  }
});

test("a link's own rules show and count, and a worker that fails is tried again", async ({ page }) => {
  await page.route("**/worker-*.js", (route) => route.abort());
  await page.goto(`${SCORING}&dora=8p&rules=m-league`);
  await expect(page.locator(".circumstances")).toHaveText("M.League rules");
  await expect(verdict(page)).toContainText("4 han 30 fu is a mangan");
  await choose(page, 8000);
  await button(page, "Next").click();
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await expect(verdict(page)).toHaveText(/^Right/);
  await page.unrouteAll();
  await button(page, "Try again").click();
  await expect(verdict(page)).toContainText("nothing is rounded up");
});
