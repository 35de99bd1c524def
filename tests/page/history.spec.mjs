// Undo and Redo are the browser's Back and Forward.
import { button, clipboardText, expect, test } from "./fixtures.mjs";
import { handField, pick, query, verdict } from "./hand-support.mjs";

const holds = (page, hand) => expect(handField(page)).toHaveValue(hand);

test("Undo, Redo, Back and Forward walk one line of edits, also after a reload", async ({ page }) => {
  await page.goto("?q=");
  await expect(button(page, "Undo")).toBeDisabled();
  await pick(page, "12345m");
  for (let i = 0; i < 3; i++) await page.goBack();
  await button(page, "Undo").click();
  await holds(page, "1m");
  await page.goForward();
  await holds(page, "12m");
  await button(page, "Undo").click();
  await holds(page, "1m");
  await page.goBack();
  await holds(page, "");
  await button(page, "Redo").click();
  await holds(page, "1m");

  await page.reload();
  await button(page, "Redo").click();
  await holds(page, "12m");
  await page.reload();
  await button(page, "Undo").click();
  await holds(page, "1m");
  await pick(page, "9p");
  await expect(button(page, "Redo")).toBeDisabled();
});

test("quick presses of Undo each count, and never leave the view", async ({ page }) => {
  await page.goto("?view=utakaze");
  await page.getByRole("link", { name: "Hand", exact: true }).click();
  await pick(page, "123m");
  await button(page, "Undo").evaluate((undo) => {
    for (let i = 0; i < 6; i++) undo.click();
  });
  await expect(button(page, "Undo")).toBeDisabled();
  await button(page, "Redo").click();
  await holds(page, "1m");
  await page.getByRole("link", { name: "Utakaze" }).click();
  await page.goBack();
  await holds(page, "1m");
  await expect(button(page, "Redo")).toBeDisabled();
});

test("the language is no step, stays through Back, and is in a link only if asked for", async ({ page }) => {
  await page.goto("?q=1m&lang=en");
  await pick(page, "2m");
  await button(page, "日本語").click();
  await page.goBack();
  await expect(page.getByRole("textbox", { name: "手牌の文字入力" })).toHaveValue("1m");
  await page.reload();
  await button(page, "リンクをコピー").click();
  expect(new URL(await clipboardText(page)).search).toBe("?q=1m");
  await button(page, "ほかの共有方法").click();
  await button(page, "日本語で開くリンクをコピー").click();
  expect(new URL(await clipboardText(page)).search).toBe("?q=1m&lang=ja");
});

test("a link's language lasts for the visit, without being saved", async ({ page }) => {
  await page.goto("?q=123m456p789s1122z&lang=ja");
  await page.locator('[data-pick="1z"]').click();
  await page.reload();
  await expect(verdict(page)).toHaveText(/^和了形/);
  expect(query(page)).toBe("?q=123m456p789s11221z");
  await page.goto("?q=123m456p789s1122z");
  await expect(verdict(page)).toHaveText(/^Tenpai/);
});
