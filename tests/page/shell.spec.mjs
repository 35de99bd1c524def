import { expect, expectAccessible, test } from "./fixtures.mjs";

/** Each view's tab, and something that it shows once it is up. */
const VIEWS = {
  play: ["Play", "text=Start a game"],
  review: ["Review", "text=Try a sample"],
  practice: ["Practice", ".daily"],
  tenhou: ["Tenhou odds", ".headline"],
  utakaze: ["Utakaze", "#advice"],
  hand: ["Hand", "#verdict"],
};

test("at 320 px every view is one tap from every other, and axe finds nothing in it", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("");
  await expect(page.locator("#verdict")).toBeVisible();
  const header = page.getByRole("banner");
  for (const [name, shown] of Object.values(VIEWS)) {
    const tab = header.getByRole("link", { name, exact: true });
    await expect(tab).toBeInViewport({ ratio: 1 });
    await tab.click();
    await expect(page.locator(shown).first()).toBeVisible();
    await expect(tab).toHaveAttribute("aria-current", "page");
    await expectAccessible(page);
  }
});
