import { gzipSync } from "node:zlib";
import { ownGame, seenBy } from "../api/own-games.mjs";
import {
  button,
  clipboardText,
  DESKTOP,
  expect,
  expectAccessible,
  field,
  PHONE,
  savedFile,
  test,
  unfold,
} from "./fixtures.mjs";
import {
  adviceOn,
  choose,
  chosenPlayer,
  countReviews,
  expectAt,
  expectSummary,
  fileOf,
  GAME,
  haisai,
  lost,
  mjaiFile,
  NAMES,
  paramOf,
  paste,
  rewriteShelf,
  summaryOf,
  WRITERS,
} from "./review-support.mjs";
import { putOnShelf, shelfOf } from "./storage-support.mjs";

test.use({ viewport: DESKTOP });

const { rounds } = haisai.replay(GAME);
const withStart = ({ events, rules }, start) => ({ rules, events: [{ ...events[0], ...start }, ...events.slice(1)] });
const toList = (page) => page.getByRole("link", { name: "‹ Games" }).click();
const alert = (page) => page.getByRole("alert");

/** As an editor on Windows leaves it: with a byte order mark, CRLF and indentation. */
function savedAgain(name, text) {
  const indented = {
    "game.xml": () => text.replaceAll("><", ">\n  <"),
    "game.json": () => JSON.stringify(JSON.parse(text), null, 4),
    "game.mjson": () => text.replaceAll(/^/gm, "\t"),
  }[name]();
  return `\uFEFF${indented}\n`.replaceAll("\n", "\r\n");
}

for (const [place, [name, write]] of Object.entries(WRITERS).entries()) {
  test(`${name} opens, also saved again, and a costly decision has the same figures in the Hand view`, async ({
    page,
  }) => {
    const text = write(GAME);
    const summary = summaryOf(haisai.readLog(text), 0);
    await page.goto("?view=review");
    await choose(page, fileOf(name, name === "game.xml" ? gzipSync(text) : text));
    await expectSummary(page, summary);
    const id = paramOf(page, "game");
    await toList(page);
    await choose(page, fileOf(name, savedAgain(name, text)));
    await expectSummary(page, summary);
    expect(paramOf(page, "game")).toBe(id);

    await expect(page.locator(".costliest button > b")).toHaveText(summary.costliest.map(({ cost }) => lost(cost)));
    for (const costly of new Set([0, place])) {
      const { event, cost } = summary.costliest[costly];
      await page.locator(".costliest button").nth(costly).click();
      await expectAt(page, event);
      await expect(page.locator(".verdict-head [data-figure]")).toHaveText(lost(cost));
      await expect(page.locator(".verdict-head")).toBeInViewport();
      const rows = await adviceOn(page);
      const position = haisai.positionAt({ ...GAME, events: haisai.readLog(text).events.slice(0, event + 1) }, 0);
      expect(rows).toHaveLength(haisai.moves(position).length);
      await expect(page.locator("[data-advice] .badge", { hasText: /Played|Advised/ })).toHaveText([
        "Advised",
        "Played",
      ]);

      await button(page, "Copy link").click();
      const link = await clipboardText(page);
      expect(link).not.toMatch(/view=|game=/);
      await page.getByRole("link", { name: "Open in Hand" }).click();
      expect(page.url()).toBe(link);
      await expect(page.locator(".review")).toHaveCount(0);
      expect(await adviceOn(page)).toEqual(rows);
      await page.goBack();
      await expectAt(page, event);
    }
  });
}

