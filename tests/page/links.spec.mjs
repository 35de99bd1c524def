import fc from "fast-check";
import { button, clipboardText, expect, test } from "./fixtures.mjs";
import { follow, settled } from "./hand-support.mjs";

/** Links as they were released, with what each must go on showing. Add to this list; never change it. */
const RELEASED = [
  ["q=123m456p789s1122z", "#verdict", /^Tenpai waiting on\s+4 left/],
  ["p=1199m1199p1199s1z&lang=ja", "#verdict", /^3向聴/],
  ["q=2333345677778s&quiz=1", "#practice-verdict", /wait/],
  [
    "q=23m11z&calls=340p-k5550s-777z&round=S&seat=W&dora=1m&river=9p4m&called=1&passed=1m&seen=1m",
    "#verdict",
    // The 4m that was called away is still face up.
    /5 left.*Furiten/,
  ],
  ["q=23m456p789s11122z&river=9p8s&riichi=1&passed=4m", "#results", /you let 4m pass after riichi/],
  ["q=123m567p23789s33z4s&rules=m-league&win=riichi-ippatsu&ura=1m&honba=1&sticks=1", '[data-way="ron"]', /9,300/],
  [
    "q=1112345678999m9m&red=off&kuitan=off&double=on&kazoe=off&kiriage=on&block=on&windfu=2&kan=shapes&stack=on&abort=off",
    '[data-way="ron"]',
    /64,000/,
  ],
  [
    "q=222567m345p33667s&seat=E&dora=1z&turn=17&goal=win&detours=off&sort=win&show=value",
    '[data-discard="6s"] [data-column="win"]',
    /^6\.6%/,
  ],
  [
    "q=23469m345p1267s11z&w-river=1z9p6m4s&w-riichi=3&w-passed=2s&n-river=7z9s&n-called=0&e-calls=777z&fold=1&map=W",
    ".fold-controls",
    /4 safe turns/,
  ],
  [
    "view=tenhou&players=3&deals=1000000&seed=19&gen=splitmix64-1&games=100000&dealer=1&tiles=13",
    "main",
    /1 in 105,711.*61\.2%.*1 in 4,847/,
  ],
  ["view=tenhou&tab=list", "main", /one hand a line/i],
  [
    "view=utakaze&dice=7&target=4&face=5&nomatch=1&show=fractions&reach=exactly",
    "#advice",
    /critical call succeeds 33\.0%/,
  ],
  ["view=utakaze&mode=opposed&dice=2&against=2&their=normal&outcome=draw", "#advice", /13\.9%/],
];

for (const [link, where, shown] of RELEASED) {
  test(`?${link} opens whole`, async ({ page }) => {
    await page.goto(`?${link}`);
    await expect(page.locator(where)).toHaveText(shown);
    await expect(page.getByRole("alert")).toHaveCount(0);
    if (/^view|quiz=1/.test(link)) return;
    await button(page, link.includes("lang=ja") ? "リンクをコピー" : "Copy link").click();
    // The copy may be written more briefly, but must show the same.
    const copy = await clipboardText(page);
    await follow(page, "?q=");
    await follow(page, copy);
    await expect(page.locator(where)).toHaveText(shown);
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

test("no damage to a link breaks the page, or turns its text into markup", async ({ page }) => {
  const links = RELEASED.map(([link]) => [...new URLSearchParams(link)]);
  const pairs = links.flat();
  const junk = fc.oneof(
    fc.constantFrom(
      "",
      "-1",
      "0",
      "2.5",
      "999",
      "1e99",
      "NaN",
      "__proto__",
      "constructor",
      "<b id=x>",
      "1".repeat(5000),
      "1111m",
      "[123m]",
      "0W5p",
      "W5p",
      "1_2_3_99999999",
    ),
    fc.string({ unit: fc.constantFrom(..."0123456789mpszk-ESWN[]()%東") }),
    fc.constantFrom(...pairs.map(([, value]) => value)),
  );
  const damaged = fc.constantFrom(...links).chain((link) => {
    const key = fc.oneof(
      fc.constantFrom(...link.map(([own]) => own)),
      fc.constantFrom(
        ...pairs.map(([any]) => any),
        "w-unpassed",
        "unpassed",
        "claims",
        "n-claims",
        "offer",
        "scores",
        "wall",
        "number",
        "start",
        "just-called",
        "tsumogiri",
        "e-ippatsu",
        "declaring",
        "open",
        "back",
        "col",
        "row",
      ),
    );
    return fc
      .array(fc.tuple(key, junk), { minLength: 1, maxLength: 3 })
      .map((changes) => new URLSearchParams(Object.fromEntries([...link, ...changes])));
  });

  await page.goto("./");
  await settled(page);
  for (const link of fc.sample(damaged, { seed: 1, numRuns: Number(process.env.LINKS ?? 150) })) {
    const text = await page.evaluate(async (search) => {
      history.replaceState(null, "", `?${search}`);
      dispatchEvent(new PopStateEvent("popstate"));
      do await new Promise(requestAnimationFrame);
      while (document.querySelector(".loading"));
      // What the link itself says is quoted in the alerts and kept in the fields.
      const main = document.querySelector("main").cloneNode(true);
      for (const alert of main.querySelectorAll("[role=alert]")) alert.remove();
      return document.getElementById("x") ? "markup" : main.textContent;
    }, String(link));
    // Of a quiz whose hand is lost, only the alerts are left.
    if (link.get("quiz") === "1" && text.length <= 50) await expect(page.getByRole("alert").first()).toBeVisible();
    else expect(text.length, String(link)).toBeGreaterThan(50);
    expect(text, String(link)).not.toMatch(/NaN|undefined|Infinity|\[object/);
  }
});
