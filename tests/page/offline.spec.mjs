import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { siteFolder } from "../../tools/serve.mjs";
import { button, expect, test } from "./fixtures.mjs";
import { pick, verdict } from "./hand-support.mjs";
import { staticHost } from "./static-host.mjs";

const HAND = "?q=123m456p789s1122z";
const underServiceWorker = (page) =>
  expect.poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);

/** A copy of the site in which the module has another name, as it has in every new release. */
function nextRelease(folder) {
  cpSync(siteFolder, folder, { recursive: true });
  const assets = readdirSync(join(folder, "assets"));
  const renamed = (text) => assets.reduce((all, name) => all.replaceAll(name, `next-${name}`), text);
  for (const file of ["index.html", "sw.js", ...assets.map((name) => join("assets", name))]) {
    const path = join(folder, file);
    if (/\.(js|html)$/.test(file)) {
      writeFileSync(path, renamed(readFileSync(path, "utf8")).replace(/(revision"?:\s*["`])/g, "$1next"));
    }
    if (file.startsWith("assets")) renameSync(path, join(folder, renamed(file)));
  }
  return folder;
}

const releasesIn = (page) =>
  page.evaluate(() => {
    const assets = performance.getEntriesByType("resource").filter(({ name }) => name.includes("/assets/"));
    return [...new Set(assets.map(({ name }) => (name.includes("/next-") ? "new" : "old")))];
  });

test("at most 470 KB gzipped comes before the first answer, all from the site's own folder", async ({ page }) => {
  const host = await staticHost(siteFolder);
  const addresses = [];
  page.on("request", (request) => addresses.push(request.url()));
  // The page notes the moment itself: by the time that the test hears of the answer, the rest is on its way.
  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.querySelector("#verdict")) window.answeredAt ??= performance.now();
    }).observe(document, { subtree: true, childList: true });
  });
  await page.goto(host.url);
  await expect(page.locator("[data-moves=advice]")).toBeVisible();
  expect(addresses.filter((address) => !address.startsWith(host.url) && !address.startsWith("blob:"))).toEqual([]);
  const early = await page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .flatMap(({ name, startTime }) => (startTime < window.answeredAt ? name : [])),
  );
  const files = ["index.html", ...new Set(early.map((address) => address.replace(host.url, "")))];
  expect(files.filter((file) => file.endsWith(".wasm"))).toEqual([expect.stringMatching(/^assets\/hand-/)]);
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(join(siteFolder, file))).length, 0);
  console.log(`${Math.round(bytes / 1000)} KB gzipped before the first answer`);
  expect(bytes).toBeLessThanOrEqual(470_000);
  host.close();
});

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("it can be installed, and after one visit every view opens offline", async ({ page, context }) => {
    const host = await staticHost(siteFolder);
    await page.goto(host.url);
    await underServiceWorker(page);
    const { installabilityErrors } = await (await context.newCDPSession(page)).send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    host.close();

    await page.goto(`${host.url}${HAND}&dora=1m`);
    await expect(verdict(page)).toHaveText(/^Tenpai/);
    await pick(page, "9m");
    await expect(page.locator("[data-moves=advice]")).toBeVisible();
    for (const view of ["tenhou", "utakaze"]) {
      await page.goto(`${host.url}?view=${view}`);
      await expect(page.locator(".plot svg").first()).toBeVisible();
      await expect(page.getByRole("alert")).toHaveCount(0);
    }
  });

  test("a new release replaces the old whole, and not under the user's hands", async ({ page }, info) => {
    const host = await staticHost(siteFolder);
    await page.goto(host.url + HAND);
    await underServiceWorker(page);
    await page.reload();
    await pick(page, "1z");

    host.folder = nextRelease(info.outputPath("next"));
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect(page.getByText("A new version is ready")).toBeVisible();
    await page.getByRole("link", { name: "Utakaze" }).click();
    await expect(page.locator(".plot svg").first()).toBeVisible();
    expect(await releasesIn(page)).toEqual(["old"]);

    await page.getByRole("link", { name: "Hand" }).click();
    await Promise.all([page.waitForEvent("load"), button(page, "Reload").click()]);
    await expect(verdict(page)).toHaveText(/^Complete/);
    expect(await releasesIn(page)).toEqual(["new"]);
    host.close();
  });

  test("a second tab leaves a first visit its files, and Reload in either brings both to the new release", async ({
    page,
    context,
  }, info) => {
    const host = await staticHost(siteFolder);
    await page.goto(host.url + HAND);
    await underServiceWorker(page);
    await pick(page, "1z");

    host.folder = nextRelease(info.outputPath("next"));
    const second = await context.newPage();
    // Playwright's own scripts count as a touch.
    await second.addInitScript(() =>
      Object.defineProperty(navigator, "userActivation", { value: { hasBeenActive: false } }),
    );
    await second.goto(host.url + HAND);
    await second.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    for (const tab of [second, page]) await expect(tab.getByText("A new version is ready")).toBeVisible();
    await page.getByRole("link", { name: "Utakaze" }).click();
    await expect(page.locator(".plot svg").first()).toBeVisible();
    expect(await releasesIn(page)).toEqual(["old"]);

    await Promise.all([page.waitForEvent("load"), second.waitForEvent("load"), button(page, "Reload").click()]);
    for (const tab of [page, second]) expect(await releasesIn(tab)).toEqual(["new"]);
    host.close();
  });
});
