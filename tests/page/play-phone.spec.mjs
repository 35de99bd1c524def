// The table on small screens: all of it in sight and in reach, and tiles that show who did what.
import { button, expect, expectAccessible, test } from "./fixtures.mjs";
import { doubleRon, offered, sevenChoices } from "./play-scripts.mjs";
import { crowdedRound, handTile, move, openSaved, ownRiver } from "./play-support.mjs";

const SCREENS = [
  [320, 568],
  [390, 750],
  [568, 320],
  [667, 320],
  [740, 340],
  [768, 1024],
  [1280, 800],
];

/** Runs in the page. */
function layoutFaults() {
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const nameOf = (part) => part.ariaLabel || part.textContent || part.className;
  const parts = shown(
    ".board-seat .tile, .own-hand .tile, .board-centre, .plate, .prompt > *, .chip, .wait, [data-hint]",
  );
  const boxes = parts.map((part) => ({ name: nameOf(part), box: part.getBoundingClientRect() }));
  const overlap = (a, b) =>
    Math.min(
      Math.min(a.right, b.right) - Math.max(a.left, b.left),
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
    );
  const isInReach = (control) => {
    if (control.closest(".game-aside")) control.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = control.getBoundingClientRect();
    return (
      (Math.min(width, height) >= 20 || control.matches(".term")) &&
      control.contains(document.elementFromPoint(x + width / 2, y + height / 2))
    );
  };
  const hasText = ({ childNodes }) =>
    [...childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  const { scrollWidth, scrollHeight } = document.documentElement;
  return [
    ...(scrollWidth > innerWidth || scrollHeight > innerHeight ? ["the page scrolls"] : []),
    ...boxes.flatMap(({ name, box }, place) => [
      ...(box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight
        ? [`${name} is outside`]
        : []),
      ...boxes.slice(0, place).flatMap((other) => (overlap(box, other.box) > 1.5 ? `${name} on ${other.name}` : [])),
    ]),
    ...shown(".game :is(a, button)").flatMap((each) => (isInReach(each) ? [] : `${nameOf(each)} is out of reach`)),
    ...shown(".game *")
      .filter((each) => hasText(each) && Number.parseFloat(getComputedStyle(each).fontSize) < 11)
      .map((each) => `${nameOf(each)} is too small`),
  ];
}

async function expectToFit(page) {
  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height });
    expect.soft(await page.evaluate(layoutFaults), `${width}×${height}`).toEqual([]);
  }
}

for (const locale of ["en-US", "ja-JP"]) {
  test.describe(locale, () => {
    test.use({ locale });
    test("a crowded round, and seven calls to choose from, fit each screen with the hint open", async ({ page }) => {
      for (const saved of [crowdedRound(), sevenChoices()]) {
        await openSaved(page, saved);
        await expectToFit(page);
        await page.keyboard.press("h");
        await expect(page.locator(".prompt [data-advised]")).toHaveCount(1);
        await expectToFit(page);
      }
      await expect(page.locator(".prompt button")).toHaveCount(8);
      await page.setViewportSize({ width: 320, height: 568 });
      await expectAccessible(page);
    });
  });
}

test("the rivers and the hand use the room, and the hint unfolds without taking it", async ({ page }) => {
  await openSaved(page, doubleRon());
  const riverTile = async () => (await ownRiver(page).first().boundingBox()).width;
  for (const [width, height, least] of [
    [390, 750, 28],
    [667, 320, 19],
  ]) {
    await page.setViewportSize({ width, height });
    const size = await riverTile();
    expect(size).toBeGreaterThan(least);
    expect((await page.locator("[data-own-tiles]").boundingBox()).width).toBeGreaterThan(0.8 * width);
    await button(page, "Hint").click();
    await expect(page.locator("[data-hint]")).toBeVisible();
    await expect(page.locator("[data-advice]").first()).toBeHidden();
    await page.locator("[data-hint]").click();
    await expect(page.locator("[data-advice]").first()).toBeInViewport();
    expect(await riverTile()).toBeCloseTo(size, 0);
    await button(page, "Close").click();
  }
});

test("the players have names, the turn shows, and the marks are explained without passing a call", async ({ page }) => {
  await openSaved(page, doubleRon());
  await expect(page.locator(".plate bdi")).toHaveText(["You", "Aoi", "Ren", "Hana"]);
  await expect(page.getByRole("group", { name: /to discard$/ })).toContainText("You");
  await openSaved(page, offered("19m19p30567s1234z", "4s"));
  await button(page, "Marks on tiles").click();
  await expect(page.getByRole("region", { name: "Marks on tiles" })).toContainText(/Grey.*Faint.*Ringed.*Yellow/);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("region", { name: "Marks on tiles" })).toBeHidden();
  await expect(move(page, "pass")).toBeVisible();
});

test("tiles fly from river to call and from hand to river, unless motion is reduced", async ({ page }) => {
  // Each flight is noted by the place where its tile first shows.
  await page.addInitScript(() => {
    const { animate } = Element.prototype;
    window.flights = [];
    Element.prototype.animate = function (...args) {
      const flight = animate.apply(this, args);
      const { x, y, width, height } = this.getBoundingClientRect();
      window.flights.push({ side: this.closest("[data-side]").dataset.side, x: x + width / 2, y: y + height / 2 });
      return flight;
    };
  });
  const expectFlight = async (place, side, { x, y, width, height }) => {
    const flight = await (await page.waitForFunction((index) => window.flights[index], place)).jsonValue();
    expect(flight.side).toBe(side);
    expect(Math.abs(flight.x - x - width / 2)).toBeLessThan(width / 2);
    expect(Math.abs(flight.y - y - height / 2)).toBeLessThan(height / 2);
  };
  const calling = offered("19m19p30567s1234z", "4s");
  await openSaved(page, calling);
  await move(page, "chi").first().click();
  await handTile(page, "9p").click();
  await expect(ownRiver(page)).toHaveCount(2);
  expect(await page.evaluate(() => window.flights)).toEqual([]);

  await openSaved(page, calling, { pace: "fast" });
  await expect(ownRiver(page)).toHaveCount(1);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const onOffer = await page.locator("[data-latest]").boundingBox();
  await move(page, "chi").first().click();
  await expectFlight(0, "self", onOffer);
  const held = await handTile(page, "9p").boundingBox();
  const theirHand = await page.locator("[data-side=right] .corner").boundingBox();
  await handTile(page, "9p").click();
  await expectFlight(1, "self", held);
  await expectFlight(2, "right", theirHand);
});
