import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import headless from "@xterm/headless";
import { eventually, IS_FIREFOX, LARGE_MAZE, launch, PAGE, serve, testsIn, textOf } from "./rig.js";

const BINARY = process.env.MAZESCOPE_BINARY ?? fileURLToPath(new URL("../../target/debug/mazescope", import.meta.url));
const MAZE = "S..#.\n.#...\n...#G\n";

const browser = await launch();
const scratch = mkdtempSync(join(tmpdir(), "mazescope-"));
after(() => browser.close().then(() => rmSync(scratch, { recursive: true })));

/** @param {string[]} args */
const mazescope = (...args) => execFileSync(BINARY, args, { encoding: "utf8", maxBuffer: 1 << 24 });

const inPage = testsIn(browser);

inPage("the three paths appear, and a step goes back", async (tab) => {
  await tab.press("+ + + + + +");
  await tab.shows(/3 of 3 +done$/m);
  await tab.press("y");
  const copied = () => tab.page.evaluate(() => navigator.clipboard.readText());
  /** @type {string[]} */
  const paths = JSON.parse(mazescope("solve", "three-entrances"));
  for (const path of paths) {
    await tab.shows(new RegExp(path.slice(0, 12)));
    await eventually(async () => assert((await copied()).includes(path)));
  }
  const last = Number((await tab.text()).match(/step (\d+)\/\1 /)?.[1]);
  await tab.press("ArrowLeft");
  await tab.shows(new RegExp(`step ${last - 1}/${last} `));
});

inPage("a file opens by dropping, pasting and choosing", async (tab) => {
  await tab.drop("dropped.txt", MAZE);
  await tab.shows(/^ dropped.txt/);
  await tab.page.evaluate(() => navigator.clipboard.writeText("digraph { S -> A; A -> G; S -> Iași }"));
  await tab.press("Control+v");
  await tab.shows(/^ pasted.txt[\s\S]*Iași/);
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.page.click("#open")]);
  await chooser.setFiles({ name: "chosen.csv", mimeType: "text/csv", buffer: Buffer.from("0,0,1\r\n1,0,0\r\n") });
  await tab.shows(/^ chosen.csv/);
  await tab.press("o");
  await tab.shows(/Your files[\s\S]*chosen.csv[\s\S]*dropped.txt/);
});

