// Links, the address, and the page inside a course site.

import assert from "node:assert/strict";
import { after } from "node:test";
import { eventually, launch, PAGE, serve, testsIn } from "./rig.js";

const MAZE = "S..#.\n.#...\n...#G\n";

const browser = await launch();
after(() => browser.close());
const inPage = testsIn(browser);

/** @param {import("./rig.js").Tab} tab @param {RegExp} wanted */
const addressMatches = (tab, wanted) =>
  eventually(async () => assert.match(await tab.frame.evaluate(() => location.href), wanted));

/** @param {import("./rig.js").Tab} tab @param {string} fragment */
const follow = (tab, fragment) => tab.page.evaluate((fragment) => location.assign(`#${fragment}`), fragment);

inPage("every cut of a copied link says that it is damaged", async (tab) => {
  await tab.open(`${PAGE}#three-entrances&amp;search=bfs,astar&amp;step=12`);
  await tab.shows(/A\*[\s\S]*step 12\//);
  const [, fragment = ""] = (await tab.copyLink()).split("#");
  assert.match(fragment, /three-entrances&search=bfs,astar&step=12$/);
  for (let length = 1; length < fragment.length; length++) {
    await follow(tab, fragment.slice(0, length));
    await tab.shows(/would not open[\s\S]*damaged/);
    await follow(tab, fragment);
    await tab.shows(/A\*[\s\S]*step 12\//);
  }
});

inPage("the address follows the screen, so a reload, Back and the same link again all work", async (tab) => {
  await tab.open(`${PAGE}#orchard&step=3`);
  await tab.shows(/step 3\//);
  await tab.press("ArrowRight ArrowRight");
  await addressMatches(tab, /&orchard&.*step=5$/);
  await tab.page.reload();
  await tab.shows(/orchard[\s\S]*step 5\//i);

  await tab.drop("mine.txt", MAZE);
  await tab.shows(/^ mine.txt/);
  await tab.press("Home ArrowRight");
  await addressMatches(tab, /step=1&name=mine.txt&maze=/);
  await tab.page.evaluate(() => history.back());
  await tab.shows(/orchard[\s\S]*step 5\//i);
  await tab.page.evaluate(() => history.forward());
  await tab.shows(/^ mine.txt[\s\S]*step 1\//);

  await follow(tab, "orchard&step=3");
  await tab.shows(/orchard[\s\S]*step 3\//i);
});

inPage("following a link loses no edits", async (tab) => {
  await tab.open(`${PAGE}#small-matrix`);
  await tab.press("e ArrowRight Space");
  await tab.shows(/unsaved/);
  await follow(tab, "orchard");
  await eventually(() => tab.shows(/Recovered edits[\s\S]*small-matrix/));
});

/**
 * Opens a course page that has the app in a frame, between two links and above a long text.
 * @param {import("./rig.js").Tab} tab
 * @param {string} sandbox
 */
async function openInFrame(tab, sandbox) {
  const course = `<!doctype html><link rel="icon" href="data:,"><a id="before" href="#">Before</a>
    <iframe src="/page.html#exam-graph&step=1" sandbox="${sandbox}" width="1100" height="600"></iframe>
    <a id="after" href="#">After</a><p style="height: 3000px"></p>`;
  const { origin } = await serve({ "/course": course });
  await tab.page.goto(`${origin}/course`);
  const frame = await (await tab.page.waitForSelector("iframe")).contentFrame();
  assert(frame);
  tab.frame = frame;
}

inPage("in a frame it leaves the focus, Tab, the wheel and Back to the site", async (tab) => {
  await openInFrame(tab, "allow-scripts allow-same-origin");
  await tab.shows(/step 1\//);
  const focused = () => tab.page.evaluate(() => document.activeElement?.id || document.activeElement?.tagName);
  assert.equal(await focused(), "BODY");
  await tab.page.mouse.move(300, 300);
  await tab.page.mouse.wheel(0, 100);
  await eventually(async () => assert((await tab.page.evaluate(() => scrollY)) > 0));

  const entries = await tab.page.evaluate(() => history.length);
  await tab.frame.click("main", { position: { x: 600, y: 200 } });
  await tab.press("Escape ]");
  await addressMatches(tab, /&towns&/);
  assert.equal(await tab.page.evaluate(() => history.length), entries);
  assert.match((await tab.frame.getAttribute("nav a", "href")) ?? "", /&towns&/);
  await tab.press("Tab");
  assert.equal(await focused(), "after");
});

inPage("in a frame that allows no downloads it does not say that it saved", async (tab) => {
  await openInFrame(tab, "allow-scripts");
  await tab.shows(/step 1\//);
  await tab.drop("mine.txt", MAZE);
  await tab.shows(/^ mine.txt/);
  await tab.frame.click("#larger");
  await tab.press("e ArrowRight Space s");
  assert.doesNotMatch(await tab.shows(/Asked the browser to download mine.txt/), /Saved/);
  await tab.frame.click("#show-file");
  await eventually(async () => assert.equal(await tab.frame.inputValue("#to-copy"), "S..#.\n.#.#.\n...#G\n"));
  await tab.press("Escape");
  await tab.frame.click("#save");
  assert.doesNotMatch(await tab.shows(/Asked the browser to download mine-txt.html/), /Saved/);
  tab.faults = tab.faults.filter((fault) => !/download.*sandbox/is.test(fault));
});

inPage("in a preview that allows no script it says to download the file", async (tab) => {
  assert(await tab.page.isHidden("#no-script"));
  await openInFrame(tab, "allow-same-origin");
  await tab.frame.waitForLoadState();
  assert.match(await tab.frame.innerText("body"), /^This is mazescope.*download the file and open it.*JavaScript.$/);
  tab.faults = tab.faults.filter((fault) => !/Blocked script execution/.test(fault));
});

inPage("a puzzle is shared by a link", async (tab) => {
  await tab.drop("tiles.json", '{"tiles": [[1, 2, 3], [5, 0, 6], [4, 7, 8]]}');
  await tab.shows(/^ tiles.json/);
  await tab.press("Home ArrowRight ArrowRight");
  await tab.shows(/step 2\/\d/);
  await tab.open(await tab.copyLink());
  await tab.shows(/^ tiles.json[\s\S]*step 2\/\d/);
  await tab.press("End");
  await tab.shows(/1L1D2R/);
});
