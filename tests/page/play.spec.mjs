// Whole games, one with each way of playing.
import { siteFolder } from "../../tools/serve.mjs";
import { button, clipboardText, expect, expectAccessible, savedFile, test } from "./fixtures.mjs";
import { haisai, move, playToTheEnd, storedGame, tableState } from "./play-support.mjs";
import { expectSummary, summaryOf } from "./review-support.mjs";
import { staticHost } from "./static-host.mjs";

const figure = (text) => Number(text.replace("−", "-").replace(/[,%]/g, ""));

/** The screen's standings are the referee's for the saved events. */
async function expectStandings(page, id) {
  await expect.poll(async () => (await storedGame(page, id)).result).toBeDefined();
  const game = await storedGame(page, id);
  const { standings, scores, differences } = haisai.replay({ events: game.events, rules: game.rules });
  expect(differences).toEqual([]);
  const shown = (await page.locator("#standings tbody td").allTextContents()).map(figure);
  const byPlace = [...standings.keys()].sort((a, b) => standings[a].place - standings[b].place);
  expect(shown).toEqual(byPlace.flatMap((player) => [scores[player], expect.closeTo(standings[player].points, 1)]));
  expect(game.result).toEqual({ ...standings[game.player], ...haisai.roundCounts(game.events, game.player) });
  return game;
}

test("by mouse, on whatever control is there; then the log, the record, Review and deleting", async ({ page }) => {
  const id = "7_length.east";
  await page.goto("?view=play&seed=7&length=east&pace=instant");
  await expect(page.locator('[data-move="discard"]').first()).toBeVisible();
  const dealt = await tableState(page);
  await playToTheEnd(page, (types, step) =>
    page
      .locator("[data-move]")
      .nth((step * 5) % types.length)
      .click(),
  );
  const game = await expectStandings(page, id);
  expect(game.player).toBe(haisai.drawSeat(7));
  await expect(page.locator("#standings")).toContainText("Played without help.");
  await expect(page.locator(".plot svg path[stroke-width], .plot svg g[stroke-width]").first()).toBeAttached();
  await expectAccessible(page);

  // In the first round, each computer player's discard is the one that its own position alone gives.
  const firstRound = game.events.slice(
    0,
    game.events.findIndex(({ type }) => type === "end_kyoku"),
  );
  const discards = [...firstRound.entries()].filter(
    ([place, { type, actor }]) => type === "dahai" && actor !== game.player && firstRound[place - 1].type === "tsumo",
  );
  expect(discards.length).toBeGreaterThan(0);
  for (const [place, { actor, pai }] of discards) {
    const position = haisai.positionAt({ events: firstRound.slice(0, place), rules: game.rules }, actor);
    expect(haisai.computerMove(position, "strong")).toEqual({ type: "discard", tile: haisai.parse(pai).tiles[0] });
  }

  for (const format of ["mjai", "tenhou.net/6"]) {
    const log = haisai.readLog((await savedFile(page, button(page, `Save as ${format}`))).bytes);
    expect(haisai.replay(log).scores).toEqual(haisai.replay({ events: game.events, rules: game.rules }).scores);
    expect([log.events[0].id, haisai.gameIdentity(log)]).toEqual([
      game.player,
      haisai.gameIdentity({ events: game.events }),
    ]);
  }
  await expect(page.getByText("Mortal reviews only a hanchan")).toBeVisible();
  await button(page, "Copy a link to these walls").click();
  expect(new URL(await clipboardText(page)).search).toBe("?view=play&seed=7&length=east");

  await page.reload();
  await button(page, "Play these walls again").click();
  await expect(page.locator('[data-move="discard"]').first()).toBeVisible();
  expect(await tableState(page)).toEqual(dealt);

  await page.getByRole("link", { name: "Leave the table" }).click();
  const record = haisai.playerStatistics([game.result]);
  await expect(page.locator(".mean-place strong")).toHaveText(record.meanPlace.toFixed(2));
  expect((await page.locator(".rates dd").allTextContents()).map(figure)).toEqual(
    [record.winRate, record.dealInRate, record.riichiRate, record.callRate].map((rate) =>
      expect.closeTo(100 * rate, 0),
    ),
  );
  await expectAccessible(page);
  const listed = page.locator("#finished-games li");
  await listed.getByRole("link", { name: "Review", exact: true }).click();
  await expect(page).toHaveURL(new RegExp(`view=review&game=${id}`));
  await expect(page.locator("#review-summary")).toBeVisible();
  await page.goto("?view=play");
  await button(listed, "Delete").dblclick();
  await expect(listed).toHaveCount(1);
  await button(listed, "Delete").click();
  await button(listed, "Delete for good").click();
  await expect(listed).toHaveCount(0);
  await expect(page.getByRole("link", { name: "Continue" })).toHaveCount(1);
});

