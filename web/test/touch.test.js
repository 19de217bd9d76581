// The page on a phone, by touch alone. Nothing here presses a key, except through the phone's own keyboard.

import assert from "node:assert/strict";
import { after } from "node:test";
import { eventually, launch, PAGE, testsIn } from "./rig.js";

/** @typedef {import("./rig.js").Tab} Tab */

const PHONES = [
  { width: 390, height: 750 },
  { width: 320, height: 568 },
];
const SIDEWAYS = { width: 750, height: 340 };
const FINGERTIP = 44;

// An emulated pixel ratio alone would crop the WebGL picture.
const browser = await launch(["--force-device-scale-factor=2"]);
after(() => browser.close());
const inPage = testsIn(browser);

/** @param {string} name @param {(tab: Tab) => Promise<unknown>} body */
function onPhones(name, body, viewports = PHONES) {
  for (const viewport of viewports) {
    const options = { viewport, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
    inPage(`${name}, at ${viewport.width}x${viewport.height}`, body, options);
  }
}

/**
 * Taps a button, which must be as high as a fingertip and within the window.
 * @param {Tab} tab @param {string} selector @param {RegExp} [hasText]
 */
async function tapButton(tab, selector, hasText = /^/) {
  const button = tab.page.locator(selector, { hasText }).first();
  await button.scrollIntoViewIfNeeded();
  const box = await button.boundingBox();
  const window = tab.page.viewportSize();
  assert(box && window && box.height >= FINGERTIP && box.x + box.width <= window.width, `${selector} ${hasText}`);
  await button.tap();
}

/** @param {Tab} tab @param {RegExp} label */
const tapBar = (tab, label) => tapButton(tab, "#bar button", label);
/** @param {Tab} tab @param {RegExp} label */
const tapRow = (tab, label) => tapButton(tab, "#menu-rows button", label);
/** @param {Tab} tab @param {RegExp} text */
const tapText = async (tab, text) => tab.page.touchscreen.tap(...(await tab.spotOf(text)));

/** @param {Tab} tab @param {RegExp} label */
async function chooseInMenu(tab, label) {
  await tapBar(tab, /^menu$/);
  await tapRow(tab, label);
}

/** @param {Tab} tab @param {[number, number]} from @param {[number, number]} to */
async function swipe(tab, [x, y], [toX, toY]) {
  const session = await tab.page.context().newCDPSession(tab.page);
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  for (const part of [0.3, 0.6, 1]) {
    const touchPoints = [{ x: x + (toX - x) * part, y: y + (toY - y) * part }];
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** @param {Tab} tab @param {boolean} isUp */
const keyboardIs = (tab, isUp) =>
  eventually(async () => assert.equal(await tab.page.evaluate(() => document.activeElement?.id === "typing"), isUp));

onPhones(
  "the first screen leads to a lesson, which is followed to its end and ticked",
  async (tab) => {
    await tapText(tab, /Start with lesson 1/);
    await tab.shows(/^ The BFS wave[\s\S]*step 0\/\d/);
    for (let screen = await tab.text(); !/step (\d+)\/\1 /.test(screen); ) {
      const step = screen.match(/step \d+\//)?.[0];
      await tapBar(tab, /next note/);
      screen = await tab.shows(new RegExp(`^(?![\\s\\S]*${step}) The BFS wave`));
    }
    await tapBar(tab, /next lesson/);
    await tab.shows(/^ DFS wanders/);
    await tab.open(PAGE);
    await tab.shows(/lesson 2/);
    await chooseInMenu(tab, /^open a maze/);
    await tab.shows(/√.*The BFS wave|The BFS wave.*√/);
  },
  [...PHONES, SIDEWAYS],
);

onPhones("a quiz is answered and ended", async (tab) => {
  await tab.open(`${PAGE}#bfs-wave&step=0`);
  await tab.shows(/step 0\/\d/);
  await chooseInMenu(tab, /^quiz/);
  await tab.shows(/quiz/);
  await tapText(tab, /(?<= {4})S(?= {4})/);
  await tab.shows(/Right[\s\S]*step 1\//);
  await tapButton(tab, "#back");
  await tab.shows(/paused/);
});

onPhones("the algorithm is changed, and the search stays paused", async (tab) => {
  await tab.open(`${PAGE}#orchard&search=bfs&step=3`);
  await chooseInMenu(tab, /^algorithm/);
  await tapRow(tab, /Greedy/);
  await tab.shows(/^.*Greedy.*paused/);
  await tapBar(tab, /^play$/);
  await tab.shows(/^.*(playing|done)/);
});

/** A bundled file, a row of its menu, and what that row shows. */
const SCREENS = /** @type {const} */ ([
  ["orchard", /^algorithm/, /╭ Search/],
  ["orchard", /^quiz/, /^.*quiz/],
  ["orchard", /^inspect/, /╭ Cell/],
  ["orchard", /^compare/, /BFS[\s\S]*A\*/],
  ["orchard", /^the maze alone/, /^(?![\s\S]*╭ Path)/],
  ["orchard", /^export/, /╭ Export/],
  ["orchard", /^open a maze/, /^ Open/],
  ["orchard", /editor/, /^.*edit/],
  ["orchard", /^how the file is read/, /^.*ready/],
  ["orchard", /^generate/, /╭ Generate/],
  ["three-entrances", /Pathfinder/, /^ Pathfinder/],
  ["exam-graph", /editor/, /^.*edit/],
]);

onPhones("every screen is entered and left", async (tab) => {
  for (const [name, row, shown] of SCREENS) {
    const home = /^(?![\s\S]*esc )[\s\S]*╭ Path[\s\S]*step 2\/\d/;
    await tab.page.evaluate((fragment) => location.assign(fragment), `#${name}&search=bfs&step=2`);
    await tab.shows(home);
    await chooseInMenu(tab, row);
    await tab.shows(shown);
    // Comparing and the maze alone keep the bar for stepping, and are left by the bottom row.
    if ((await tab.page.textContent("#back")) === "step back") await tapText(tab, /esc /);
    else await tapButton(tab, "#back");
    await tab.shows(home);
  }
});

onPhones(
  "the pad moves the player, and is there only in the game",
  async (tab) => {
    assert(await tab.page.isHidden("#pad"));
    await tab.drop("mine.txt", "S..#\n...#\n#..G\n");
    await tab.shows(/^ mine.txt/);
    await chooseInMenu(tab, /Pathfinder/);
    await tab.shows(/x=0, y=0/);
    for (const [arrow, position] of Object.entries({ Down: "0, y=1", Right: "1, y=1", Up: "1, y=0", Left: "0, y=0" })) {
      await tapButton(tab, `#pad [aria-label=${arrow}]`);
      await tab.shows(new RegExp(`x=${position}`));
    }
    await tapBar(tab, /leave/);
    await tab.page.waitForSelector("#pad", { state: "hidden" });
  },
  [{ width: 320, height: 568 }, SIDEWAYS],
);

onPhones(
  "a swipe scrolls a list and drags the timeline, and the footer takes a tap",
  async (tab) => {
    await tab.open(`${PAGE}#orchard&step=0`);
    await tab.shows(/step 0\/\d/);
    await tapText(tab, /step {2}/);
    await tab.shows(/step 1\//);
    const [x, y] = await tab.spotOf(/●─{5}/);
    await swipe(tab, [x, y], [315, y]);
    await tab.shows(/step (\d+)\/\1 /);

    await chooseInMenu(tab, /^open a maze/);
    assert.doesNotMatch(await tab.shows(/^ Open/), /towns/);
    const [listX, listY] = await tab.spotOf(/Heuristics/);
    for (let count = 0; count < 4; count++) await swipe(tab, [listX, listY + 60], [listX, listY - 100]);
    await tab.shows(/^ Open[\s\S]*towns/);
  },
  [{ width: 320, height: 568 }],
);

onPhones("the keyboard comes up for a line of text, and its corrections arrive", async (tab) => {
  await tab.open(`${PAGE}#exam-graph`);
  await keyboardIs(tab, false);
  await chooseInMenu(tab, /^export/);
  await keyboardIs(tab, true);
  // Android composes a word, and may put another in its place.
  const session = await tab.page.context().newCDPSession(tab.page);
  await session.send("Input.imeSetComposition", { text: "teh", selectionStart: 3, selectionEnd: 3 });
  await tab.shows(/\.gifteh /);
  await session.send("Input.insertText", { text: "the" });
  await tab.shows(/\.gifthe /);
  await tab.press("Backspace Backspace Backspace Backspace Backspace Backspace s v g");
  await tab.shows(/an-exam-question\.svg /);
  assert.match((await tab.downloadedFile(() => tapBar(tab, /^export$/))).name, /^an-exam-question\.svg$/);
  await keyboardIs(tab, false);

  await chooseInMenu(tab, /^open a maze/);
  await keyboardIs(tab, false);
  await tapButton(tab, "#keyboard");
  await keyboardIs(tab, true);
  await session.send("Input.insertText", { text: "greedy" });
  await tab.shows(/› greedy/);
});

onPhones("a graph is changed by a typed line, saved and shared", async (tab) => {
  await tab.open(`${PAGE}#exam-graph`);
  await chooseInMenu(tab, /editor/);
  await tapBar(tab, /^type edges$/);
  await keyboardIs(tab, true);
  await tab.page.keyboard.insertText("S G 1");
  await tapButton(tab, "#play");
  await tab.shows(/S → G, cost 1\b/);
  await keyboardIs(tab, true);
  await tapButton(tab, "#back");
  await keyboardIs(tab, false);
  // The row has its key after its label.
  await chooseInMenu(tab, /^saves$/);
  const { name, bytes } = await tab.downloadedFile(() => tapButton(tab, "#play"));
  const link = await tab.copyLink();

  await tab.open(PAGE);
  await tab.drop(name, String(bytes));
  await tab.shows(/^ An exam question/);
  await chooseInMenu(tab, /^last step/);
  await tab.shows(/cost 1 [\s\S]*S → G/);
  await tab.open(link);
  await chooseInMenu(tab, /^last step/);
  await tab.shows(/cost 1 [\s\S]*S → G/);
});
