import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import axe from "axe-core";

export { expect };
export const PHONE = { width: 360, height: 740 };
export const DESKTOP = { width: 1280, height: 800 };

/** Every test also fails on an uncaught error or a breach of the content security policy. */
export const test = base.extend({
  faults: [
    async ({ page }, use) => {
      const faults = [];
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (line) => /Content Security Policy/i.test(line.text()) && faults.push(line.text()));
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

/** Nothing for axe-core to find, in either theme, and no sideways scrolling. */
export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    // Only the contrast differs between the themes, and nothing but violations needs to be gathered.
    const options = { resultTypes: ["violations"], ...(colorScheme === "dark" && { runOnly: ["color-contrast"] }) };
    const violations = await page.evaluate(async (given) => (await window.axe.run(given)).violations, options);
    expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${colorScheme} ${id}: ${node.html}`))).toEqual(
      [],
    );
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth - window.innerWidth)).toBeLessThanOrEqual(0);
}

/** The file that a click on `button` saves. */
export async function savedFile(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

export const clipboardText = (page) => page.evaluate(() => navigator.clipboard.readText());

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const field = (page, name) => page.getByRole("textbox", { name, exact: true });
export const unfold = (page, text) => page.locator("summary", { hasText: text }).first().click();