test("the replay steps by each stride across the rounds, and a jump gives the table that stepping does", async ({
  page,
}) => {
  const judged = haisai.review(GAME, 2);
  const mistakes = judged.filter(({ kind }) => kind);
  await page.goto("?view=review");
  await choose(page, fileOf("game.mjson", WRITERS["game.mjson"](withStart(GAME, { id: 2 }))));
  await expect(chosenPlayer(page)).toHaveText(NAMES[2]);
  await page.locator("#review-summary").waitFor();
  const table = () =>
    page
      .locator(".replay-table .board *")
      .evaluateAll((all) => all.map((each) => [each.className, { ...each.dataset }, each.textContent]));
  const otherTiles = page.locator(".board-seat .holding > div > [data-tile]");

  await button(page, "Next decision").click();
  await expectAt(page, judged[0].event);
  await page.keyboard.press("Shift+ArrowRight");
  await expectAt(page, judged[1].event);
  await page.keyboard.press("]");
  await expectAt(page, rounds[1].firstEvent);
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator(".round-result")).toHaveAttribute("data-ending", rounds[0].ending);
  await button(page, "Next mistake").click();
  await expectAt(page, mistakes.find(({ round }) => round > 0).event);
  await page.keyboard.press("p");
  await expectAt(page, mistakes.findLast(({ round }) => round === 0).event);

  const goal = judged.filter(({ round }) => round === 1)[3];
  while (Number(paramOf(page, "at")) < goal.event) await page.keyboard.press("ArrowRight");
  await expectAt(page, goal.event);
  const stepped = await table();
  await page.reload();
  await expectAt(page, goal.event);
  expect(await table()).toEqual(stepped);
  await expect(otherTiles).toHaveCount(0);

  // The tile that a ron is on is among the true waits, with the chance that it was given.
  const won = GAME.events.findIndex(({ type, actor, target }) => type === "hora" && actor !== 2 && actor !== target);
  const before = { ...GAME, events: GAME.events.slice(0, won) };
  const truth = haisai.hindsight(before, 2).find(({ player }) => player === GAME.events[won].actor);
  await page.goto(`?view=review&game=${paramOf(page, "game")}&at=${won - 1}`);
  await page.getByRole("checkbox", { name: "Show all hands" }).check();
  await expect(otherTiles.first()).toBeVisible();
  const waits = page.locator(".hindsight tr", { hasText: NAMES[truth.player] }).locator("td").first().locator(".tile");
  expect(await waits.evaluateAll((tiles) => tiles.map((tile) => tile.dataset.tile))).toEqual(
    truth.waits.map(({ tile }) => tile),
  );
  await expectAccessible(page);

  // A chart leads to its round, and Back returns from there.
  const chart = page.locator(".review-course .plot").first();
  await chart.click({ position: { x: (await chart.boundingBox()).width - 12, y: 40 } });
  await expectAt(page, rounds.at(-1).firstEvent);
  await page.keyboard.press("]");
  await expect(page.locator(".round-result")).toBeVisible();
  await expect(button(page, "Next step")).toHaveAttribute("aria-disabled", "true");
  await page.goBack();
  await expectAt(page, won - 1);
});

test("a bad file or a link names its cause and leaves the game open, and a log's oddities are noted", async ({
  page,
}) => {
  const outside = [];
  page.on("request", (request) => /tenhou\.net|mahjongsoul/.test(request.url()) && outside.push(request.url()));
  const names = ['<img src=x onerror="x()">', "<b>b</b>", "", "&amp;"];
  const events = JSON.parse(`[${WRITERS["game.mjson"](withStart(GAME, { names })).trim().replaceAll("\n", ",")}]`);
  const win = events.findIndex(({ type }) => type === "hora");
  events[win].deltas[events[win].actor] += 77_700;
  await page.goto("?view=review");
  await choose(page, mjaiFile("<i>odd</i>.mjson", { events: events.slice(0, win + 2) }));
  await expect(page.locator(".player-choice bdi")).toHaveText([names[0], names[1], "Player 3", names[3]]);
  await expect(page.locator(".review-bar h2")).toHaveText("<i>odd</i>.mjson");
  await expect(page.locator(".log-notes")).toContainText("before the game does");
  await unfold(page, "The log differs from Haisai's referee in 1 place");
  const logged = events[win].deltas[events[win].actor].toLocaleString("en-US");
  await expect(page.locator(".log-notes")).toContainText(new RegExp(`the log says [^;]*${logged}`));
  await page.goto(`${page.url()}&at=999999`);
  await expect(page.locator(".result-points")).toContainText(`+${logged}`);
  await expect(page.locator(".moment .log-notes")).toContainText("the referee makes it");
  const address = page.url();

  for (const [file, cause] of [
    [fileOf("empty.xml", ""), "empty.xml: The file is empty."],
    [fileOf("logs.zip", "PK\x03\x04"), /logs.zip: .*ZIP/],
    [fileOf("big.json", Buffer.alloc(9 << 20)), "over 8 MB"],
    [mjaiFile("watched.mjson", { events: seenBy(GAME.events.slice(0, 6), -1) }), "hides every player's tiles"],
  ]) {
    await choose(page, file);
    await expect(alert(page)).toContainText(cause);
  }
  await paste(page, "https://game.mahjongsoul.com/?paipu=240131-0a1b2c3d-0000-4000-8000-000000000000_a1");
  await expect(alert(page)).toContainText("MajsoulPaipuConvert");
  await paste(page, "https://tenhou.net/0/?log=2024013112gm-00a9-0000-0a1b2c3d&tw=3");
  await expect(alert(page).getByRole("link")).toHaveAttribute(
    "href",
    "https://tenhou.net/0/log/?2024013112gm-00a9-0000-0a1b2c3d",
  );
  expect(page.url()).toBe(address);
  await expect(page.locator(".round-result")).toBeVisible();

  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], "dropped.xml"));
    return data;
  }, WRITERS["game.xml"](GAME));
  await page.dispatchEvent("body", "drop", { dataTransfer });
  await expect(page.locator(".review-bar h2")).toHaveText("dropped.xml");
  await expect(alert(page)).toHaveCount(0);
  expect(outside).toEqual([]);

  await choose(page, mjaiFile("bot.mjson", { events: seenBy(GAME.events, 1) }));
  await expect(page.locator(".player-choice button:enabled bdi")).toHaveText([NAMES[1]]);
  await page.getByRole("checkbox", { name: "Show all hands" }).check();
  await expect(page.locator(".hindsight td", { hasText: "Hidden" })).toHaveCount(3);

  await page.goto("?view=review&game=nothing");
  await expect(alert(page)).toContainText("isn't on this device");
});

