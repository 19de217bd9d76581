// Starts the app in the page, and joins the parts of the script.

import load, { Page } from "../dist/module/mazescope.js";
import { Address } from "./address";
import { element, isFramed } from "./browser";
import { takeButtons } from "./buttons";
import { Display } from "./display";
import { takeFiles } from "./files";
import { Keyboard } from "./keyboard";
import { Loop } from "./loop";
import { showTouchMenus } from "./menu";
import { Pointer } from "./pointer";
import { offerSharing } from "./share";
import { finishedLessons, keepFinishedLessons, offerEdits } from "./storage";
import { showFailureToStart } from "./trouble";
import { unpack } from "./unpack";

/** The page as it was before any script changed it. */
function pristinePage(): HTMLElement {
  document.currentScript?.remove();
  const copy = document.documentElement.cloneNode(true) as HTMLElement;
  copy.removeAttribute("class");
  return copy;
}

function offerSettings(display: Display): void {
  element("smaller").onclick = () => display.changeTextSize(-1);
  element("larger").onclick = () => display.changeTextSize(1);
  const webgl = element<HTMLInputElement>("webgl");
  webgl.onchange = () => {
    display.usesWebgl = webgl.checked;
    webgl.checked = display.usesWebgl;
  };
  element("about").onclick = async () => {
    webgl.checked = display.usesWebgl;
    element<HTMLDialogElement>("notices").showModal();
    element("licences").textContent ||= await unpack("packed-notices").text();
  };
}

/** The keys stay with the app when a button is clicked, and go back to it after a dialog. */
function keepFocus(keyboard: Keyboard): void {
  for (const group of document.querySelectorAll("nav, footer, aside, section")) {
    group.addEventListener("mousedown", (event) => event.preventDefault());
    group.addEventListener("click", () => {
      keyboard.clearField();
      keyboard.focus();
    });
  }
  addEventListener("close", () => keyboard.focus(), { capture: true });
  // Taking the focus would make the site around a frame scroll to it.
  if (!isFramed) keyboard.focus();
}

async function start(): Promise<void> {
  const pristine = pristinePage();
  document.documentElement.classList.toggle("framed", isFramed);
  // The module is compiled while xterm.js starts.
  const loading = load({ module_or_path: unpack("packed-module", "application/wasm") });
  const display = new Display(element("screen"));
  await loading;

  const { terminal } = display;
  const saved = element<HTMLMetaElement>("saved").content;
  const seed = Math.random() * 2 ** 32;
  const page = Page.open(location.hash.slice(1), saved, finishedLessons(), terminal.cols, terminal.rows, seed);
  const loop = new Loop(page, display);
  const keyboard = new Keyboard(loop, terminal);
  new Pointer(loop, display, keyboard);
  new Address(loop, saved);
  takeButtons(loop);
  showTouchMenus(loop);
  takeFiles(loop);
  offerSharing(loop, pristine);
  offerSettings(display);
  keepFocus(keyboard);
  loop.afterEachAct(keepFinishedLessons);
  loop.act(offerEdits);

  const dark = matchMedia("(prefers-color-scheme: dark)");
  const followSystem = () => loop.act((page) => page.set_dark(dark.matches));
  dark.onchange = followSystem;
  followSystem();
  terminal.onResize(({ cols, rows }) => loop.act((page) => page.resize(cols, rows)));
  // For the tests, which read the screen from it.
  Object.assign(window, { terminal });
}

start().catch(showFailureToStart);
