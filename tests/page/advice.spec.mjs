// The Hand view leads with the adviser. Its figures change as it is fitted, so each is asked of the package.
import { haisai, loadCore } from "../../web/client/module.ts";
import { button, clipboardText, expect, expectAccessible, PHONE, test } from "./fixtures.mjs";
import {
  addTo,
  adviceRows,
  expectAdvice,
  facts,
  follow,
  handField,
  paste,
  pick,
  query,
  settled,
  sortBy,
  verdict,
} from "./hand-support.mjs";

test.beforeAll(() => loadCore("hand", "advice"));

const BARE = "340m2346899p3347s";
const headline = (page) => page.locator(".advised-move");
const reason = (page) => page.locator("#verdict .reason");
const turn = (page) => page.locator('[data-fact="turn"]');

test("a bare hand is advised on stated defaults, which can be changed", async ({ page }) => {
  await page.goto(`?q=${BARE}`);
  const rows = haisai.advise(BARE);
  await expect(headline(page)).toHaveText(`Discard ${rows[0].move.tile}`);
  await expect(verdict(page)).toHaveText(/^1-shanten/);
  await expect(page.locator("#verdict > .tile, [data-advised] .tile")).toHaveClass(
    Array(2).fill(RegExp(`face-${rows[0].move.tile}`)),
  );
  await expect(page.locator(".assumed")).toContainText(
    `turn 7 with ${haisai.assumedTilesLeft(BARE)} tiles in the wall, level scores`,
  );
  await expect(page.getByRole("slider").or(page.locator(".by-form"))).toHaveCount(0);
  await page.getByRole("button", { name: /more moves/ }).click();
  await expectAdvice(page, rows);

  // Another measure shows the same turn, and leaves no trace.
  await sortBy(page, "Solo value");
  await expect(page.getByRole("slider", { name: "Turn" })).toHaveValue("7");
  await sortBy(page, "Advice");
  expect(query(page)).toBe(`?q=${BARE}&back=1`);

  await button(page, "Change").click();
  await page.getByRole("slider", { name: "Turn" }).fill("15");
  await expect(turn(page)).toHaveText("turn 15");
  await page.getByRole("spinbutton", { name: "West's score" }).fill("60000");
  const scores = { E: 25_000, S: 25_000, W: 60_000, N: 25_000 };
  await expectAdvice(page, haisai.advise({ hand: BARE, tilesLeft: 12, scores }));
  await expect(page.locator(".assumed")).toContainText("Assumed: no riichi or call against you.");

  await page.locator('[data-discard="7s"] .unfold').click();
  const detail = page.locator(".row-detail");
  await expect(detail.locator(".place-chances li")).toHaveCount(4);
  await expect(detail.getByRole("button", { name: "Draw 7 dots, 4 left (leads to a good wait)" })).toBeVisible();
  await expect(detail.locator('[data-figure="win"]')).toHaveText(/\d%$/);
  await button(page, "More ways to share").click();
  await button(page, "Copy the result as text").click();
  expect(await clipboardText(page)).toMatch(
    RegExp(`${await headline(page).textContent()} \\| .+\\nDiscard \\d[mps]: Win `),
  );

  // As it was released, a link to the solo value of a bare hand means its first turn.
  await follow(page, `?q=${BARE}&sort=value&detours=off`);
  await expect(turn(page)).toHaveText("turn 1 assumed");
});

