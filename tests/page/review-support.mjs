import { mjlogOf } from "../api/mjlog.mjs";
import { ownGame } from "../api/own-games.mjs";
import { haisai } from "../api/support.mjs";
import { expect } from "./fixtures.mjs";

export { haisai };

/** Its players count tiles and never fold, so any adviser finds mistakes in it. */
export const GAME = ownGame(haisai, 4, { length: "east" });
export const NAMES = GAME.events[0].names;

export const WRITERS = {
  "game.xml": (game) => mjlogOf(haisai, game),
  "game.json": (game) => haisai.writeLog(game, "tenhou-json"),
  "game.mjson": (game) => haisai.writeLog(game, "mjai"),
};

export const fileOf = (name, content) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
export const mjaiFile = (name, { events }) => fileOf(name, events.map((event) => JSON.stringify(event)).join("\n"));
export const choose = (page, ...files) => page.setInputFiles('input[type="file"]', files);
export const paramOf = (page, name) => new URL(page.url()).searchParams.get(name);

export const summaryOf = (game, player) => haisai.summarizeReview(haisai.review(game, player));

/** A cost is in thousandths of the goal's pay: "−0.42 pt", "−1.3 pt". */
export const lost = (cost) => `−${(cost / 1000).toFixed(cost < 995 ? 2 : cost < 99_500 ? 1 : 0)} pt`;

export const expectSummary = (page, { agreement, costPerGame }) =>
  expect(page.locator("#review-summary dd[data-figure]")).toHaveText([
    `${(100 * agreement).toFixed(0)}%`,
    lost(costPerGame),
  ]);

export const expectAt = (page, event) => expect(page.locator(".replay-table")).toHaveAttribute("data-at", `${event}`);
export const chosenPlayer = (page) => page.locator('.player-choice [aria-pressed="true"] bdi');

export async function paste(page, text) {
  await page.evaluate((given) => navigator.clipboard.writeText(given), text);
  await page.keyboard.press("ControlOrMeta+V");
}

/** Each move of the advice table with its figures, the folded ones too. */
export async function adviceOn(page) {
  await page.locator("[data-advice]").first().waitFor();
  for (const more of await page.locator('[data-moves=advice] .more[aria-expanded="false"]').all()) await more.click();
  const read = (rows) =>
    rows.map((row) => [
      row.dataset.advice,
      ...[...row.querySelectorAll("[data-column]")].map((cell) => cell.textContent),
    ]);
  return (await page.locator("[data-advice]").evaluateAll(read)).sort();
}

/** Counts the rounds that workers are asked to review, since the page was loaded. */
export async function countReviews(page) {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    window.roundsAsked = 0;
    Worker.prototype.postMessage = function (message, ...rest) {
      if (message.argumentList?.[0]?.value === "review") window.roundsAsked++;
      return post.call(this, message, ...rest);
    };
  });
  return () => page.evaluate(() => window.roundsAsked);
}

/** Rewrites the text of every item on a shelf, as another release would have left it. */
export const rewriteShelf = (page, shelf, pattern, replacement) =>
  page.evaluate(
    ([name, from, to]) =>
      new Promise((resolve) => {
        indexedDB.open(`haisai.${name}`).onsuccess = ({ target: { result: database } }) => {
          const transaction = database.transaction("items", "readwrite");
          transaction.oncomplete = () => resolve(database.close());
          transaction.objectStore("items").openCursor().onsuccess = ({ target: { result: cursor } }) => {
            cursor?.update(JSON.parse(JSON.stringify(cursor.value).replace(from, to)));
            cursor?.continue();
          };
        };
      }),
    [shelf, pattern, replacement],
  );