test.describe("on a small phone", () => {
  const viewport = { width: 320, height: 640 };
  test.use({ serviceWorkers: "allow", hasTouch: true, isMobile: true, viewport, locale: "ja-JP" });

  test("by touch and offline, from the start screen", async ({ page }) => {
    const host = await staticHost(siteFolder);
    await page.goto(`${host.url}?view=play&pace=instant`);
    await expect.poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
    host.close();
    await page.reload();
    await page.getByRole("radio", { name: "東風戦" }).tap();
    await page.getByRole("radio", { name: "初級" }).tap();
    await page.getByRole("combobox", { name: "ルール", exact: true }).selectOption("mahjong-soul");
    await page.evaluate(() => {
      crypto.getRandomValues = (numbers) => numbers.fill(11);
    });
    await button(page, "対局開始").tap();
    await expect(page).toHaveURL(/seed=11&level=casual&rules=mahjong-soul&length=east&pace=instant/);

    const tap = async (control) => {
      const { x, y, width, height } = await control.boundingBox();
      expect(x >= 0 && y >= 0 && x + width <= viewport.width && y + height <= viewport.height).toBe(true);
      await page.touchscreen.tap(x + width / 2, y + height / 2);
    };
    await playToTheEnd(page, async (types) => {
      const type = ["next", "win", "pon", "pass"].find((each) => types.includes(each));
      if (type) return tap(move(page, type).first());
      const tile = page.locator('[data-move="discard"]').last();
      await tap(tile);
      await expect(tile).toHaveClass(/lifted/);
      await tap(tile);
      await expect(page.locator(".lifted")).toHaveCount(0);
    });
    await expectStandings(page, "11_level.casual_rules.mahjong-soul_length.east");
    await expect(page.locator(".plot svg")).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
  });

  test("three players play to the standings, and the game is saved and reviewed", async ({ page }) => {
    const id = "5_rules.tenhou-3_length.east";
    await page.goto("?view=play&seed=5&rules=tenhou-3&length=east&pace=instant");
    await expect(page.locator(".board-seat")).toHaveCount(3);
    await playToTheEnd(page, async (types) => {
      const type = ["next", "win", "north", "pass"].find((each) => types.includes(each));
      // Any sooner, and it would be the second half of a double tap.
      if (type) return page.waitForTimeout(400).then(() => move(page, type).first().tap());
      const tile = page.locator('[data-move="discard"]').last();
      await tile.tap();
      await page.locator(".lifted").tap();
      await expect(page.locator(".lifted")).toHaveCount(0);
    });
    const { events, rules, player } = await expectStandings(page, id);
    expect(events).toContainEqual(expect.objectContaining({ type: "nukidora", actor: player }));
    await page.locator('#standings a[href*="view=review"]').tap();
    await expectSummary(page, summaryOf({ events, rules }, player));
    await page.locator(".costliest button").first().tap();
    await expect(page.locator(".replay-table .board-seat")).toHaveCount(3);
    await expectAccessible(page);
  });
});

test("by keyboard alone, and told to a screen reader", async ({ page }) => {
  await page.goto("?view=play&seed=3&length=east&level=regular&pace=instant");
  const focused = () => page.evaluate(() => document.activeElement.dataset.move);
  const heard = new Set();
  await playToTheEnd(page, async (types, step) => {
    for (const line of await page.getByRole("log").locator("p").allTextContents()) heard.add(line);
    if (types.includes("win")) return page.keyboard.press("w");
    if (types.includes("pass")) {
      expect(await focused()).toBeUndefined();
      return page.keyboard.press("Escape");
    }
    if (step % 3 === 0 && !types.includes("next")) await page.keyboard.press("ArrowLeft");
    // After a reload, the first key finds the table.
    if ((await page.locator(".game :focus").count()) === 0) await page.keyboard.press("ArrowLeft");
    expect(types).toContain(await focused());
    await page.keyboard.press("Enter");
  });
  await expectStandings(page, "3_level.regular_length.east");
  await expect(page.locator("#standings h2")).toBeFocused();
  for (const pattern of [/^East 1\. Dealer: .+ Dora indicator: /, /^You draw /, /^Ren: \d \w+\.$/, /Your points: /]) {
    expect([...heard]).toContainEqual(expect.stringMatching(pattern));
  }
});
