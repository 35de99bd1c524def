// WebKitGTK through its own WebDriver, on a screen of its own. Playwright drives only a patched WebKit, and Selenium's
// client needs a later Node.js, so these are the few requests of the protocol that the journeys need.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE = 60_000;
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
export const KEYS = { control: "\uE009", enter: "\uE007" };

/** Tries until `work` gives something, and then gives that. */
export async function until(what, work) {
  const deadline = Date.now() + PATIENCE;
  for (let failure; ; await sleep(50)) {
    const value = await work().catch((error) => {
      failure = error;
    });
    if (value) return value;
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}`, { cause: failure });
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

/** Runs in the page: the last element that fits the selector, and the text if one is given. */
function find(selector, source) {
  return [...document.querySelectorAll(selector)].findLast((each) => new RegExp(source).test(each.textContent));
}

class Page {
  constructor(request, stopDriver) {
    this.request = request;
    this.stopDriver = stopDriver;
  }

  goto = (url) => this.request("POST", "/url", { url });
  reload = () => this.request("POST", "/refresh", {});
  back = () => this.request("POST", "/back", {});
  close = () => this.request("DELETE", "").finally(this.stopDriver);
  evaluate = (work, ...args) =>
    this.request("POST", "/execute/sync", { script: `return (${work})(...arguments)`, args });

  #on(selector, pattern, act) {
    return until(`${selector} with ${pattern}`, async () => {
      const element = await this.evaluate(find, selector, pattern.source);
      if (element) await act(element);
      return element;
    }).catch(async (error) => {
      const shown = await this.evaluate(() => `${location.search}:\n${document.body.textContent}`).catch(String);
      throw new Error(`${error.message}, at ${shown}`, { cause: error.cause });
    });
  }

  shows = (selector, pattern = /^/) => this.#on(selector, pattern, () => {});
  click = (selector, pattern = /^/) =>
    this.#on(selector, pattern, (element) => this.request("POST", `/element/${element[ELEMENT]}/click`, {}));
  /** Into a file's field, the text is a path. */
  type = (selector, text) =>
    this.#on(selector, /^/, (element) => this.request("POST", `/element/${element[ELEMENT]}/value`, { text }));

  /** Holds them down together. */
  press = (...keys) => {
    const down = keys.map((value) => ({ type: "keyDown", value }));
    const up = keys.toReversed().map((value) => ({ type: "keyUp", value }));
    return this.request("POST", "/actions", { actions: [{ type: "key", id: "keyboard", actions: [...down, ...up] }] });
  };
}

/** Each browser has a driver of its own: one that has just closed a browser may never answer a request for the next. */
async function startBrowser(driver, env) {
  const port = await freePort();
  const server = spawn(driver, [`--port=${port}`], { env, stdio: "ignore" });
  const request = async (method, path, body, patience = PATIENCE) => {
    const options = { method, body: JSON.stringify(body), signal: AbortSignal.timeout(patience) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, options).catch((cause) => {
      throw new Error(`${method} ${path} had no answer`, { cause });
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  try {
    await until("WebKit's driver", () => request("GET", "/status"));
    const { sessionId } = await request("POST", "/session", { capabilities: {} }, PATIENCE / 3);
    return new Page(
      (method, path, body) => request(method, `/session/${sessionId}${path}`, body),
      () => server.kill(),
    );
  } catch (error) {
    server.kill();
    throw error;
  }
}

/** Each page is a new browser with empty storage. */
export async function launch({ driver, xvfb }) {
  const screen = spawn(xvfb, ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [display] = await once(screen.stdout, "data");
  const env = {
    ...process.env,
    DISPLAY: `:${String(display).trim()}`,
    GDK_BACKEND: "x11",
    // With no graphics card, plain drawing is much the quicker.
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    NO_AT_BRIDGE: "1",
    // WebKitGTK 2.50 now and then corrupts a WebAssembly stack frame while it compiles on another thread.
    JSC_useConcurrentJIT: "0",
  };
  return {
    newPage: () => until("a browser to start", () => startBrowser(driver, env)),
    close: () => screen.kill(),
  };
}
