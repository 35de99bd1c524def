// Terms that unfold, and the reference of yaku, payments and terms.

import { TERMS } from "../../web/glossary/terms.ts";
import { YAKU } from "../../web/glossary/yaku.ts";
import { haisai } from "../api/support.mjs";
import { button, expect, expectAccessible, PHONE, test } from "./fixtures.mjs";
import { follow, query, settled, verdict } from "./hand-support.mjs";

test("a term unfolds to its sentence, its example, and the reference under the same rules", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto("?q=340m2346899p3347s&kuitan=off");
  await button(page, "Deal-in").click();
  await page.locator(".term-note").getByRole("link", { name: "Example" }).click();
  await expect.poll(() => query(page)).toContain(new URLSearchParams(TERMS["deal-in"][4]).get("q"));
  await page.goBack();
  await button(page, "Deal-in").click();
  await page.locator(".term-note").getByRole("link").last().click();
  await expect(page.locator("#yaku-list [data-entry]")).toHaveCount(haisai.scoringReference({}).yaku.length);
  await expect(page.locator('#yaku-list [data-entry="tanyao"] dt')).toContainText("closed only");
  await expect(page.getByRole("table").first()).toContainText("7,700");
  await expectAccessible(page);
  await follow(page, "?view=reference&rules=m-league");
  await expect(page.getByRole("table").first()).not.toContainText("7,700");
});

test("each yaku's example scores that yaku, and each term's opens without a complaint", async ({ page }) => {
  await page.goto("?view=reference");
  await page.locator("#yaku-list").waitFor();
  const names = await page
    .locator("#yaku-list [data-entry]")
    .evaluateAll((all) => all.map((entry) => [entry.dataset.entry, entry.querySelector("b").textContent]));
  expect(names.length).toBeGreaterThan(40);
  for (const [yaku, name] of names) {
    await follow(page, `?${YAKU[yaku][2]}`);
    await expect.soft(page.locator("#results"), yaku).toContainText(name);
    await expect.soft(page.getByRole("alert"), yaku).toHaveCount(0);
  }
  for (const [term, [, , , , example]] of Object.entries(TERMS)) {
    await follow(page, `?${example}`);
    await settled(page);
    await expect(verdict(page)).toBeVisible();
    await expect.soft(page.getByRole("alert"), term).toHaveCount(0);
  }
});
