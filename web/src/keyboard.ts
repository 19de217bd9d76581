// Keys, from a real keyboard or from one on the screen.

import type { Terminal } from "@xterm/xterm";
import { element, isFramed } from "./browser";
import type { Loop } from "./loop";

const BACKSPACE = "\x7f";

export class Keyboard {
  /**
   * An unseen field that has the focus while a phone's keyboard is up. Such a keyboard rewrites whole words, so
   * the app is sent the difference between one value of the field and the next.
   */
  private readonly field = element<HTMLInputElement>("typing");
  private lastValue = "";
  private isShown = false;
  private wantsText = false;

  constructor(
    private readonly loop: Loop,
    private readonly terminal: Terminal,
  ) {
    // xterm.js keeps only what types text, as it knows dead keys and input methods.
    terminal.attachCustomKeyEventHandler((event) => !this.takeSpecialKey(event));
    terminal.onData((text) => loop.act((page) => page.type_text(text)));
    terminal.textarea?.setAttribute("inputmode", "none");

    this.field.oninput = () => this.typeDifference();
    this.field.onkeydown = (event) => {
      const erasesInField = event.key === "Backspace" && this.field.value !== "";
      if (!erasesInField && this.takeSpecialKey(event) && event.defaultPrevented) this.clearField();
    };
    element("keyboard").onclick = () => this.show(!this.isShown);

    const hasTouch = matchMedia("(any-pointer: coarse)");
    loop.afterEachAct((page) => {
      if (page.wants_text() === this.wantsText) return;
      this.wantsText = !this.wantsText;
      if (hasTouch.matches) this.show(this.wantsText);
    });
  }

  /** Makes keys go to the app. */
  focus(): void {
    if (this.isShown) this.field.focus({ preventScroll: true });
    else this.terminal.focus();
  }

  private show(isShown: boolean): void {
    this.isShown = isShown;
    element("keyboard").ariaPressed = String(isShown);
    document.body.classList.toggle("typing", isShown && this.wantsText);
    this.clearField();
    this.focus();
  }

  /** Handles a key that types no text, and says whether `event` is such a key. */
  private takeSpecialKey(event: KeyboardEvent): boolean {
    const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
    const isCommand = (ctrlKey || metaKey) && !altKey;
    const isLetter = [...key].length === 1;
    const isShortcut = altKey && !ctrlKey && /^[ -~]$/.test(key) && !navigator.userAgent.includes("Mac");
    const isComposing = event.isComposing || event.keyCode === 229 || key === "Dead";
    if (isComposing || (isLetter && !isCommand && !isShortcut)) return false;
    // In a frame, Tab is the keyboard's only way on to the rest of the site.
    const isForBrowser = altKey || (isFramed && key === "Tab");
    if (event.type === "keydown" && !isForBrowser) {
      const isOurs = this.loop.act((page) =>
        isCommand ? isLetter && page.command(key, shiftKey) : page.press(key, shiftKey),
      );
      if (isOurs) event.preventDefault();
    }
    return true;
  }

  private typeDifference(): void {
    const before = [...this.lastValue];
    const after = [...this.field.value];
    this.lastValue = this.field.value;
    let shared = 0;
    while (shared < before.length && before[shared] === after[shared]) shared++;
    const text = BACKSPACE.repeat(before.length - shared) + after.slice(shared).join("");
    this.loop.act((page) => page.type_text(text));
  }

  /** After any key but text, the field no longer ends as the app's line does. */
  clearField(): void {
    this.field.value = "";
    this.lastValue = "";
  }
}
