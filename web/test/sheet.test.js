// Fills in the pages that `mazescope worksheet` writes, saves their answer files and has them marked.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { launch, Tab } from "./rig.js";

const BINARY = process.env.MAZESCOPE_BINARY ?? fileURLToPath(new URL("../../target/debug/mazescope", import.meta.url));
const MAZE = "S..#\n.#..\n...G\n";
const TILES = "{tiles: ['1 _ 3', '4 2 6', '7 5 8']}";
const FIFTEEN_GOAL = "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 0";
const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };

const browser = await launch();
const scratch = mkdtempSync(join(tmpdir(), "mazescope-"));
after(() => browser.close().then(() => rmSync(scratch, { recursive: true })));

/**
 * Writes sheets in a new folder, and returns its path.
 * @param {string[]} args
 * @param {string} [input]
 */
function worksheet(args, input = "") {
  const folder = mkdtempSync(join(scratch, "sheets-"));
  execFileSync(BINARY, ["worksheet", "-o", folder, ...args], { input });
  return folder;
}

/** @param {string[]} args */
function check(...args) {
  const { status, stdout, stderr } = spawnSync(BINARY, ["check", ...args], { encoding: "utf8" });
  return { status, output: stdout + stderr };
}

/** @param {string[]} args */
function assertRight(...args) {
  const { status, output } = check(...args);
  assert.equal(status, 0, output);
}

class SheetTab extends Tab {
  /** @param {string} folder @param {string} name */
  load(folder, name) {
    return this.page.goto(pathToFileURL(join(folder, name)).href);
  }

  /** @param {string} title */
  field(title) {
    return this.page.getByLabel(title, { exact: true });
  }

  /** @param {string} name */
  place(name) {
    return this.page.locator(`.target[data-name=${JSON.stringify(name)}]`);
  }

  /** @param {string[]} names */
  async click(names) {
    for (const name of names) await this.place(name).click();
  }

  /** Types each text, and Tab after it. @param {string[]} texts */
  async typeAcross(texts) {
    for (const text of texts) {
      await this.page.keyboard.insertText(text);
      await this.press("Tab");
    }
  }

  status() {
    return this.page.locator("#status").innerText();
  }

  /** Saves the answer file in a folder of its own. */
  async save() {
    const download = await this.download(() => this.page.getByRole("button", { name: "Save answer file" }).click());
    const folder = mkdtempSync(join(scratch, "handed-in-"));
    const path = join(folder, download.suggestedFilename());
    await download.saveAs(path);
    return { folder, path, answer: JSON.parse(readFileSync(path, "utf8")) };
  }
}

/**
 * A test in a new profile. It fails on any request or error of the page.
 * @param {string} name
 * @param {(tab: SheetTab) => Promise<unknown>} body
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
function inBrowser(name, body, options = {}) {
  test(name, async (t) => {
    const context = await browser.newContext(options);
    t.after(() => context.close());
    const tab = new SheetTab(await context.newPage());
    await body(tab);
    assert.deepEqual(tab.faults, []);
  });
}

/**
 * The text of each cell of a key's table, without the steps' numbers.
 * @param {SheetTab} tab
 * @param {string} folder
 * @param {string} name
 */
async function keyRows(tab, folder, name) {
  await tab.load(folder, name);
  return tab.page
    .locator("tbody tr")
    .evaluateAll((rows) => rows.map((row) => [...row.querySelectorAll("td")].map((cell) => cell.textContent ?? "")));
}

/** @param {string} folder @param {string} name @param {string} label */
function keyLine(folder, name, label) {
  return readFileSync(join(folder, name), "utf8").match(new RegExp(`^${label}: (.*)`, "m"))?.[1] ?? "";
}

inBrowser("a maze is filled in by clicks, kept over a reload, saved and marked", async (tab) => {
  const folder = worksheet(["--count", "2", "--seed", "1", "-a", "astar", "--terrain"]);
  const rows = await keyRows(tab, folder, "key-02.html");
  await tab.load(folder, "exercise-02.html");
  await tab.click(rows.slice(1).map(([taken = ""]) => taken));
  await tab.field("Name").fill("Ada Lovelace");
  await tab.field("Step 2, g").fill(rows[1]?.[1] ?? "");
  await tab.field("Path").pressSequentially(keyLine(folder, "key-02.txt", "Path"));
  await tab.field("Cost").fill(keyLine(folder, "key-02.txt", "Cost"));

  await tab.load(folder, "exercise-01.html");
  assert.equal(await tab.field("Step 2, Taken").inputValue(), "");
  await tab.load(folder, "exercise-02.html");
  await tab.page.reload();
  const saved = await tab.save();
  assert.deepEqual([saved.answer.sheet, saved.answer.name], [2, "Ada Lovelace"]);
  assertRight(join(folder, "maze-02.json"), saved.path);
  assert.match(check(folder, saved.folder).output, /\b2 +right/);

  await tab.field("Cost").fill("1");
  assert.equal(check(join(folder, "maze-02.json"), (await tab.save()).path).status, 1);
});

