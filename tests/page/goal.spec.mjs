// The goal and the last round, and reasons that can be read whole.

import { loadCore } from "../../web/client/module.ts";
import { positionParams } from "../../web/state/position-link.ts";
import { haisai } from "../api/support.mjs";
import { selfPlay } from "../support/reason_claims.mjs";
import { button, expect, expectAccessible, PHONE, test, unfold } from "./fixtures.mjs";
import { adviceRows, expectAdvice, facts, follow, query } from "./hand-support.mjs";

const HAND = "234m567p23678s99p1z";
const LAST_ROUND = { hand: HAND, round: "S", roundNumber: 4, scores: { E: 30_000, S: 21_000, W: 22_500, N: 26_500 } };
const LAST_ROUND_LINK = `?q=${HAND}&round=S&number=4&scores=30000_21000_22500_26500`;
const select = (page, name) => page.getByRole("combobox", { name: RegExp(`^${name}`) });

test("a goal is chosen once, orders the rows, travels in the link, and waits in Play", async ({ page, browser }) => {
  const rowsFor = (name) => haisai.advise(LAST_ROUND, { goal: haisai.readGoal(name) });
  await page.goto(`${LAST_ROUND_LINK}&back=1`);
  await unfold(page, "Goal");
  await select(page, "Goal").selectOption("tenhou");
  await select(page, "Room").selectOption("houou");
  await select(page, "Rank").selectOption("dan-8");
  await expectAdvice(page, rowsFor("houou-dan-8"));
  expect(query(page)).toContain("pay=houou-dan-8");
  await expect(facts(page)).toContainText("Houou room, 8 dan");

  const friend = await (await browser.newContext({ serviceWorkers: "block" })).newPage();
  await friend.goto(page.url());
  await expectAdvice(friend, rowsFor("houou-dan-8"));
  expect(await friend.evaluate(() => localStorage.getItem("haisai.goal"))).toBeNull();
  await friend.context().close();

  await select(page, "Goal").selectOption("own");
  const fourth = page.getByRole("textbox", { name: "4th" });
  await expect(fourth).toHaveValue("-150");
  await fourth.fill("much");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toBeVisible();
  await expect(fourth).toHaveValue("much");
  await fourth.fill("−６０");
  await page.keyboard.press("Enter");
  await expectAdvice(page, rowsFor("90_45_0_-60"));
  await page.goto("?view=play");
  await expect(page.getByRole("textbox", { name: "4th" })).toHaveValue("-60");
});

test("the last round says what each win must be worth, and is silent before it", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto(LAST_ROUND_LINK);
  await adviceRows(page).first().waitFor();
  const needs = haisai.requirements(LAST_ROUND);
  for (const from of ["E", "W", "N", undefined]) {
    const points = needs.filter((each) => each.from === from).map((each) => each.points.toLocaleString("en"));
    await expect(page.locator(`[data-from="${from ?? "tsumo"}"] b`)).toHaveText(points);
  }
  await expectAccessible(page);
  await follow(page, LAST_ROUND_LINK.replace("number=4", "number=2"));
  await expect(page.locator("[data-from]")).toHaveCount(0);
});

test("at 320 px no reason is cut off, in either language", async ({ page }) => {
  await loadCore("hand");
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto("./");
  // One position for each cause that leads in a game.
  const byCause = new Map();
  let seen = 0;
  for (const { position, rows } of selfPlay(haisai, 1)) {
    const [{ key, cause, measure }] = rows[0].reasons;
    byCause.set(`${key} ${cause ?? measure}`, position);
    if (++seen === 300) break;
  }
  expect(byCause.size).toBeGreaterThan(9);
  const overhang = (reason) => {
    const [text, felt] = [reason, reason.closest("#verdict")].map((each) => each.getBoundingClientRect());
    const hidden = Math.max(reason.scrollHeight - reason.clientHeight, reason.scrollWidth - reason.clientWidth);
    return Math.max(hidden, text.bottom - felt.bottom, text.right - innerWidth);
  };
  for (const switchTo of ["日本語", "English"]) {
    await button(page, switchTo).click();
    for (const [cause, position] of byCause) {
      const params = Object.entries(positionParams(position)).filter(([, value]) => value);
      await follow(page, `?${new URLSearchParams(params)}`);
      const [{ move }] = haisai.advise(position);
      await expect(adviceRows(page).first()).toHaveAttribute("data-advice", RegExp(`^${move.type}`));
      await expect(page.locator("#verdict")).not.toHaveAttribute("aria-busy", "true");
      for (const reason of await page.locator("#verdict .reason").all())
        expect(await reason.evaluate(overhang), cause).toBeLessThanOrEqual(2);
    }
  }
});
