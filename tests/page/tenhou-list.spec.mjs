import { button, expect, expectAccessible, field, PHONE, savedFile, test } from "./fixtures.mjs";
import { openFiles, pngSize, rows, savedText } from "./tenhou-support.mjs";

const WIN = "m7s5p2p6s7p4m6p7s6p5m5p2p5p6";
const box = (page) => field(page, "Hands, one a line");
const summary = (page) => page.locator(".verdicts [role=status]");

async function paste(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await box(page).press("ControlOrMeta+V");
}

test.beforeEach(({ page }) => page.goto("?view=tenhou&tab=list"));

test("each line gets its tiles and verdict, and a bad one its number and cause", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await box(page).fill(`${WIN}\n\n123m456p789s1122z\n123x\n11z(1111m)(2222m)(3333m)[4444m]\n22334455667788p`);
  await expect(rows(page)).toContainText([
    /Line 1.*Standard/,
    /Line 3.*Tenpai/,
    /Line 4.*123x.*is not a suit/,
    /Line 5.*Standard/,
    /Line 6.*Standard and seven pairs/,
  ]);
  await expect(rows(page).first().locator(".tile")).toHaveCount(14);
  await expectAccessible(page);
  const sheet = await savedFile(page, button(page, "PNG sheets"));
  expect(pngSize(sheet.bytes).height).toBe(4 * 109 + 16);

  await page.getByRole("radio", { name: "Tenpai 1", exact: true }).check();
  await rows(page).getByRole("link").click();
  expect(new URL(page.url()).search).toBe("?q=123m456p789s1122z");
  await page.goBack();
  await expect(rows(page)).toContainText(["Line 3"]);
});

test("text from a file stays text in the page and in the CSV, which opens again", async ({ page }) => {
  const bad = ['<img src=x onerror="alert(1)">', '=HYPERLINK("x","y")', "@SUM(1;2)", "2-3", "1/6", "'tis"];
  const lines = ["123m456p789s1122z", ...bad];
  await openFiles(page, { "=list.txt": lines.join("\r\n") });
  await expect(page.locator(".hand-list code")).toHaveText(bad);
  const csv = await savedText(page, "CSV");
  expect(csv).toContain(`\r\n'=list.txt,3,"'=HYPERLINK(""x"",""y"")",,`);
  expect(csv).toContain(`\r\n'=list.txt,1,123m456p789s1122z,0,Tenpai\r\n`);
  await openFiles(page, { "again.csv": csv });
  await expect(page.locator(".verdicts h2")).toHaveText("again.csv");
  expect(await savedText(page, "Text")).toBe(`${lines.join("\n")}\n`);
  await page.getByRole("radio", { name: "Bad lines" }).check();
  await openFiles(page, { "bad.csv": await savedText(page, "CSV") });
  await expect(page.locator(".verdicts h2")).toHaveText("bad.csv");
  await expect(page.locator(".hand-list code")).toHaveText(bad);
});

test("several files open at once, each in its own encoding", async ({ page }) => {
  await openFiles(page, {
    "tenhoh_0.txt": Buffer.from(`\uFEFF\r\n${WIN}\r\n`, "utf16le"),
    // 123456789m①②③東東
    "tenhoh_1.txt": Buffer.concat([Buffer.from("123456789m"), Buffer.from("874087418742938c938c", "hex")]),
  });
  await expect(rows(page)).toContainText([/tenhoh_0.txt · Line 2.*Standard/, /tenhoh_1.txt · Line 1.*Standard/]);
});

test("a long paste joins the typed lines, stays through an edit, and ends an old filter", async ({ page }) => {
  await box(page).fill("123m456p789s1122z\noops\n");
  await expect(summary(page)).toHaveText("Lines checked: 2. Not readable: 1.");
  await page.getByRole("radio", { name: "Bad lines" }).check();
  await paste(page, `${WIN}\n`.repeat(800));
  await expect(page.getByRole("radio", { name: "All 802" })).toBeChecked();
  await page.keyboard.type("x");
  await expect(summary(page)).toHaveText("Lines checked: 803. Not readable: 2.");
});

test("a file dropped beside the box is taken, and an empty one says so", async ({ page }) => {
  const drop = (name, text) =>
    page.locator("h1").evaluate(
      (target, [fileName, content]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([content], fileName));
        return target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      [name, text],
    );
  await expect(rows(page)).toHaveCount(5);
  expect(await drop("seats.csv", "Monday\nid,tiles,seat\n1,123m456p789s1122z,E")).toBe(false);
  await expect(rows(page)).toContainText([/Line 3.*Tenpai/]);
  await expect(page.getByText("The hands start at line 3.")).toBeVisible();
  await drop("none.txt", "");
  await expect(page.getByRole("alert")).toContainText("none.txt: The file is empty");
  await expect(rows(page)).toHaveCount(1);
});

test("100,000 pasted lines are paged, and pictures of them can be cancelled", async ({ page }) => {
  await box(page).fill(`${WIN}\n`);
  await paste(page, `${`${WIN}\n`.repeat(99_998)}oops`);
  await expect(summary(page)).toHaveText("Lines checked: 100,000. Not readable: 1.", { timeout: 60_000 });
  await expect(box(page)).not.toBeEditable();
  await expect(rows(page)).toHaveCount(10);
  await button(page, "A PNG each").click();
  await button(page, "Cancel").click();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await expect(page.getByRole("alert")).toHaveCount(0);

  const pageField = page.getByRole("spinbutton", { name: "Page" });
  for (const wanted of ["10000", "99999"]) {
    await pageField.fill(wanted);
    await page.keyboard.press("Enter");
    await expect(pageField).toHaveValue("10000");
  }
  await expect(rows(page).last()).toContainText("Line 100,000");
  await button(page, "Previous").click();
  await expect(rows(page).last()).toContainText("Line 99,990");
});

test("a long list that arrives without a paste event goes in at once, not line by line", async ({ page }) => {
  await box(page).evaluate((element) => {
    window.steps = 0;
    element.addEventListener("input", () => window.steps++);
  });
  await box(page).fill(`${WIN}\n`.repeat(800));
  await expect(summary(page)).toHaveText("Lines checked: 800. Not readable: 0.");
  expect(await page.evaluate(() => window.steps)).toBe(0);
  await button(page, "Clear").click();
  await expect(box(page)).toHaveValue("");
});

test("a file above 64 MB is refused unread, and the list on show stays", async ({ page }) => {
  await box(page).fill(WIN);
  await expect(rows(page)).toHaveCount(1);
  await page.evaluate(() => {
    File.prototype.arrayBuffer = () => Promise.reject(new Error("read"));
  });
  await page.locator("input[type=file]").evaluate((input) => {
    const chosen = new DataTransfer();
    chosen.items.add(new File([new Uint8Array(64 * 2 ** 20 + 1)], "huge.txt"));
    input.files = chosen.files;
    input.dispatchEvent(new Event("change"));
  });
  await expect(page.getByRole("alert")).toContainText("huge.txt: The list is larger than 64 MB");
  await openFiles(page, { "gone.txt": WIN });
  await expect(page.getByRole("alert")).toHaveText("gone.txt: The file could not be read.");
  await expect(rows(page)).toHaveCount(1);
});

test("a failure to load the list's reader is told, and can be tried again", async ({ page }) => {
  await page.context().route(/assets\/odds-.*wasm/, (route) => route.abort());
  await page.goto("?view=tenhou&tab=list");
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await page.context().unrouteAll();
  await page.getByRole("alert").getByRole("button").click();
  await expect(rows(page)).toHaveCount(5);
});