inBrowser("a graph is filled in by clicks and typing, and every column is marked", async (tab) => {
  const folder = worksheet(["--graph", "--seed", "1", "-a", "astar", "--ask", "order,numbers,path,cost"]);
  const rows = await keyRows(tab, folder, "key-01.html");
  await tab.load(folder, "exercise-01.html");
  for (const [taken = "", ...others] of rows.slice(1)) {
    // The click leaves the focus under g.
    await tab.click([taken]);
    await tab.typeAcross(others);
  }
  await tab.field("Path").click();
  await tab.click(keyLine(folder, "key-01.txt", "Path").split(" → "));
  await tab.field("Cost").fill(keyLine(folder, "key-01.txt", "Cost"));
  await tab.page.reload();
  const config = join(folder, "graph-01.json");
  assertRight(config, (await tab.save()).path);

  await tab.field("Step 2, Frontier").fill(`${rows[0]?.[0]}(99)`);
  assert.equal(check(config, (await tab.save()).path).status, 1);
});

inBrowser("a puzzle's key can be typed in, and each state and move is marked", async (tab) => {
  const tram =
    "{state: {n: 1}, goal: 'n == 6', actions: [{name: 'walk', set: {n: 'n + 1'}}, {name: 'walk far', set: {n: '2 * n'}, cost: 2}]}";
  const pair =
    "{state: {a: 0, b: 0}, goal: 'a == -2', actions: [{name: 'A', set: {a: 'a - 1'}}, {name: 'B', set: {b: 1}}]}";
  for (const [config, search, wrongState, wrongPath] of [
    [TILES, "astar", "123456780", "down right"],
    [TILES, "idastar", "1 2 3 4 5 6 7 8 x", "2D"],
    ["{tiles: ['1 2 3 4', '5 6 _ 8', '9 10 7 12', '13 14 11 15']}", "greedy", FIFTEEN_GOAL, "LL"],
    [tram, "dijkstra", "5", "Walk, walk far"],
    [pair, "iddfs", "a=5 b=1", "(0,0) [-1, 0]"],
  ]) {
    const folder = worksheet(["-", "-a", `${search}`], config);
    const rows = await keyRows(tab, folder, "key.html");
    await tab.load(folder, "exercise.html");
    await tab.field("Step 2, Taken").click();
    await tab.typeAcross(rows.slice(1).flat());
    await tab.field("Path").fill(keyLine(folder, "key.txt", "Path"));
    await tab.field("Cost").fill(keyLine(folder, "key.txt", "Cost"));
    assertRight(join(folder, "puzzle.json"), (await tab.save()).path);

    await tab.field("Step 2, Taken").fill(`${wrongState}`);
    await tab.field("Path").fill(`${wrongPath}`);
    assert.match(check(join(folder, "puzzle.json"), (await tab.save()).path).output, /0 of 2 right/);
  }
});

inBrowser("a board with a tile twice is flagged, and moves of the tiles go to review", async (tab) => {
  const folder = worksheet(["-", "--ask", "path"], TILES);
  await tab.load(folder, "exercise.html");
  await tab.field("Step 2, Taken").fill("123/4_6/755");
  await tab.field("Path").fill("up, up, left");
  assert.match(await tab.status(), /is not a state/);
  await tab.field("Step 2, Taken").fill("");
  assert.match(check(join(folder, "puzzle.json"), (await tab.save()).path).output, /way that the tile goes/);
});

inBrowser("a key's own table can be typed in, whatever the search and the coordinates", async (tab) => {
  for (const search of ["-a iddfs", "-a astar --diagonal --ask order,numbers,path", "-a dfs --coordinates row-col"]) {
    const folder = worksheet(["-", ...search.split(" ")], "S.#\n..G\n");
    const rows = await keyRows(tab, folder, "key.html");
    await tab.load(folder, "exercise.html");
    await tab.field("Step 2, Taken").click();
    await tab.typeAcross(rows.slice(1).flat());
    await tab.field("Path").fill(keyLine(folder, "key.txt", "Path"));
    if (!search.includes("--ask")) await tab.field("Cost").fill(keyLine(folder, "key.txt", "Cost"));
    assertRight(join(folder, "maze.json"), (await tab.save()).path);
  }
});

