// A large library in Chromium, on a profile on disk: importing, listing and exporting it. GAMES sets its size.
import { appendFileSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { serve } from "../../tools/serve.mjs";
import { chromium as findChromium } from "../../tools/setup/browser.mjs";
import { ownGame } from "../api/own-games.mjs";
import { duration, haisai } from "./harness.mjs";
import { manyGames } from "./many-games.mjs";

const GAMES = Number(process.env.GAMES ?? 2000);
const ANSWERS = 20_000;
const folder = mkdtempSync(join(tmpdir(), "haisai-storage-"));
const megabytes = (path) => `${(statSync(path).size / 1e6).toFixed(1)} MB`;

/** In the file of version 1. Only their size matters, so every game has the judgements of one. */
function writeReviews(path) {
  const game = ownGame(haisai, 0);
  const judged = haisai.review(game, 0);
  const results = (result) => ({ 0: { adviser: `${haisai.reviewVersion()} placement`, result } });
  const summaries = results({
    record: haisai.gameRecord(game, 0, judged),
    mistakes: judged.filter(({ kind }) => kind),
  });
  const decisions = results(judged);
  const entry = {
    origin: "file",
    names: [..."ABCD"],
    players: [0, 1, 2, 3],
    player: 0,
    places: [1, 2, 3, 4],
    summaries,
  };
  const { rules } = haisai.rulePresets()[0];
  const ids = Array.from({ length: GAMES }, (_, place) => place);
  const item = (id, value) => `${id > 0 ? "," : ""}"${id}":${JSON.stringify({ version: 1, value })}`;
  const entries = ids.map((id) => item(id, { ...entry, fileName: `${id}.json`, time: id })).join("");
  writeFileSync(
    path,
    `{"format":"haisai-backup","version":1,"settings":{},"shelves":{"reviews":{${entries}},"review-logs":{`,
  );
  const source = manyGames();
  for (const id of ids) appendFileSync(path, item(id, { log: source.next().value, rules, source: {}, decisions }));
  appendFileSync(path, "}}}");
}

function writeAnswers(path) {
  const answer = (place) => ({ day: 20_000 + (place >> 5), time: place, drill: "waits", right: place % 3 > 0 });
  const answers = Array.from({ length: ANSWERS }, (_, place) => [place, { version: 1, value: answer(place) }]);
  const shelves = { answers: Object.fromEntries(answers) };
  writeFileSync(path, JSON.stringify({ format: "haisai-backup", version: 1, settings: {}, shelves }));
}

async function timed(work) {
  const start = performance.now();
  await work();
  return duration((performance.now() - start) / 1000);
}

const site = await serve(0);

async function onNewDevice(work) {
  const options = { executablePath: await findChromium(), baseURL: site.url, locale: "en", serviceWorkers: "block" };
  const context = await chromium.launchPersistentContext(mkdtempSync(join(folder, "profile-")), options);
  context.setDefaultTimeout(0);
  await work(context.pages()[0]).finally(() => context.close());
}

async function imports(page, what, path) {
  await page.goto("?view=practice");
  await page.locator("#import-report").waitFor({ state: "attached" });
  const report = page.locator("#import-report", { hasText: /Imported|Nothing/ });
  const time = await timed(() => page.setInputFiles("input[type=file]", path).then(() => report.waitFor()));
  console.log(`Importing ${what}, ${megabytes(path)}: ${time}. ${await report.textContent()}`);
}

const [answers, older, newer] = ["answers.json", "older.json", "newer.gz"].map((name) => join(folder, name));
writeAnswers(answers);
writeReviews(older);
await onNewDevice((page) => imports(page, `${ANSWERS} answers`, answers));
await onNewDevice(async (page) => {
  await imports(page, `${GAMES} reviewed hanchan in version 1`, older);
  const saved = page.waitForEvent("download");
  const time = await timed(() =>
    page
      .getByRole("button", { name: "Export" })
      .click()
      .then(() => saved),
  );
  await (await saved).saveAs(newer);
  console.log(`Exporting them: ${time}, ${megabytes(newer)}`);
  const opening = (link, selector) => timed(() => page.goto(link).then(() => page.locator(selector).first().waitFor()));
  const figures = () => opening("?view=review&games=all", "#review-summary");
  console.log(`Filing them, which is done once: ${await figures()}`);
  console.log(`Loading the page with their list: ${await opening("?view=review", ".game-figures b")}`);
  console.log(`Loading the page with their figures: ${await figures()}`);
});
await onNewDevice((page) => imports(page, "that export", newer));
await site.close();
rmSync(folder, { recursive: true });
