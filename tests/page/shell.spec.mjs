import { readdirSync, readFileSync } from "node:fs";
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

function found(folder, extension, pattern) {
  const root = new URL(`../../web/${folder}/`, import.meta.url);
  const files = readdirSync(root, { recursive: true }).filter((name) => name.endsWith(extension));
  return files.flatMap((name) =>
    [...readFileSync(new URL(name, root), "utf8").matchAll(pattern)].map(([, hit]) => hit),
  );
}

// A view's style sheets stay loaded once it has been left.
test("no view styles a class that another view uses", () => {
  const names = Object.keys(VIEWS);
  const clashes = names.flatMap((view) => {
    const styled = found(view, ".css", /^\.([\w-]+)(?: \{|,)/gm);
    expect(styled).not.toEqual([]);
    const uses = (other) => found(other, ".tsx", /class="([^"]+)"/g).filter((list) => !list.startsWith("badge "));
    return names
      .filter((other) => other !== view)
      .flatMap((other) => {
        const used = uses(other).flatMap((list) => list.split(" "));
        return styled.filter((name) => used.includes(name)).map((name) => `${view} styles ${other}'s .${name}`);
      });
  });
  expect(clashes).toEqual([]);
});
