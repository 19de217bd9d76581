// On a phone or a tablet, the help and the menus as lists of finger-sized buttons, over the app's own popup.

import { element } from "./browser";
import type { Loop } from "./loop";

/** As `touch_menu.rs` writes it. */
interface TouchMenu {
  title: string;
  rows: TouchRow[];
  explanation: string;
  is_warning: boolean;
}

interface TouchRow {
  style: "heading" | "plain" | "selected";
  text: string;
  buttons: { label: string; detail: string }[];
}

function make(tag: string, textContent: string): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent });
}

function rowElement({ style, text, buttons }: TouchRow, press: (button: number) => void): HTMLElement {
  if (style === "heading") return make("h2", text);
  const row = make("div", "");
  row.className = style;
  if (text) row.append(make("span", text));
  buttons.forEach(({ label, detail }, index) => {
    const button = make("button", label);
    if (detail) button.append(make("small", detail));
    button.onclick = () => press(index);
    row.append(button);
  });
  return row;
}

export function showTouchMenus(loop: Loop): void {
  const isForFingers = matchMedia("(pointer: coarse)");
  const list = element("menu-rows");
  let shownJson: string | undefined;
  loop.afterEachAct((page) => {
    const json = isForFingers.matches ? page.touch_menu() : undefined;
    if (json === shownJson) return;
    const wasHidden = shownJson === undefined;
    shownJson = json;
    element("touch-menu").hidden = json === undefined;
    if (json === undefined) return;

    const menu: TouchMenu = JSON.parse(json);
    if (wasHidden || element("menu-title").textContent !== menu.title) list.scrollTop = 0;
    element("menu-title").textContent = menu.title;
    element("menu-explanation").textContent = menu.explanation;
    element("menu-explanation").classList.toggle("warning", menu.is_warning);
    const press = (row: number) => (button: number) => loop.act((page) => page.press_in_menu(row, button));
    list.replaceChildren(...menu.rows.map((row, index) => rowElement(row, press(index))));
    revealSelected(list);
  });
}

/** `scrollIntoView` would also scroll the site around a frame. */
function revealSelected(list: HTMLElement): void {
  const row = list.querySelector(".selected")?.getBoundingClientRect();
  if (!row) return;
  const { top, bottom } = list.getBoundingClientRect();
  list.scrollTop += Math.max(0, row.bottom - bottom) - Math.max(0, top - row.top);
}
