// Drives the built page in headless Chromium, or in Firefox if MAZESCOPE_BROWSER is `firefox`.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { chromium, firefox } from "playwright-core";

/** @typedef {import("@xterm/headless").Terminal} Terminal */

export const PAGE = new URL("../dist/mazescope.html", import.meta.url).href;
export const LARGE_MAZE = `S${".".repeat(999)}\n${`${".".repeat(1000)}\n`.repeat(998)}${".".repeat(999)}G\n`;
const PATIENCE = Number(process.env.MAZESCOPE_PATIENCE_MS ?? 60_000);
export const IS_FIREFOX = process.env.MAZESCOPE_BROWSER === "firefox";

/** Firefox does not report the download of a blob, so the tests look in its folder. */
const downloadsPath = mkdtempSync(join(tmpdir(), "mazescope-downloads-"));
process.on("exit", () => rmSync(downloadsPath, { recursive: true, force: true }));

/** @param {string[]} names */
function findProgram(names) {
  const places = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const program = places.find(existsSync);
  assert(program, `there is no ${names[0]} on PATH`);
  return program;
}

/** @param {string[]} [args] */
export function launch(args = []) {
  if (IS_FIREFOX) {
    // This channel drives an ordinary Firefox, by WebDriver BiDi. Playwright 1.65 needs a later one than ESR 153.
    return firefox.launch({
      channel: "moz-firefox",
      downloadsPath,
      executablePath: findProgram(["firefox-esr", "firefox"]),
      firefoxUserPrefs: { "dom.events.testing.asyncClipboard": true },
    });
  }
  const executablePath = findProgram(["chromium", "chromium-browser", "google-chrome"]);
  // Its sandbox will not start as root.
  return chromium.launch({ executablePath, args, chromiumSandbox: process.getuid?.() !== 0 });
}

/**
 * Returns a function that defines a test with the page open in a new profile of `browser`.
 * @param {import("playwright-core").Browser} browser
 */
export function testsIn(browser) {
  const permissions = IS_FIREFOX ? [] : ["clipboard-read", "clipboard-write"];
  /**
   * @param {string} name
   * @param {(tab: Tab) => Promise<unknown>} body
   * @param {import("playwright-core").BrowserContextOptions & { skip?: string | false }} [options]
   */
  return (name, body, { skip = false, ...options } = {}) =>
    test(name, { skip }, async (t) => {
      const context = await browser.newContext({ permissions, ...options });
      t.after(() => context.close());
      const tab = await new Tab(await context.newPage()).open(PAGE);
      await body(tab);
      assert.deepEqual(tab.faults, []);
    });
}

/**
 * Serves the page on this machine, and `others` by their paths. `requests` lists what has been asked for.
 * @param {Record<string, string>} [others]
 */
export async function serve(others = {}) {
  /** @type {string[]} */
  const requests = [];
  const server = createServer(({ url = "" }, response) => {
    requests.push(url);
    response.setHeader("Content-Type", "text/html").end(others[url] ?? readFileSync(new URL(PAGE)));
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { origin: `http://127.0.0.1:${port}`, requests };
}

/**
 * The text of a terminal's screen. It also runs inside the page.
 * @param {Terminal} terminal
 */
export function textOf({ rows, buffer }) {
  return Array.from({ length: rows }, (_, y) => buffer.active.getLine(y)?.translateToString().trimEnd()).join("\n");
}

/**
 * Tries `check` until it passes.
 * @template T
 * @param {() => Promise<T>} check
 */
export async function eventually(check) {
  for (const deadline = Date.now() + PATIENCE; ; await setTimeout(25)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export class Tab {
  /** Console errors, exceptions and requests, of which there should be none. @type {string[]} */
  faults = [];

  /** @param {import("playwright-core").Page} page */
  constructor(page) {
    this.page = page;
    /** Where the app runs, which is the page unless a test puts the app in a frame. */
    this.frame = page.mainFrame();
    page.setDefaultTimeout(PATIENCE);
    page.on("console", (message) => message.type() === "error" && this.faults.push(message.text()));
    page.on("pageerror", (error) => this.faults.push(String(error)));
    page.on("request", (request) => request.isNavigationRequest() || this.faults.push(request.url()));
  }

  /** @param {string} address */
  async open(address) {
    await this.page.goto("about:blank");
    await this.page.goto(address);
    await this.shows(/\S/);
    return this;
  }

  /** @returns {Promise<string>} */
  text() {
    return this.frame.evaluate(`window.terminal ? (${textOf})(terminal) : ""`);
  }

  /** @returns {Promise<[number, number]>} */
  size() {
    return this.frame.evaluate("[terminal.cols, terminal.rows]");
  }

  /** @param {RegExp} wanted */
  shows(wanted) {
    return eventually(async () => {
      const text = await this.text();
      assert(wanted.test(text), `${wanted} is not on screen:\n${text}`);
      return text;
    });
  }

  /** @param {string} keys Playwright's names for them, apart by spaces. */
  async press(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
  }

  /**
   * The middle of the first cell of the last place that shows `wanted`, in pixels.
   * @param {RegExp} wanted
   * @returns {Promise<[number, number]>}
   */
  async spotOf(wanted) {
    const lines = (await this.shows(wanted)).split("\n");
    const row = lines.findLastIndex((line) => wanted.test(line));
    const [[columns, rows], box] = [await this.size(), await this.frame.locator(".xterm-screen").boundingBox()];
    assert(box);
    const column = lines[row]?.search(wanted) ?? 0;
    return [box.x + ((column + 0.5) * box.width) / columns, box.y + ((row + 0.5) * box.height) / rows];
  }

  /** @param {string} name @param {string} text */
  async drop(name, text) {
    await this.frame.evaluate(
      ({ name, text }) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], name));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      },
      { name, text },
    );
  }

  /** @param {() => Promise<unknown>} cause */
  async download(cause) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), cause()]);
    return download;
  }

  /**
   * The file that `cause` downloads.
   * @param {() => Promise<unknown>} cause
   */
  async downloadedFile(cause) {
    if (!IS_FIREFOX) {
      const download = await this.download(cause);
      return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
    }
    await cause();
    return eventually(async () => {
      const [name, ...partial] = readdirSync(downloadsPath);
      assert(name !== undefined && partial.length === 0 && !name.endsWith(".part"), "no download has ended");
      const bytes = readFileSync(join(downloadsPath, name));
      assert(bytes.length > 0);
      rmSync(join(downloadsPath, name));
      return { name, bytes };
    });
  }

  /** The link that the button copies. */
  async copyLink() {
    await this.frame.click("#link");
    await this.shows(/Copied a link/);
    return this.frame.evaluate(() => navigator.clipboard.readText());
  }
}