inPage("a file that can be read in two ways is asked about, and a click chooses", async (tab) => {
  await tab.drop("arcs.csv", "from,to,cost\nS,G,9\nG,S,1\nS,A,2\nA,G,2\n");
  await tab.shows(/^ arcs.csv.*needs a choice/);
  // Each card has its result in its border. The cheapest path costs 4 only if the edges are one-way.
  await tab.shows(/─ cost 1 ─/);
  await tab.page.mouse.click(...(await tab.spotOf(/─ cost 4 ─/)));
  await tab.shows(/step \d+\//);
  await tab.press("End");
  await tab.shows(/^ arcs.csv[\s\S]*S → A → G/);
});

inPage("an edit survives a reload, and downloads in its own form", async (tab) => {
  await tab.drop("mine.txt", MAZE);
  await tab.shows(/^ mine.txt/);
  await tab.press("e ArrowRight Space");
  await tab.page.reload();
  await tab.shows(/Recovered edits/);
  await tab.press("Enter");
  await tab.shows(/Your edits are back/);
  const download = await tab.downloadedFile(() => tab.press("Control+s"));
  assert.equal(download.name, "mine.txt");
  assert.equal(String(download.bytes), "S..#.\n.#.#.\n...#G\n");
  await eventually(async () => assert.equal(await tab.page.evaluate(() => localStorage.length), 0));
});

inPage("without WebGL, storage or a clipboard it still works", async (tab) => {
  await tab.page.addInitScript(`
    const getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind === "2d" ? getContext.call(this, kind, ...rest) : null;
    };
    Object.defineProperty(window, "localStorage", { get() { throw new Error("refused"); } });
    Object.defineProperty(navigator, "clipboard", { value: undefined });
  `);
  await tab.open(`${PAGE}#orchard&step=3`);
  await tab.page.locator(".xterm-rows", { hasText: "step 3/" }).waitFor();
  await tab.page.click("#link");
  assert.match(await tab.page.inputValue("#to-copy"), /#check=\w+&orchard&.*step=3$/);
  await tab.press("Escape");
  await tab.page.locator(".xterm textarea:focus").waitFor({ state: "attached" });
  await tab.press("e Space");
  const asked = tab.page.waitForEvent("dialog");
  await tab.page.close({ runBeforeUnload: true });
  const dialog = await asked;
  // Chromium can crash if its context is closed under an open dialog.
  await dialog.dismiss();
  assert.equal(dialog.type(), "beforeunload");
});

inPage("a picture downloads", async (tab) => {
  await tab.open(`${PAGE}#exam-graph`);
  const download = await tab.downloadedFile(() => tab.press("x Enter"));
  assert.equal(download.bytes.toString("latin1", 0, 6), "GIF89a");
});

inPage("a link and a saved page reopen at the same step, and a title stays text", async (tab) => {
  const title = '</script><img src=x>"';
  const notes = [{ step: 2, text: "<b>Two</b> steps in" }];
  await tab.drop(
    "lesson.json",
    JSON.stringify({ title, maze: ["11101", "10111", "11101"], start: { x: 0, y: 0 }, end: { x: 4, y: 2 }, notes }),
  );
  await tab.shows(/^ <\/script>/);
  await tab.press("Home ArrowRight ArrowRight");
  const screen = await tab.shows(/<b>Two<\/b> steps in[\s\S]*step 2\//);
  const link = await tab.copyLink();
  const saved = join(scratch, "saved.html");
  writeFileSync(saved, (await tab.downloadedFile(() => tab.page.click("#save"))).bytes);
  for (const address of [link, pathToFileURL(saved).href]) {
    await tab.open(address);
    await eventually(async () => assert.equal(await tab.text(), screen));
    assert.equal(await tab.page.title(), `${title} – mazescope`);
  }
  await tab.open(link.slice(0, -9));
  await tab.shows(/This link would not open[\s\S]*damaged/);
});

inPage("a static host serves it, with one request", async (tab) => {
  const { origin, requests } = await serve();
  await tab.open(`${origin}/#bfs-wave`);
  await tab.shows(/lesson 1 of/i);
  assert.deepEqual(requests, ["/"]);
  await tab.page.evaluate(() => location.assign("#dfs-wanders"));
  await tab.shows(/lesson 2 of/i);
});

inPage("it follows the window, the text size and the system's theme", async (tab) => {
  const fillsItsRows = () => tab.shows(/\? help$/);
  const [columns] = await tab.size();
  await tab.page.click("#larger");
  await eventually(async () => assert((await tab.size())[0] < columns));
  await fillsItsRows();
  await tab.page.setViewportSize({ width: 1600, height: 900 });
  await eventually(async () => assert((await tab.size())[0] > columns));
  await fillsItsRows();
  const paper = () => tab.page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  assert.equal(await paper(), "rgb(255, 255, 255)");
  // Firefox's driver cannot change the system's theme.
  if (IS_FIREFOX) await tab.press("T T");
  else await tab.page.emulateMedia({ colorScheme: "dark" });
  await eventually(async () => assert.equal(await paper(), "rgb(20, 20, 24)"));
  await tab.press("?");
  await tab.shows(/Keys/);
  await tab.page.click("#about");
  const licences = /nucleo-matcher[\s\S]*Mozilla Public[\s\S]*xterm.js authors/;
  await eventually(async () => assert.match((await tab.page.textContent("#licences")) ?? "", licences));
});

inPage("edits to two files are both offered, the newest first", async (tab) => {
  for (const name of ["older", "newer"]) {
    await tab.drop(`${name}.txt`, MAZE);
    await tab.shows(new RegExp(`^ ${name}.txt`));
    await tab.press("e ArrowRight Space");
    await tab.shows(/unsaved/);
    await tab.page.reload();
    await tab.shows(/Recovered edits/);
  }
  await tab.shows(/newer › +(just now|.* ago).*\n.*older › +(just now|.* ago)/);
});

inPage(
  "where a canvas is read back with noise, or on request, it draws without WebGL",
  async (tab) => {
    const rows = tab.page.locator(".xterm-rows");
    await tab.page.click("#about");
    assert(await tab.page.isChecked("#webgl"));
    assert.equal(await rows.count(), 0);
    await tab.page.uncheck("#webgl");
    await rows.filter({ hasText: "step " }).waitFor();
    await tab.open(PAGE);
    await rows.filter({ hasText: "step " }).waitFor();

    await tab.page.addInitScript(`
      if (location.protocol === "file:") localStorage.clear();
      const { getImageData } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.getImageData = function (...area) {
        const image = getImageData.apply(this, area);
        image.data[40] ^= 1;
        return image;
      };
    `);
    await tab.open(PAGE);
    await rows.filter({ hasText: "step " }).waitFor();
  },
  { skip: IS_FIREFOX && "headless Firefox has no WebGL" },
);

inPage("the mouse drags the timeline, and the wheel zooms", async (tab) => {
  await tab.press("Home");
  const [x, y] = await tab.spotOf(/●─{20}/);
  await tab.page.mouse.move(x, y);
  await tab.page.mouse.down();
  await tab.page.mouse.move(1275, y);
  await tab.page.mouse.up();
  const screen = await tab.shows(/step (\d+)\/\1 /);
  await tab.page.mouse.move(300, 300);
  await tab.page.mouse.wheel(0, -100);
  await eventually(async () => assert.notEqual(await tab.text(), screen));
});

inPage("keys are answered while a 1000x1000 maze is searched", async (tab) => {
  await tab.drop("large.txt", LARGE_MAZE);
  await tab.shows(/^ large.txt/);
  // The keys come from within the page, and frames do not wait for the graphics, which are slow without a GPU.
  const frames = await tab.page.evaluate(`new Promise((done) => {
    const frames = [];
    window.requestAnimationFrame = (draw) => setTimeout(draw);
    for (const key of "ccc") terminal.input(key);
    terminal.onWriteParsed(() => {
      frames.push((${textOf})(terminal));
      if (frames.length === 1) terminal.input("?");
      if (/step \\d+\\/\\d/.test(frames.at(-1)) && frames.at(-1).includes("Keys")) done(frames);
    });
  })`);
  assert(/** @type {string[]} */ (frames).some((frame) => frame.includes("Keys") && /step \d+\/…/.test(frame)));
});

inPage("the same keys give the same text as in a terminal", async (tab) => {
  const [cols, rows] = await tab.size();
  const terminal = new headless.Terminal({ cols, rows, allowProposedApi: true });
  const command = `stty cols ${cols} rows ${rows}; exec "$BINARY" --theme light --step 0`;
  const env = { ...process.env, BINARY, TERM: "xterm-256color", COLORTERM: "truecolor", XDG_STATE_HOME: scratch };
  const program = spawn("script", ["--quiet", "--command", command, "/dev/null"], { env, cwd: scratch });
  program.stdout.on("data", (bytes) => terminal.write(bytes));
  /** @type {Record<string, string>} */
  const sequences = {
    ArrowRight: "\x1b[C",
    ArrowDown: "\x1b[B",
    End: "\x1b[F",
    Home: "\x1b[H",
    Enter: "\r",
    Space: " ",
  };
  // Only a terminal has the key that quits, and so the rest of the footer may differ in length.
  const comparable = (/** @type {string} */ text) => text.replace(/(\n.{40}).*$/, "$1");
  try {
    await tab.open(`${PAGE}#three-entrances&step=0`);
    let last = "";
    for (const keys of [
      "",
      "ArrowRight ArrowRight ArrowDown",
      "End",
      "z z",
      "f c End",
      "i ArrowDown",
      "e ArrowDown Space",
      "u a",
    ]) {
      for (const key of keys.split(" ").filter(Boolean)) {
        program.stdin.write(sequences[key] ?? key);
        await tab.press(key);
      }
      last = await eventually(async () => {
        const text = comparable(await tab.text());
        assert.equal(text, comparable(textOf(terminal)));
        assert.notEqual(text, last);
        return text;
      });
    }
  } finally {
    program.kill();
  }
});

inPage("an exam's graph is typed in under 200 keys, saved, reopened and shared", async (tab) => {
  const edges = "S>A 3,S B 2,S C 6,A B 2,A C 1,A D 4,B C 5,B E 4,C D 2,C F 6,D G 7,E F 3,E G 9,F G 2";
  const lines = `${edges.replaceAll(",", "\n")}\nh S 9 A 7 B 8 C 6 D 6 E 5 F 2 G 0\n`;
  const stages = [
    { keys: "onew graph\n", sees: /2 nodes/ },
    { keys: `\n${lines}`, sees: /8 nodes, 14 edges/ },
  ];
  for (const { keys, sees } of stages) {
    await tab.page.keyboard.type(keys);
    await tab.shows(sees);
  }
  const toSave = "Control+s Enter";
  const file = await tab.downloadedFile(() => tab.press(toSave));
  assert(stages.map(({ keys }) => keys).join("").length + toSave.split(" ").length < 200);

  const link = await tab.copyLink();
  await tab.open(PAGE);
  await tab.drop(file.name, file.bytes.toString());
  for (const reopen of [async () => {}, () => tab.open(link)]) {
    await reopen();
    await tab.shows(/8 nodes/);
    await tab.press("e");
    await tab.shows(/8 nodes, 14 edges.*S → B → E → F → G, cost 11/s);
  }
});
