// The ways in and out of the page, end to end: the system's clipboard, the file picker and downloads.
import { button, expect, field, savedFile, test } from "./fixtures.mjs";
import { doubleRon } from "./play-scripts.mjs";
import { handTile, move, openSaved } from "./play-support.mjs";

const toast = (page, text) => expect(page.getByRole("status").filter({ hasText: text })).toBeVisible();

async function pickWith(page, press, files) {
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), press()]);
  await picker.setFiles(files);
  return picker;
}

test("a copied link pastes as the same position, and a copied picture is the saved one", async ({ page }) => {
  await page.goto("?q=23469m345p1267s11z&dora=1m&w-river=1z9p6m4s&w-riichi=3");
  await page.locator("[data-advice]").first().waitFor();
  const more = () => button(page, "More ways to share").click();
  await more();
  const { bytes } = await savedFile(page, button(page, "Save as PNG"));
  await more();
  await button(page, "Copy as an image").click();
  await toast(page, "Copied");
  const size = await page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    const { width, height } = await createImageBitmap(await item.getType("image/png"));
    return [width, height];
  });
  expect(size).toEqual([bytes.readUInt32BE(16), bytes.readUInt32BE(20)]);

  await button(page, "Copy link").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain("q=");
  await page.goto("?q=");
  await page.getByRole("textbox").first().press("ControlOrMeta+V");
  await expect(page).toHaveURL(/q=23469m345p1267s11z/);
});

test("a clipboard that refuses, or that a page without https lacks, is named", async ({ page }) => {
  for (const clipboard of [
    "({ writeText: () => Promise.reject(new DOMException('', 'NotAllowedError')) })",
    "undefined",
  ]) {
    await page.goto("?q=123m456p789s1122z");
    await page.evaluate(`Object.defineProperty(navigator, "clipboard", { value: ${clipboard} }) && 0`);
    await button(page, "Copy link").click();
    await toast(page, "did not allow copying");
  }
});

test("a log downloaded from Play opens through Review's picker, also after a cancel and a second time", async ({
  page,
}) => {
  await openSaved(page, doubleRon({ scores: [3000, 30000, 35000, 32000] }));
  await handTile(page, "6s").click();
  await move(page, "next").click();
  const { name, bytes } = await savedFile(page, button(page, "Save as mjai"));
  expect(name).toBe("haisai-1.jsonl");
  const file = { name, mimeType: "application/octet-stream", buffer: bytes };

  await page.goto("?view=review");
  const input = page.locator('input[type="file"]');
  const picker = await pickWith(page, () => input.press("Space"), []);
  expect(picker.isMultiple()).toBe(true);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await pickWith(page, () => input.click(), { ...file, buffer: Buffer.from("not a log") });
  await expect(page.getByRole("alert")).toContainText(name);
  await pickWith(page, () => input.click(), file);
  await expect(page.locator("#review-summary")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a downloaded list opens through the picker with the same hands", async ({ page }) => {
  await page.goto("?view=tenhou&tab=list");
  const hands = "123m456p789s1122z\n22334455667788p\n";
  await field(page, "Hands, one a line").fill(hands);
  await page.getByRole("radio", { name: "Tenpai 1", exact: true }).waitFor();
  const { name, bytes } = await savedFile(page, button(page, "CSV"));
  await page.goto("?view=tenhou&tab=list");
  await pickWith(page, () => page.getByRole("button", { name: /^Open/ }).click(), {
    name,
    mimeType: "text/csv",
    buffer: bytes,
  });
  await expect(page.getByRole("heading", { name })).toBeVisible();
  expect(String((await savedFile(page, button(page, "Text"))).bytes)).toBe(hands);
});
