import { expect } from "./fixtures.mjs";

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

/** Until the advice and the rest of the view have come. */
export const settled = (page) => page.locator("#results:not(:has(.awaited)) > :not(.notices)").first().waitFor();

export const sortBy = (page, label) => page.getByRole("combobox", { name: "Sort by" }).selectOption({ label });

/** Goes to another link without loading the page again, which is most of what a test costs. */
export const follow = (page, link) =>
  page.evaluate((search) => {
    history.replaceState(null, "", search);
    dispatchEvent(new PopStateEvent("popstate"));
  }, link);

export const adviceRows = (page) => page.locator("[data-advice]");

/** The table has exactly these rows of `advise`, in their order and to the digits that it shows. */
export async function expectAdvice(page, rows) {
  const percent = (chance) =>
    chance > 0 && chance < 0.01 ? 1 : chance > 0.99 && chance < 1 ? 99 : Math.round(100 * chance);
  const expected = rows.map(({ move, win, dealIn, points }) => [
    [move.type, ...(move.tiles ?? [move.tile ?? []].flat()).toSorted()].join("-"),
    percent(win),
    percent(dealIn),
    10 * Math.round(points / 10) + 0,
  ]);
  const shown = () =>
    adviceRows(page).evaluateAll((all) =>
      all.map((row) => [
        row.dataset.advice,
        ...[...row.querySelectorAll("td")].map((cell) =>
          Number(
            (cell.querySelector("[data-figure=points]") ?? cell.firstChild).textContent
              .replace("−", "-")
              .replace(/[^\d-]/g, ""),
          ),
        ),
      ]),
    );
  await expect.poll(shown).toEqual(expected);
}
