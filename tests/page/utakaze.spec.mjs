import { button, clipboardText, DESKTOP, expect, expectAccessible, PHONE, savedFile, test } from "./fixtures.mjs";

const visit = (page, query = "") => page.goto(`?view=utakaze${query}`);
const advice = (page) => page.locator("#advice");
const stepper = (page, name) => page.getByRole("spinbutton", { name, exact: true });
const commandField = (page) => page.getByRole("textbox", { name: "BCDice command" });
const grid = (page, name) => page.getByRole("grid", { name });

/** The cell in the `column`-th column shown, from 1, of the row with this heading. */
const cell = (table, column, row) => table.locator(`tbody tr:has(> th:text-is("${row}")) > td:nth-of-type(${column})`);

async function paste(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await commandField(page).press("End");
  await page.keyboard.press("ControlOrMeta+V");
}

async function savedLines(page, table) {
  const { bytes } = await savedFile(page, button(page, `Save “${table}” as CSV`));
  expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  return bytes.subarray(3).toString().trimEnd().split("\r\n");
}

test.describe("on a phone", () => {
  test.use({ viewport: PHONE });

  test("a pasted command becomes a shared link", async ({ page, context }) => {
    await visit(page);
    await paste(page, "７ｕｋ ＠５ ＞＝ ４");
    await expect(stepper(page, "Dice")).toHaveValue("7");
    await expect(stepper(page, "Target")).toHaveValue("4");
    const sentence = "A critical call succeeds 33.0% of the time and a normal roll 10.6%, a gap of 22.4 points.";
    await expect(advice(page)).toContainText(`Make a critical call${sentence}`);
    await button(page, "Copy 7UK@5>=4").click();
    expect(await clipboardText(page)).toBe("7UK@5>=4");

    await button(page, "Copy link").click();
    const link = await clipboardText(page);
    expect(new URL(link).search).toBe("?view=utakaze&dice=7&target=4&face=5&roll=call");
    const friend = await context.newPage();
    await friend.goto(link);
    await expect(advice(friend)).toContainText(sentence);
    await expect(friend.getByRole("combobox", { name: "Dragon face" })).toHaveValue("5");
  });

  test("a paste replaces the command, and typing changes nothing until it is entered", async ({ page }) => {
    await visit(page);
    await paste(page, "5UK>=3 【勇気】");
    await paste(page, "7UK>=4 【知恵】");
    await expect(commandField(page)).toHaveValue("7UK>=4 【知恵】");
    await expect(advice(page)).toContainText("33.0%");
    await page.keyboard.insertText("(3+5)UK>=4");
    await expect(commandField(page)).toHaveValue("(3+5)UK>=4");
    await expect(stepper(page, "Dice")).toHaveValue("8");

    await commandField(page).clear();
    await commandField(page).pressSequentially("5UK>=300");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("alert")).toContainText("not 300");
    await page.keyboard.press("Backspace");
    await expect(page).toHaveURL(/dice=8&target=4/);
    await button(page, "Set").click();
    await expect(page).toHaveURL(/dice=5&target=30/);
    await stepper(page, "Target").pressSequentially("401");
    await expect(page.getByRole("alert")).toContainText("still for 30");
  });

  test("Roll and Copy follow the player's choice, and the advice until there is one", async ({ page }) => {
    await visit(page);
    const rollAs = (name) => page.getByRole("radiogroup", { name: "Roll as" }).getByRole("radio", { name });
    await paste(page, "5UK@6>=3");
    await expect(advice(page)).toContainText("Roll normally");
    await page.reload();
    await expect(rollAs("Call")).toBeChecked();
    await button(page, "Copy 5UK@6>=3").click();
    expect(await clipboardText(page)).toBe("5UK@6>=3");
    await rollAs("Normal").check();
    await expect(button(page, "Copy 5UK>=3")).toBeVisible();
    await button(page, "Target: one more").click();
    await expect(button(page, "Copy 5UK@6>=4")).toBeVisible();
  });

  test("an opposed roll throws both sides and says who won", async ({ page }) => {
    await visit(page, "&mode=opposed&dice=6&against=4&their=call");
    await button(page, "Roll").click();
    const result = page.locator("#roll");
    await expect(result.locator(".dice").first().locator(".die")).toHaveCount(6);
    await expect(result.locator(".dice").last().locator(".die")).toHaveCount(4);
    const [level, sets, theirLevel, theirSets] = (await result.locator("b").allTextContents()).map(Number);
    const lead = Math.sign(level - theirLevel || sets - theirSets);
    await expect(result.locator(".badge")).toHaveText(["They win", "A draw", "You win"][lead + 1]);
    await expectAccessible(page);
  });

  test("a link to a table opens with it unfolded", async ({ page }) => {
    for (const query of ["", "&reach=exactly", "&mode=opposed&outcome=draw", "&col=16"]) {
      await visit(page, query);
      await expect(page.getByRole("grid")).toHaveCount(query ? 3 : 1);
    }
  });

  test("the first screen has the steppers and the answer, and stepping moves nothing", async ({ page }) => {
    await visit(page);
    const roll = button(page, "Roll");
    for (const part of [stepper(page, "Dice"), stepper(page, "Target"), advice(page), roll]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    await expect(advice(page)).toContainText("Roll normally");
    const place = await roll.boundingBox();
    await button(page, "Target: one more").click();
    await expect(advice(page)).toContainText("Make a critical call");
    expect(await roll.boundingBox()).toEqual(place);
    await stepper(page, "Target").fill("１１");
    await expect(advice(page)).toContainText("Out of reach");
    await stepper(page, "Dice").press("ArrowUp");
    await expect(advice(page)).toContainText("0.002% of the time and a normal roll 0%");
  });

  test("bad input gets a message and leaves the last good result", async ({ page }) => {
    await visit(page, "&dice=7&target=4");
    const alert = page.getByRole("alert");
    for (const text of ["101", "0", "2.5", "<b>"]) {
      await stepper(page, "Dice").fill(text);
      await expect(alert).toContainText(`“${text}” is not a whole number from 1 to 100`);
    }
    await stepper(page, "Dice").fill("7");
    await paste(page, "9UK>3");
    await expect(alert).toHaveText("Character 4: A target is written with >=, as in 5UK>=3.");
    await expect(commandField(page)).toHaveValue("9UK>3");
    await expect(advice(page)).toContainText("33.0%");
    await button(page, "日本語").click();
    await expect(alert).toContainText("4文字目：目標値は");
    await expect(advice(page)).toContainText("クリティカルコールが33.0%、通常判定が10.6%");
    await expectAccessible(page);
  });

  test("a damaged link shows what could be read, and says what couldn't", async ({ page }) => {
    await visit(page, "&dice=9&target=%3Cb%3E&show=pie");
    await expect(stepper(page, "Dice")).toHaveValue("9");
    await expect(page.getByRole("alert")).toContainText(/target=<b>.*0 to 200.*show=pie.*percent, counts, fractions/);
    await button(page, "Dice: one less").click();
    await expect(page.getByRole("alert")).toHaveCount(0);
  });

  test("a roll shows its dice, level and sets", async ({ page }) => {
    await visit(page, "&dice=9&target=3&face=2");
    const result = page.locator("#roll");
    const rolled = async () => {
      await button(page, "Roll").click();
      await expect(result.locator(".die")).toHaveCount(9);
      const pips = await result.locator(".die").evaluateAll((dice) => dice.map((die) => die.childElementCount - 1));
      return [1, 2, 3, 4, 5, 6].map((face) => pips.filter((count) => count === face).length);
    };
    const shown = await rolled();
    const level = Math.max(...shown);
    await expect(result.locator("b")).toHaveText([level, shown.filter((count) => count >= 2).length].map(String));
    await expect(result.locator(".badge")).toHaveText(level >= 3 ? "Success" : "Failure");

    await page.getByRole("radiogroup", { name: "Roll as" }).getByRole("radio", { name: "Call" }).check();
    const [, dragons] = await rolled();
    await expect(result.locator("b")).toHaveText([2 * dragons, Math.min(1, dragons)].map(String));
    await expectAccessible(page);
    await button(page, "Dice: one more").click();
    await expect(result).toBeEmpty();
  });

  test("an opposed roll follows the opponent's choice", async ({ page }) => {
    await visit(page);
    await commandField(page).fill("2ur");
    await stepper(page, "Their dice").fill("2");
    await expect(page.locator(".contest").first().locator("tbody td")).toHaveText([
      ...["13.9%", "72.2%", "13.9%"],
      ...["25.9%", "62.5%", "11.6%"],
    ]);
    await expect(button(page, "Copy 2UR@6")).toBeVisible();
    await page.getByRole("radiogroup", { name: "Their roll" }).getByRole("radio", { name: "Critical call" }).check();
    await expect(advice(page)).toContainText("A critical call wins 22.0% of the time and a normal roll 11.6%");
    await stepper(page, "Your dice").fill("19");
    await expect(page.getByText("BCDice makes opposed rolls of up to 18 dice")).toBeVisible();
    await page.goBack();
    await expect(stepper(page, "Target")).toBeVisible();
  });

  test("the advice says when the other roll loses less often", async ({ page }) => {
    await visit(page, "&mode=opposed&dice=6&against=7");
    await expect(advice(page)).toContainText("But a normal roll loses less often: 58.6% against 72.7%.");
    await expect(cell(grid(page, "Which wins more"), 6, 7)).toContainText("C*");
    await expectAccessible(page);
  });

  test("100 dice fit, and no chance is rounded to 0% or 100%", async ({ page }) => {
    await visit(page, "&dice=100&target=18&show=counts");
    await expect(advice(page)).toContainText("A normal roll succeeds >99.9% of the time");
    await stepper(page, "Target").fill("200");
    await expect(advice(page)).toContainText("<0.0001% of the time and a normal roll 0%, a gap of <0.0001 points");
    await expect(cell(grid(page, "Critical call"), 10, 200)).toHaveText("1");
    await stepper(page, "Target").fill("1");
    await expect(advice(page)).toContainText("succeeds 100% of the time and a critical call >99.9999%");
    for (const table of await page.getByRole("grid").all()) {
      await table.locator("..").scrollIntoViewIfNeeded();
      await expect(table.getByRole("gridcell", { selected: true })).toBeInViewport({ ratio: 0.9 });
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  });
});

test.describe("on a desktop", () => {
  test.use({ viewport: DESKTOP });

  test("a cell is selected by a click or by the arrow keys, across pages", async ({ page }) => {
    await visit(page);
    const table = grid(page, "Which succeeds more");
    await expect(table.getByRole("gridcell")).toHaveCount(15 * 31);
    await cell(table, 15, 5).click();
    await expect(stepper(page, "Dice")).toHaveValue("15");
    await expect(cell(table, 15, 5)).toHaveAccessibleName("Normal, by 3.3 points");
    await page.keyboard.press("ArrowRight");
    await expect(cell(table, 1, 5)).toBeFocused();
    await page.keyboard.press("ArrowDown");
    await expect(page).toHaveURL(/dice=16&target=6$/);
    await page.getByRole("combobox", { name: "Dice" }).first().selectOption("91–100");
    await expect(table.getByRole("columnheader").last()).toHaveText("100");
    await expect(stepper(page, "Dice")).toHaveValue("16");
  });

  test("no table's frame cuts a column, at any width", async ({ page }) => {
    const cutCells = () =>
      page.locator(".grid-frame").evaluateAll((frames) =>
        frames.flatMap((frame) => {
          const edge = frame.getBoundingClientRect().left + frame.clientLeft + frame.clientWidth;
          const boxes = [...frame.querySelectorAll("thead th")].map((cell) => cell.getBoundingClientRect());
          return boxes.filter(({ left, right }) => left < edge - 2 && right > edge + 2);
        }),
      );
    for (const query of ["", "&dice=14&show=counts", "&mode=opposed&show=fractions"]) {
      await visit(page, query);
      await expect(page.getByRole("grid")).toHaveCount(3);
      for (const width of [930, 1280]) {
        await page.setViewportSize({ ...DESKTOP, width });
        await expect.poll(cutCells).toEqual([]);
      }
    }
  });

  test("the switch gives the other reading of no two dice alike", async ({ page }) => {
    await visit(page, "&dice=2&target=1&show=counts&reach=exactly");
    const normal = grid(page, "Normal roll");
    await expect(advice(page)).toContainText("Make a critical call");
    await expect(cell(normal, 2, 0)).toHaveText("30");
    await expect(page.getByText("Normal takes the lead at 4 dice. Call takes the lead at 12 dice.")).toBeVisible();
    await page.getByRole("checkbox", { name: "No two dice alike is level 1" }).check();
    await expect(advice(page)).toContainText("Roll normally");
    await expect(cell(normal, 2, 1)).toHaveText("30");
    await expect(cell(normal, 15, 4)).toHaveText("203,378,175,000");
    await expect(page.getByText("Normal takes the lead")).toHaveCount(0);
    await expectAccessible(page);
  });

  test("tables save as CSV that Excel leaves as it is", async ({ page }) => {
    await visit(page, "&show=counts");
    const comparison = await savedLines(page, "Which succeeds more");
    expect(comparison).toHaveLength(1 + 15 * 31);
    expect(comparison[0]).toBe("Dice,Target,Better,Gap (rolls),Normal roll (rolls),Critical call (rolls),All rolls");
    expect(comparison).toContain("5,3,Normal,130,1656,1526,7776");

    await visit(page, "&show=fractions");
    expect((await savedLines(page, "Critical call"))[2]).toMatch(/^1,"=""1\/6""","=""11\/36""",/);

    await visit(page, "&dice=100&show=counts");
    const counts = await savedLines(page, "Normal roll");
    expect(counts).toHaveLength(1 + 201);
    expect(counts[1].split(",").at(-1)).toBe(`"=""${6n ** 100n}"""`);

    await visit(page, "&dice=100");
    expect((await savedLines(page, "Critical call"))[2]).toMatch(/^1,16\.6666666666667,.*,>99\.9999$/);

    await visit(page, "&mode=opposed&show=counts");
    expect(await savedLines(page, "Which wins more")).toContain("2,2,Call,156,180,936,180,336,810,150,1296,Normal,");
  });

  for (const [colorScheme, paper] of Object.entries({ light: [255, 255, 255], dark: [27, 34, 32] })) {
    test(`charts save as SVG and PNG in the ${colorScheme} theme`, async ({ page }) => {
      await page.emulateMedia({ colorScheme });
      await visit(page);
      await expect(page.locator(".plot svg")).toHaveCount(4);
      const save = (format) => savedFile(page, button(page, `Save “Mean level, by number of dice” as ${format}`));
      const svg = await save("SVG");
      expect(svg.name).toBe("utakaze-mean.svg");
      const drawing = svg.bytes.toString();
      for (const text of ["Critical call", "Normal from 4", "Call from 12"]) expect(drawing).toContain(text);
      expect(drawing).not.toMatch(/var\(|currentColor/i);

      const [corner, colours] = await page.evaluate(
        async (bytes) => {
          const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
          const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
          context.drawImage(image, 0, 0);
          const { data } = context.getImageData(0, image.height / 2, image.width, 20);
          return [[...data.subarray(0, 4)], new Set(new Uint32Array(data.buffer)).size];
        },
        [...(await save("PNG")).bytes],
      );
      expect(corner).toEqual([...paper, 255]);
      expect(colours).toBeGreaterThan(10);
    });
  }
});
