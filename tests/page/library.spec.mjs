// Many games at once: the list, the progress, and the ways from a mistake to Practice and Play.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import Papa from "papaparse";
import { ownGame } from "../api/own-games.mjs";
import { button, expect, expectAccessible, PHONE, savedFile, test, unfold } from "./fixtures.mjs";
import { playToTheEnd } from "./play-support.mjs";
import { choose, expectSummary, fileOf, GAME, haisai, paramOf, summaryOf, WRITERS } from "./review-support.mjs";
import { shelfOf } from "./storage-support.mjs";

test.use({ viewport: PHONE });

const ME = "=SUM(1)";
const named = (game, names) => ({ ...game, events: game.events.with(0, { ...game.events[0], names }) });
const eastGame = (seed, players = 4) => ownGame(haisai, seed, { length: "east", players });
const GAMES = [named(GAME, [ME, "A", "B", "C"]), named(eastGame(5), ["D", "E", ME, "F"])];
const THREE = named(eastGame(1, 3), ["G", ME, "H"]);
const xmlOf = WRITERS["game.xml"];
const zipOf = (files) =>
  fileOf("logs.zip", zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)]))));
const LOGS = {
  "2030/2030031412gm-0001-0000-00000001.xml": xmlOf(GAMES[0]),
  "2030/2030040112gm-0001-0000-00000002.xml": xmlOf(GAMES[1]),
};
const games = (page) => page.locator(".game-link");
const sheetOf = async (page, name) =>
  Papa.parse((await savedFile(page, button(page, name))).bytes.toString(), { header: true, skipEmptyLines: true }).data;

test("a ZIP gives the player's progress, names its bad file, and goes on to CSV and Practice", async ({ page }) => {
  await page.goto("?view=review");
  await choose(page, zipOf({ ...LOGS, "notes.txt": "hello", "__MACOSX/._x.xml": "?", ".DS_Store": "?" }));
  const summaries = [summaryOf(GAMES[0], 0), summaryOf(GAMES[1], 2)];
  const sum = haisai.sumReviews(summaries);
  await expectSummary(page, sum);
  await expect(page.getByRole("alert").locator("p")).toHaveText([/^notes.txt: This is no game log/]);
  await expect(games(page)).toHaveText([/Apr 1, 2030.*with D, E, F/, /Mar 14, 2030.*with A, B, C/]);
  await expect(page.locator("#habit h2")).toHaveText(/^You .+: [\d.]+ pt a game\.$/);
  await expect(page.locator("#habit .costliest li")).toHaveCount(3);
  await expect(page.locator("#error-trend")).toContainText("Too few games");
  await expectAccessible(page);

  const rows = await sheetOf(page, "Games as CSV");
  expect(rows.map(({ played, player }) => [played, player])).toEqual([
    ["2030-04-01", `'${ME}`],
    ["2030-03-14", `'${ME}`],
  ]);
  for (const { result, errors, rest } of rows) expect(Number(errors) + Number(rest)).toBeCloseTo(Number(result), 3);
  const figures = await sheetOf(page, "Figures as CSV");
  expect(Number(figures.find(({ figure }) => figure === "errorRate").value)).toBeCloseTo(sum.errorRate, 3);

  const { mistakes } = sum.kinds.find(({ kind }) => kind === "push");
  await page.getByRole("combobox", { name: "Kind" }).selectOption("push");
  await button(page, `Practise these ${mistakes}`).dblclick();
  await expect(page.locator("[data-answer]").first()).toBeVisible();
  expect(Object.keys(await shelfOf(page, "missed"))).toHaveLength(mistakes);
});

test("a folder opens, a game counts once, filters last over a reload, and three never add to four", async ({
  page,
}, info) => {
  const folder = info.outputPath("logs");
  mkdirSync(join(folder, "2030"), { recursive: true });
  for (const [name, text] of Object.entries({ ...LOGS, "2030050112gm-0011-0000-00000003.xml": xmlOf(THREE) }))
    writeFileSync(join(folder, name), text);
  await page.goto("?view=review");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Open a folder…").click()]);
  await chooser.setFiles(folder);
  await expectSummary(page, summaryOf(THREE, 1));
  await expect(games(page)).toHaveText([/Three players/]);

  await choose(page, zipOf(LOGS));
  await expect(games(page)).toHaveCount(2);
  await page.goto("?view=review");
  await expect(games(page)).toHaveCount(3);
  await unfold(page, "Filter");
  await page.getByLabel("From", { exact: true }).fill("2030-04-01");
  await page.getByRole("combobox", { name: /^Players/ }).selectOption("4");
  await page.reload();
  await expect(games(page)).toHaveText([/Apr 1, 2030/]);
  await expect(page.locator("summary", { hasText: "Filter" })).toContainText("from 2030-04-01 · Four players");
});

test("a reading that a reload cuts off goes on, and a ZIP that unpacks too far is refused", async ({ page }) => {
  await page.route("**/worker-*.js", () => {});
  await page.addInitScript(() => {
    const { arrayBuffer } = File.prototype;
    File.prototype.arrayBuffer = function () {
      // The first reading puts it in the inbox.
      const isBeingRead = this.wasStashed;
      this.wasStashed = true;
      return this.name.endsWith("2.xml") && isBeingRead ? new Promise(() => {}) : arrayBuffer.call(this);
    };
  });
  await page.goto("?view=review");
  await choose(page, zipOf(LOGS));
  await expect(page.getByRole("status").filter({ hasText: "2 of 2" })).toBeVisible();
  await page.reload();
  await expect(page.locator("#waiting-files")).toContainText("1 file waits");
  await button(page, "Go on").click();
  await expect.poll(() => paramOf(page, "game")).toBeTruthy();
  await page.goto("?view=review");
  await expect(games(page)).toHaveCount(2);
  await expect(page.locator("#waiting-files")).toHaveCount(0);

  // The directory's entry gives the unpacked size 24 bytes in.
  const noise = Uint8Array.from({ length: 500_000 }, (_, place) => 1e6 * Math.sin(place));
  const huge = fileOf("logs.zip", zipSync({ "a.xml": noise }));
  huge.buffer.writeUInt32LE(301e6, huge.buffer.lastIndexOf("PK\x01\x02") + 24);
  await choose(page, huge);
  await expect(page.getByRole("alert")).toContainText("300 MB");
  await expect(games(page)).toHaveCount(2);
});

test("a decision is played on from, and that game is not among the player's own", async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem("haisai.play-pace", "instant"));
  await page.goto("?view=review");
  await choose(page, fileOf("game.xml", xmlOf(GAME)));
  await page.locator("#review-summary .costliest button").first().click();
  const hand = () =>
    page
      .locator(".own-hand")
      .last()
      .locator("[data-tile]")
      .evaluateAll((all) => all.map(({ dataset }) => dataset.tile).sort());
  const { event } = summaryOf(GAME, 0).costliest[0];
  const { tiles } = haisai.parse(haisai.positionAt({ ...GAME, events: GAME.events.slice(0, event + 1) }, 0).hand);
  await button(page, "Play on from here").click();
  await page.locator("[data-move]").first().waitFor();
  expect(await hand()).toEqual(tiles.toSorted());
  await playToTheEnd(page, () => page.locator("[data-move]").last().click(), { reloadAt: 1 });
  await page.goto("?view=play");
  await expect(page.locator("#play-record")).toBeVisible();
  await expect(page.locator(".mean-place")).toHaveCount(0);
});
