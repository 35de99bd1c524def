// Finds or installs the browsers that the page is tested in.
import { join } from "node:path";
import { findProgram, isProgram, npmProgram, run, StepError, say } from "../shell.mjs";
import { environment } from "./conda.mjs";

const canInstall = () => process.getuid?.() === 0 && Boolean(findProgram("apt-get"));

/**
 * The browser that `variable` names, else one on the PATH, else Debian's where this user may install it.
 * @param {string} variable
 * @param {string[]} names
 * @param {string} debianPackage
 */
function systemBrowser(variable, names, debianPackage) {
  const chosen = process.env[variable];
  if (chosen && !isProgram(chosen)) throw new StepError(`${variable} is set to ${chosen}, which is not a program.`);
  const found = chosen || findProgram(...names);
  if (found || !canInstall()) return found;

  say(`Installing Debian's ${debianPackage} and a Japanese font`);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  try {
    run("apt-get", ["update", "-qq"], { env });
    // Finishes an install that an earlier run left half done.
    run("dpkg", ["--configure", "-a"], { env });
    run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", debianPackage, "fonts-noto-cjk"], { env });
  } catch (error) {
    if (!(error instanceof StepError)) throw error;
    say(error.message);
  }
  return findProgram(...names);
}

export async function chromium() {
  const found = systemBrowser("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"], "chromium");
  if (found) return found;
  const own = (await import("@playwright/test")).chromium.executablePath();
  if (!isProgram(own)) {
    say("Downloading Playwright's Chromium; set CHROMIUM to use a browser of your own");
    run(npmProgram("playwright"), ["install", "chromium", "--no-shell"]);
  }
  return own;
}

export async function firefox() {
  const found = systemBrowser("FIREFOX", ["firefox", "firefox-esr"], "firefox-esr");
  return found ?? join(await environment("firefox", ["firefox>=140"]), "bin", "firefox");
}

/** WebKitGTK's driver, and a screen for it. Undefined where they are missing and this user can't install Debian's. */
export function webkit() {
  const driver = systemBrowser("WEBKIT_DRIVER", ["WebKitWebDriver"], "webkit2gtk-driver");
  const xvfb = driver && systemBrowser("XVFB", ["Xvfb"], "xvfb");
  if (driver && xvfb) return { driver, xvfb };
  if (canInstall()) throw new StepError("Debian's webkit2gtk-driver and xvfb could not be installed.");
  return undefined;
}