inBrowser("each start has its own fields, and one may have no way out", async (tab) => {
  const folder = worksheet(["-"], "S#SG\n");
  await tab.load(folder, "exercise.html");
  await tab.place("3,0").last().click();
  await tab.field("Path").first().fill("none");
  await tab.field("Path").last().fill("r");
  await tab.field("Cost").last().fill("1");
  assertRight(join(folder, "maze.json"), (await tab.save()).path);
});

inBrowser("an entry that cannot be read is flagged and stops the saving, and a wrong one is not", async (tab) => {
  await tab.load(worksheet(["-", "--diagonal"], MAZE), "exercise.html");
  for (const [title = "", text = "", message = ""] of [
    ["Step 2, Taken", "9,9", "not a cell of the maze"],
    ["Step 2, Taken", "1,0 2,0", "Write one cell"],
    ["Path", "2R1X", "not a move"],
    ["Path", "DDR", "two ways"],
    ["Cost", "5 or 6", "one number"],
  ]) {
    await tab.field(title).fill(text);
    await tab.field(title).blur();
    assert((await tab.status()).includes(message), text);
    await tab.page.locator("#save").click();
    assert.match(await tab.status(), /^Not saved/);
    await tab.field(title).fill("");
  }
  await tab.field("Step 3, Added").fill("(3, 2) 1,1*");
  await tab.page.locator("#save").click();
  assert.match(await tab.status(), /^Not saved. Step 3, Taken/);
  await tab.click(["1,1"]);
  assert.equal((await tab.save()).answer.starts[0].steps.length, 2);
});

inBrowser("names and titles stay text", async (tab) => {
  const markup = `</script><img src=x onerror=alert(1)>"'&amp;`;
  const node = "<i>, (x)";
  const roster = join(scratch, "roster.csv");
  writeFileSync(roster, `name\n"${markup.replaceAll('"', '""')}"\n`);
  const graph = [
    ["S", node, 1],
    [node, "G", 2],
  ];
  const folder = worksheet(["-", "--roster", roster], JSON.stringify({ title: markup, graph }));
  const [page = "", config = ""] = [/^exercise/, /^graph/].map((start) =>
    readdirSync(folder).find((name) => start.test(name)),
  );
  await tab.load(folder, page);
  assert.equal(await tab.page.title(), `Exercise: ${markup}`);
  assert.equal(await tab.page.locator(".student").innerText(), markup);
  await tab.click([node, "G"]);
  await tab.field("Path").click();
  await tab.click(["S", node, "G"]);
  await tab.field("Cost").fill(markup);
  await tab.page.reload();
  assert.equal(await tab.page.locator("img, i").count(), 0);
  await tab.field("Cost").fill("3");
  const saved = await tab.save();
  assert.equal(saved.answer.name, markup);
  assertRight(join(folder, config), saved.path);
});

inBrowser(
  "on a phone with no storage, taps add rows and can be undone",
  async (tab) => {
    await tab.page.addInitScript(() => {
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("refused", "SecurityError");
        },
      });
    });
    await tab.load(worksheet(["-"], "S.G\n"), "exercise.html");
    assert.match(await tab.status(), /will not keep/);
    for (let taps = 0; taps < 10; taps++) await tab.place("1,0").tap();
    await tab.page.getByRole("button", { name: "Undo" }).tap();
    assert.equal(await tab.page.locator("textarea:focus").count(), 0);
    assert.equal(await tab.page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
    assert.equal((await tab.save()).answer.starts[0].steps.length, 10);
  },
  PHONE,
);

inBrowser("on paper, an empty sheet looks as it does in the collection for printing", async (tab) => {
  const folder = worksheet(["--count", "2", "--seed", "1"]);
  await tab.page.emulateMedia({ media: "print" });
  const pictures = [];
  for (const name of ["exercise-01.html", "all-exercises.html"]) {
    await tab.load(folder, name);
    pictures.push(await tab.page.locator("section").first().screenshot());
  }
  assert(pictures[0]?.equals(/** @type {Buffer} */ (pictures[1])));
});

inBrowser(
  "without scripts, the page says what to do",
  async (tab) => {
    await tab.load(worksheet(["-"], MAZE), "exercise.html");
    assert(await tab.page.getByText("download the file and open it").isVisible());
    assert(await tab.page.locator("#save").isHidden());
  },
  { javaScriptEnabled: false },
);