test("a review can be stopped, is kept, and is made again only for another adviser", async ({ page }) => {
  const roundsAsked = await countReviews(page);
  const file = fileOf("game.json", WRITERS["game.json"](GAME));
  const summary = summaryOf(haisai.readLog(file.buffer), 0);
  await page.route("**/worker-*.js", () => {});
  await page.goto("?view=review");
  await choose(page, file);
  await expect(page.locator(".own-hand .tile")).toHaveCount(13);
  await button(page, "Stop").click();
  await expect(page.locator(".review-progress")).toContainText(`Stopped at 0 of ${summary.decisions}`);
  await expect(page.locator("#review-summary")).toHaveCount(0);
  await page.route("**/worker-*.js", (route) => route.abort());
  await button(page, "Continue").click();
  await expect(alert(page)).toContainText("could not be loaded");
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await button(page, "Try again").click();
  await expectSummary(page, summary);

  await page.reload();
  await expectSummary(page, summary);
  expect(await roundsAsked()).toBe(0);
  for (const shelf of ["reviews", "review-logs"]) await rewriteShelf(page, shelf, haisai.reviewVersion(), "earlier");
  await page.goto("?view=review");
  await expect(page.locator(".game-link")).toContainText("pt per 100");
  await page.locator(".game-link").click();
  await expectSummary(page, summary);
  expect(await roundsAsked()).toBe(rounds.length);

  await toList(page);
  await button(page, "Delete game.json").click();
  await button(page, "Undo").click();
  await expect(page.locator(".game-link")).toContainText(`${summary.errorRate.toFixed(1)}pt per 100`);
  await button(page, "Delete game.json").click();
  await expect(page.locator(".game-link")).toHaveCount(0);
  await page.goBack();
  await expect(alert(page)).toContainText("isn't on this device");

  await choose(page, file);
  await expectSummary(page, summary);
  await rewriteShelf(page, "reviews", '"version":2', '"version":99');
  await page.goto("?view=review");
  await expect(page.locator(".reviewed-games")).toContainText("A newer version");
  await choose(page, file);
  await expect(alert(page)).toContainText("A newer version");
});

test("several files give one summary of the player who is in them all, and a chosen name is remembered", async ({
  page,
}) => {
  const other = ownGame(haisai, 5, { length: "east" });
  const games = [GAME, withStart(other, { names: ["P", "Q", "R", NAMES[1]] })];
  const files = games.map((game, place) => fileOf(`${place}.mjson`, WRITERS["game.mjson"](game)));
  const sum = haisai.sumReviews([summaryOf(GAME, 1), summaryOf(other, 3)]);
  await page.goto("?view=review");
  await choose(page, files[0], fileOf("notes.txt", "hello"), files[1], { ...files[0], name: "copy.mjson" });
  await expectSummary(page, sum);
  await expect(alert(page)).toContainText("notes.txt: This is no game log");
  await expect(alert(page)).toContainText("copy.mjson: This is the same game");
  await expect(page.locator(".game-title bdi:first-child")).toHaveText([NAMES[1], NAMES[1]]);
  await expect(page.locator("#mistake-list li:nth-child(-n + 5) b[data-grade]")).toHaveText(
    sum.costliest.map(({ cost }) => lost(cost)),
  );
  await expectAccessible(page);

  await page.locator("#mistake-list li a").first().click();
  await expectAt(page, sum.costliest[0].event);
  await expect(chosenPlayer(page)).toHaveText(NAMES[1]);
  await page.goBack();
  await page.locator(".game-link", { hasText: NAMES[0] }).click();
  await page.locator(".player-choice button").nth(3).click();
  await expectSummary(page, summaryOf(GAME, 3));

  // Pasted into the Hand view, with the chosen name in another seat.
  await page.goto("?q=");
  await page.getByRole("textbox").first().focus();
  await paste(
    page,
    WRITERS["game.json"](withStart(ownGame(haisai, 6, { length: "east" }), { names: ["X", "Y", NAMES[3], "Z"] })),
  );
  await expect(chosenPlayer(page)).toHaveText(NAMES[3]);
  await toList(page);
  const listed = await page.locator(".game-link").count();
  await button(page, "Delete all").dblclick();
  await expect(page.locator(".game-link")).toHaveCount(listed);
  await button(page, `Delete ${listed} games`).click();
  await expect(page.locator(".reviewed-games")).toContainText(`Deleted ${listed} games.`);
  for (const name of ["Hand", "Review"]) await page.getByRole("link", { name, exact: true }).click();
  await button(page, "Undo").click();
  await expect(page.locator(".game-link")).toHaveCount(listed);
  await button(page, "Delete all").click();
  await button(page, `Delete ${listed} games`).click();
  await expect.poll(() => shelfOf(page, "review-logs")).toEqual({});
  await page.reload();
  await field(page, "Paste a log or a link").fill("not a log");
  await page.keyboard.press("Enter");
  await expect(alert(page)).toContainText("This is no game log");
  await expect(page.locator(".reviewed-games")).toHaveCount(0);
});

