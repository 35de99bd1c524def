// Rounds dealt by hand: each ending, each kind of move, and the help.
import { button, expect, expectAccessible, test } from "./fixtures.mjs";
import { doubleRon, firstDraw, lastDraw, nineTerminals, offered, robbedKan } from "./play-scripts.mjs";
import { haisai, handTile, move, openSaved, ownRiver, Script, savedGame, storedGame } from "./play-support.mjs";

const result = (page) => page.locator(".round-result");
const pointsMoved = (page) => page.locator(".result-points td").allTextContents();
const faces = (tiles) => tiles.evaluateAll((all) => all.map(({ dataset }) => dataset.tile).join(" "));
const moveTypes = (page) =>
  page.locator(".prompt [data-move]").evaluateAll((all) => all.map(({ dataset }) => dataset.move));
const waits = (page) => page.locator(".waits");

/** Tenpai on 1s and 4s, with pinfu. */
const PINFU = "123m456m789p23s99s";

test("a double ron that busts the player, a robbed kan, an abort and a draw", async ({ page }) => {
  const id = await openSaved(page, doubleRon({ scores: [3000, 30000, 35000, 32000], honba: 2 }));
  await expect(page.locator(".plate b")).toHaveText(["Riichi", "Riichi"]);
  await expect(page.locator(".river .sideways")).toHaveCount(2);
  await handTile(page, "6s").click();
  await expect(result(page).getByRole("heading", { level: 2 })).toHaveText("Double ron");
  const { events, rules } = await storedGame(page, id);
  const [{ wins, deltas }] = haisai.replay({ events, rules }).rounds;
  const hands = result(page).locator(".result-hand");
  await expect(hands.first()).toContainText(
    /Aoi ?won by ron from You.*Ippatsu.*Pinfu.*Tanyao.*Red fives.*Ura.*han 30 fu/,
  );
  for (const [place, { score, ura }] of wins.entries()) {
    await expect(hands.nth(place).locator("strong")).toHaveText(score.points.toLocaleString("en"));
    expect(await faces(hands.nth(place).locator(".tile-line .tile"))).toMatch(/^(\w\w ){13}6s$/);
    expect(await faces(hands.nth(place).locator(".result-indicators .tile"))).toBe(`4z ${ura[0]}`);
  }
  const figures = (await pointsMoved(page)).map((text) => Number(text.replace("−", "-").replace(",", "")));
  expect(figures).toEqual(
    [3000, 29000, 34000, 32000].flatMap((score, player) => [deltas[player], score + deltas[player]]),
  );
  await expectAccessible(page);
  await button(page, "See the table").click();
  expect(await faces(page.locator('.board-seat[data-side="right"] .holding .tile'))).toContain("0p 6p 7p");
  await move(page, "next").dblclick();
  await expect(page.locator("#standings")).toContainText(/You finished 4th.*Bust: You fell below zero/);

  await openSaved(page, robbedKan());
  await expect(page.locator('[data-side="self"] .call[aria-label*="from the right"] .tile').last()).toHaveClass(
    /sideways/,
  );
  await move(page, "kan").click();
  await expect(result(page)).toContainText(/Ron.*Ren ?won by ron from You.*Chankan/);

  await openSaved(page, nineTerminals());
  await move(page, "nine-terminals").click();
  await expect(result(page)).toContainText("Abortive draw: nine terminals and honours");
  await expect(result(page).locator(".tile")).toHaveCount(14);
  await move(page, "next").click();
  await expect(page.getByRole("img", { name: "1 honba" })).toBeVisible();

  const { saved, last } = lastDraw();
  await openSaved(page, saved);
  await handTile(page, last).click();
  await expect(result(page)).toContainText("Exhaustive draw");
  expect(await faces(result(page).locator("h3 .tile"))).toBe("1s 4s 7z");
  expect(await pointsMoved(page)).toEqual([
    "+1,500",
    "26,500",
    "−1,500",
    "23,500",
    "+1,500",
    "26,500",
    "−1,500",
    "23,500",
  ]);
});

