export const verdict = (page) => page.locator("#verdict");
export const handField = (page) => page.getByRole("textbox", { name: "Hand as text" });
export const query = (page) => decodeURIComponent(new URL(page.url()).search);

/** Clicks tiles in the picker: pick(page, "123m 11z"). */
export async function pick(page, groups) {
  for (const group of groups.split(" ")) {
    for (const rank of group.slice(0, -1)) await page.locator(`[data-pick="${rank}${group.at(-1)}"]`).click();
  }
}

export const addTo = (page, target) => page.getByRole("radio", { name: target, exact: true }).check();

export const facts = (page) => page.locator(".facts");
export const notices = (page) => page.locator(".notices");
/** The sorted concealed tiles on the felt, and the drawn one: "1m 2m 3m". */
export const feltTiles = (page) =>
  page.locator(".hand-tiles [data-tile]").evaluateAll((all) => all.map((tile) => tile.dataset.tile).join(" "));

/** As a user does it, through the clipboard. */
export async function paste(page, text, { selectAll = true } = {}) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await handField(page).focus();
  await page.keyboard.press(selectAll ? "ControlOrMeta+a" : "End");
  await page.keyboard.press("ControlOrMeta+v");
}