test("a game of Play is reviewed only as far as its finished rounds", async ({ page }) => {
  const finished = { ...GAME, events: GAME.events.slice(0, rounds[2].firstEvent) };
  const log = JSON.stringify(withStart(GAME, { id: 1 }).events.slice(0, rounds[2].firstEvent + 20));
  const help = { hints: 0, coached: 0, takeBacks: 0 };
  const saved = {
    seed: 4,
    wall: haisai.wallVersion(),
    rules: GAME.rules,
    level: "strong",
    player: 1,
    log,
    time: 0,
    help,
  };
  await page.goto("?view=review&game=played");
  await alert(page).waitFor();
  await putOnShelf(page, "games", { played: { version: 1, value: saved } });
  await page.reload();
  await expectSummary(page, summaryOf(finished, 1));
  await expect(page.locator(".round-buttons button")).toHaveCount(2);
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true, locale: "ja-JP" });

  test("the replay's buttons stay put, whatever calls the hand has", async ({ page }) => {
    const call = GAME.events.findIndex(({ type }) => type === "pon" || type === "chi");
    const discard = GAME.events.slice(0, call).findLastIndex(({ type }) => type === "dahai");
    await page.goto("?view=review");
    await choose(page, fileOf("game.mjson", WRITERS["game.mjson"](withStart(GAME, { id: GAME.events[call].actor }))));
    await page.locator("#review-summary").waitFor();
    await page.goto(`?view=review&game=${paramOf(page, "game")}&at=${discard}`);
    await expectAt(page, discard);
    const heightOfTable = async () => (await page.locator(".replay-table .board").boundingBox()).height;
    const closed = await heightOfTable();
    await page.keyboard.press("ArrowRight");
    await expect(page.locator(".replay-table [data-side=self] .call .tile")).toHaveCount(3);
    expect(await heightOfTable()).toBe(closed);
  });

  test("the sample is reviewed in Japanese, shared, added to Practice, and swiped through", async ({ page }) => {
    await page.goto("?view=review");
    await button(page, "サンプルで試す").tap();
    await expect(page.locator("#review-summary .costliest button")).toHaveCount(5);
    await expect(page.locator(".adviser-strength")).toContainText(haisai.adviserStrength().meanPlace.toFixed(2));
    await page.locator(".costliest button").first().tap();
    for (const part of [".replay-table .board", ".steppers", ".verdict-head"])
      await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);

    const picture = await savedFile(page, button(page, "画像を保存"));
    expect(picture.bytes.subarray(1, 4).toString()).toBe("PNG");
    await button(page, "練習に追加").tap();
    await button(page, "✓ 練習に追加済み").waitFor();
    const hand = new URLSearchParams(await page.getByRole("link", { name: "手牌画面で開く" }).getAttribute("href")).get(
      "q",
    );
    expect(picture.name).toBe(`haisai-${hand}.png`);
    await page.reload();
    await expect(button(page, "✓ 練習に追加済み")).toBeVisible();
    await expect(page.locator(".replay-table .board")).toBeInViewport();

    // Last, because Chromium may spend the next tap on stopping a swipe's fling.
    await page.locator(".replay-table .board").scrollIntoViewIfNeeded();
    const at = paramOf(page, "at");
    const session = await page.context().newCDPSession(page);
    const swipe = async (from, to) => {
      for (const [type, x] of [["touchStart", from], ["touchMove", (from + to) / 2], ["touchMove", to], ["touchEnd"]])
        await session.send("Input.dispatchTouchEvent", { type, touchPoints: x ? [{ x, y: 200 }] : [] });
    };
    await swipe(260, 100);
    await expect.poll(() => Number(paramOf(page, "at"))).toBeGreaterThan(Number(at));
    await swipe(100, 260);
    await expectAt(page, at);
  });
});