test("calls are chosen by picture, passing is deliberate, and riichi can be cancelled", async ({ page }) => {
  const calling = offered("19m19p30567s1234z", "4s");
  const id = await openSaved(page, calling);
  const pictures = await Promise.all((await move(page, "chi").all()).map((shape) => faces(shape.locator(".tile"))));
  expect(pictures.toSorted()).toEqual(["4s 0s 6s", "4s 3s 0s", "4s 3s 5s", "4s 5s 6s"]);
  await expect(page.locator(".own-hand [data-move]")).toHaveCount(0);
  await expect(page.locator('.board-seat[data-side="left"] .latest .tile')).toHaveClass(/tsumogiri/);
  await page.mouse.click(20, 400);
  await handTile(page, "1m").click({ force: true });
  await move(page, "chi")
    .filter({ has: page.locator('[data-tile="0s"]') })
    .filter({ has: page.locator('[data-tile="6s"]') })
    .click();
  await expect(page.locator(".banner")).toHaveText("Chi");
  expect(await faces(page.locator("[data-side=self] .call .tile"))).toBe("4s 0s 6s");
  await expect(page.locator(".own-hand .apart")).toHaveCount(0);
  await expect(handTile(page, "7s")).not.toHaveAttribute("data-move");
  await expect.poll(async () => (await storedGame(page, id)).events.at(-1).type).toBe("chi");

  for (const pass of [() => page.keyboard.press("Escape"), () => page.mouse.click(20, 400, { button: "right" })]) {
    await openSaved(page, calling);
    await pass();
    await expect(page.locator(".own-hand .apart")).toHaveAttribute("data-move", "discard");
  }

  await openSaved(page, offered(PINFU, "4s"));
  expect(await moveTypes(page)).toEqual(["win", "chi", "pass"]);
  await page.keyboard.press("Escape");
  await expect(page.getByText("This gives up a win.")).toBeVisible();
  await page.keyboard.press("Escape");
  await move(page, "pass").dblclick();
  await expect(move(page, "win")).toBeVisible();
  await button(page, "Pass anyway").click();
  await expect(waits(page)).toContainText("Furiten 4s passed: no ron until you discard.");

  await openSaved(page, savedGame(firstDraw("123m456m789p234s9s", "5z").events));
  await move(page, "riichi").click();
  expect(await faces(page.locator('.own-hand .lit[data-move="riichi"] .tile'))).toBe("9s 5z");
  await expect(page.locator(".own-hand [data-move]")).toHaveCount(2);
  await page.keyboard.press("Escape");
  await expect(page.locator('[data-move="discard"]')).toHaveCount(14);
  await page.keyboard.press("r");
  await button(page, "Auto discard").click();
  await handTile(page, "5z").hover();
  await expect(waits(page)).toHaveText("After White3 left");
  await handTile(page, "5z").click();
  await expect(ownRiver(page).first()).toHaveClass(/sideways/);
  await expect(page.locator('[data-side="self"] .plate')).toContainText("Riichi");

  await openSaved(page, savedGame(firstDraw("147m147p147s1235z", "9m").events));
  await expect(page.getByText("Your turn. Click a tile to discard it.")).toBeVisible();
  await handTile(page, "9m").dblclick({ delay: 60 });
  await expect(page.locator("[data-move]").first()).toBeVisible();
  await expect(ownRiver(page)).toHaveCount(1);
});