test("riichi stands beside silence, a near tie says so, and a fold gives its reason", async ({ page }) => {
  const hand = "222567m345p33667s";
  await page.goto(`?q=${hand}&scores=25000_25000_25000_25000&sticks=0&open=riichi6s`);
  const { inRiichi, silent } = haisai.advise(hand).find(({ discard }) => discard === "6s").ron;
  const paid = [inRiichi, silent].map((points) => (100 * Math.round(points / 100)).toLocaleString("en"));
  await expect(page.locator("[data-side] dl > :first-child dd")).toHaveText(paid);
  await button(page, "Riichi with 6s and play on").click();
  expect(query(page)).toMatch(/sticks=1&scores=25000_24000_25000_25000&river=6s&riichi=0/);

  // Two guest winds are alike in every way.
  await follow(page, "?q=1378m2378p1288s34z");
  await expect(reason(page)).toHaveText(/^Too close to call: +is as good\./);
  await expect(reason(page).locator(".tile")).toHaveAttribute("data-tile", /[34]z/);
  await expect(adviceRows(page).nth(1)).toContainText("Toss-up");

  await follow(page, "?q=147m258p369s11234z&e-river=9m1p9p5z6z7z2m8m3z1s1z&e-riichi=10");
  await expect(reason(page)).toContainText(/[Aa]gainst the dealer's riichi/);
  await button(page, "日本語").click();
  await expect(reason(page)).toContainText("親のリーチに対し");
});

test("someone discards, and the page says whether to claim it", async ({ page }) => {
  await page.setViewportSize(PHONE);
  const hand = "23m406p789s33377z";
  await page.goto(`?q=${hand}&back=1`);
  await button(page, "Someone discards…").click();
  await pick(page, "9p");
  await expect(verdict(page)).toContainText("Pass You can't call or win on this tile.");
  await pick(page, "1m");
  await expect(reason(page)).toContainText("It completes the hand, but with no yaku.");
  await expectAdvice(page, haisai.advise({ hand, offer: { tile: "1m", from: "E" } }));
  await pick(page, "7z");
  await addTo(page, "Across");
  expect(query(page)).toBe(`?q=${hand}&offer=N7z&back=1`);
  await expectAdvice(page, haisai.advise({ hand, offer: { tile: "7z", from: "N" } }));
  await page.locator('[data-advice="pon-7z-7z"] .unfold').click();
  await expect(page.locator(".row-detail")).toContainText(/[Pp]on/);
  await expectAccessible(page);
  await button(page, "Undo").click();
  await expect(facts(page)).toContainText("East discards");
  await button(page, "Remove").click();
  await expect(button(page, "Someone discards…")).toBeVisible();

  // In a river that is entered, one offer takes the place of the last.
  await follow(page, "?q=23m406p789s55577z&dora=7z&n-river=9m");
  await pick(page, "2p 4m");
  expect(query(page)).toBe("?q=23m406p789s55577z&dora=7z&offer=N4m&n-river=94m");
  await expect(headline(page)).toHaveText("Ron");
  // With a draw the picker is the hand's again, and stays so.
  await button(page, "Draw at random").click();
  await expect(page.getByRole("radio", { name: "Hand", exact: true })).toBeChecked();
  await button(page, "Undo").click();
  await expect(headline(page)).toHaveText("Ron");
  await expect(page.getByRole("radio", { name: "Hand", exact: true })).toBeChecked();
});

test("a player with three calls in one suit is read, though not in riichi", async ({ page }) => {
  const position = {
    hand: "23469m346p1267s11z",
    opponents: [{ seat: "N", river: "19m28s4m5z", calls: "[123p][555p][777z]" }],
  };
  await page.goto(`?q=${position.hand}&n-river=19m28s4m5z&n-calls=123p-555p-777z&sort=danger&map=N`);
  const { tenpai, points, flush, tiles } = haisai.threats(position).find(({ seat }) => seat === "N");
  const north = page.locator('.opponents [data-seat="N"]');
  await expect(north.locator("dt")).toHaveText(["Tenpai", "Cost", "Pin flush"]);
  const shown = (await north.locator("dd").allTextContents()).map((text) => Number(text.replace(/[^\d.]/g, "")));
  expect(shown[0]).toBeCloseTo(100 * tenpai, -0.31);
  expect(shown[1]).toBeCloseTo(points, -2.01);
  expect(shown[2]).toBeCloseTo(100 * flush, -0.31);
  const danger = `${(100 * tiles.find(({ tile }) => tile === "6p").chance).toFixed(1)}%`;
  await expect(page.locator('[data-discard="6p"]')).toContainText(`North: no suji ${danger}`);
  await expect(page.locator('[data-map="6p"]')).toHaveText(danger);
  await expect(north.locator(".tile")).toHaveCount(6 + 9);
});

for (const viewport of [
  { width: 320, height: 640 },
  { width: 1280, height: 800 },
]) {
  test(`at ${viewport.width} px nothing moves when the advice arrives`, async ({ page }) => {
    await page.setViewportSize(viewport);
    let release;
    const late = new Promise((resolve) => {
      release = resolve;
    });
    await page.route("**/worker-*.js", (route) => late.then(() => route.continue()));
    await page.goto(`?q=${BARE}&w-river=1z9p6m4s&w-riichi=3`);
    await expect(verdict(page)).toHaveText(/^1-shanten.*The widest discard: 7s/);
    await page.locator(".opponents").waitFor();
    const inSight = () =>
      page
        .locator(".felt, .facts li, #verdict .standing strong, #verdict > .tile, .toolbar, .picker, .card:not(.moves)")
        .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    const before = await inSight();
    release();
    await expect(adviceRows(page).first()).toBeVisible();
    const after = await inSight();
    const wasInSight = (_, place) => before[place].top < viewport.height;
    expect(after.filter(wasInSight)).toEqual(before.filter(wasInSight));
  });
}

test("without the adviser the hand is still answered, and the adviser is tried again", async ({ page }) => {
  await page.route("**/worker-*.js", (route) => route.abort());
  await page.goto(`?q=${BARE}`);
  await expect(page.getByRole("alert")).toContainText("could not be loaded. Check the connection.");
  await expect(verdict(page)).toHaveText(/^1-shanten widest after discarding/);
  await expect(page.locator("[data-moves=discards] .move-row").first()).toHaveAttribute("data-discard", "7s");
  await page.unrouteAll();
  await button(page, "Try again").click();
  await expect(headline(page)).toHaveText(/^Discard/);
  await expect(page.getByRole("alert")).toHaveCount(0);

  await page.route("**/details-*.js", (route) => route.abort());
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("The rest of this page could not be loaded.");
  await expect(verdict(page)).toHaveText(/^1-shanten.*Discard/);
});

test("quick edits leave the adviser no queue, and Undo has its advice at once", async ({ page }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    window.asked = [];
    Worker.prototype.postMessage = function (message, ...rest) {
      const [name, args] = message.argumentList.map(({ value }) => value);
      const send = () => postMessage.call(this, message, ...rest);
      if (name === "advise" && window.asked.push(args[0].dora) === 2) window.release = send;
      else send();
    };
  });
  await page.goto(`?q=${BARE}&dora=1z`);
  await expect(headline(page)).toHaveText(/^Discard/);
  for (const dora of ["2z", "3z", "4z", "5z"]) {
    await follow(page, `?q=${BARE}&dora=${dora}`);
    await expect(verdict(page)).toHaveText(/^1-shanten.*The widest discard/);
    await page.waitForFunction(() => window.release);
    // The question is put only once the page has been painted.
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 50))));
  }
  await page.evaluate(() => window.release());
  await expect(headline(page)).toHaveText(/^Discard/);
  await follow(page, `?q=${BARE}&dora=1z`);
  await expect(headline(page)).toHaveText(/^Discard/);
  expect(await page.evaluate(() => window.asked)).toEqual(["1z", "2z", "5z"]);
});

test("a pasted log goes to Review, even over a half-typed hand, and Back returns", async ({ page }) => {
  const log = '{"type":"start_game"}\n{"type":"end_game"}';
  await page.goto("?q=123m");
  await settled(page);
  await handField(page).press("End");
  await handField(page).pressSequentially("45p");
  await paste(page, log, { selectAll: false });
  await expect(page.getByRole("link", { name: "Review", exact: true })).toHaveAttribute("aria-current", "page");
  await page.goBack();
  await expect(handField(page)).toHaveValue("123m45p");
  await handField(page).fill("https://tenhou.net/0/?log=2020010100gm-00a9-0000-00000000");
  await expect(page).toHaveURL(/view=review/);
});

test("a discard that breaks tenpai is not shown as keeping it", async ({ page }) => {
  await page.goto("?q=123456p89m555p77z1p&dora=3s&w-river=3z642p9s77z3m8p&w-riichi=8");
  await expect(reason(page)).toContainText("1-shanten");
  await expect(verdict(page)).toHaveText(/^Tenpai until now/);
});