test("the waits, furiten and a missing yaku are explained; the hint and the coach are counted", async ({ page }) => {
  await openSaved(
    page,
    savedGame(
      new Script([PINFU, "258m258p258s1235z", "369m369p369s1267z", "147m147p147s1236z"])
        .draw(0, "4s")
        .discard(0, "4s", true)
        .turn(1, "7z")
        .turn(2, "7z")
        .turn(3, "7z")
        .draw(0, "5z").events,
    ),
  );
  await expect(waits(page)).toHaveText("Waits4 left3 leftFuriten No ron: 4s is in your river.");

  await openSaved(page, offered("123m456m789p13s99s", "2s"));
  expect(await moveTypes(page)).toEqual(["chi", "pass"]);
  await expect(waits(page)).toContainText("tsumo onlyNo ron on 2s: complete, but no yaku.");

  const open = new Script(["123m456m99p13s99s1z", "258m258p258s1235z", "369m368p368s1267z", "147m147p147s1236z"]);
  open
    .turn(0, "7z")
    .turn(1, "9p")
    .pon(0, 1, "9p")
    .discard(0, "1z")
    .turn(1, "7z")
    .turn(2, "7z")
    .turn(3, "6z")
    .draw(0, "2s");
  await openSaved(page, savedGame(open.events));
  await expect(waits(page)).toContainText("no yakuComplete, but a win needs a yaku.");

  // Any player would keep a thirteen-sided wait for a yakuman, and in this round nobody can lose much.
  const orphans = firstDraw("19m19p19s1234567z", "4p", { bakaze: "S", kyoku: 4, scores: [10000, 20000, 20000, 50000] });
  const id = await openSaved(page, savedGame(orphans.events, { rules: { abortiveDraws: false } }));
  const rows = haisai.advise(haisai.positionAt({ events: orphans.events, rules: { abortiveDraws: false } }, 0));
  await button(page, "Hint").click();
  await expect(page.locator("[data-advice]").first()).toHaveAttribute(
    "data-advice",
    `${rows[0].move.type}-${rows[0].move.tile}`,
  );
  expect(await faces(page.locator(".own-hand .advised .tile"))).toBe(rows[0].move.tile);
  await expectAccessible(page);
  await button(page, "Settings").click();
  await page.getByRole("checkbox", { name: "Coach" }).check();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  const worst = rows.findLast((row) => row.move.type === "discard").move;
  const blunder = async () => {
    await handTile(page, worst.tile).click();
    await expect(page.getByRole("alert")).toContainText(/^Better by [\d.]+ pt: Discard 4p/);
    await expect(ownRiver(page)).toHaveCount(1);
  };
  await blunder();
  await button(page, "Take it back").click();
  await expect(ownRiver(page)).toHaveCount(0);
  expect((await storedGame(page, id)).events).toEqual(orphans.events);
  await blunder();
  await button(page, "Play on").click();
  await expect.poll(async () => (await storedGame(page, id)).events.length).toBeGreaterThan(orphans.events.length);
  const { help } = await storedGame(page, id);
  expect(help).toEqual({ hints: 1, coached: 2, takeBacks: 1 });

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await openSaved(page, { ...doubleRon({ scores: [3000, 30000, 35000, 32000] }), help });
  await handTile(page, "6s").click();
  await move(page, "next").click();
  await expect(page.locator("#standings")).toContainText(
    "Played with help: 1 hint, the coach on for 2 moves, 1 taken back.",
  );
});

test("the switches, the pace, the banners and the sound", async ({ page }) => {
  await page.addInitScript(() => {
    window.tones = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (...args) {
      window.tones++;
      start.apply(this, args);
    };
  });
  await openSaved(page, offered("19m19p30567s1234z", "4s"));
  await button(page, "No calls").click();
  await expect(page.locator(".own-hand .apart")).toHaveAttribute("data-move", "discard");
  await openSaved(page, offered(PINFU, "4s"));
  expect(await moveTypes(page)).toContain("win");
  await button(page, "Auto win").click();
  await expect(result(page)).toContainText(/Ron.*You ?won by ron from Hana.*Pinfu/);
  expect(await page.evaluate(() => window.tones)).toBe(0);

  // In riichi, with nothing left to decide, the round plays itself out.
  await openSaved(page, savedGame(firstDraw(PINFU, "5z").events));
  await move(page, "riichi").click();
  await handTile(page, "5z").click();
  await expect(result(page)).toBeVisible();

  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install();
  const id = await openSaved(page, doubleRon(), { pace: "slow" });
  await button(page, "Settings").click();
  await page.getByRole("checkbox", { name: "Sound" }).check();
  await page.keyboard.press("Escape");
  await page.clock.pauseAt(Date.now() + 600_000);
  await handTile(page, "6s").click();
  await expect(ownRiver(page)).toHaveCount(2);
  // All is worked out and saved by now, and only the clock holds it back.
  await expect.poll(async () => (await storedGame(page, id)).events.at(-1).type).toBe("end_kyoku");
  await expect(page.locator(".banner")).toHaveCount(0);
  const tones = await page.evaluate(() => window.tones);
  await page.clock.runFor(1000);
  await expect(page.locator(".banner")).toHaveText(["Ron", "Ron"]);
  expect(await page.evaluate(() => window.tones)).toBeGreaterThan(tones);
  await expect(page.locator(".banner").first()).toHaveCSS("animation-name", /^banner/);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(page.locator(".banner").first()).toHaveCSS("animation-name", "none");
  await expect(result(page)).toHaveCount(0);
  await page.clock.runFor(3000);
  await expect(result(page)).toBeVisible();
});
