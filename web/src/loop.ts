// The event loop: the app's clock, its jobs, its frames and its errands.

import { type Errand, ErrandKind, type Page } from "../dist/module/mazescope.js";
import { copy } from "./browser";
import type { Display } from "./display";
import { download } from "./download";
import { forgetEdits, keepEdits } from "./storage";
import { showTrouble } from "./trouble";

/** For how many milliseconds jobs may run before keys and a frame get their turn. */
const SLICE = 8;
/** How many milliseconds after an edit it is kept. */
const KEEP_AFTER = 400;

export class Loop {
  /** Up to when the app has been told that time passed, if anything is moving. */
  private ticked?: number;
  private tickTimer?: number;
  private keepTimer?: number;
  private isWorkDue = false;
  private isFrameDue = false;
  private areEditsKept = true;
  private isBroken = false;
  private readonly listeners: ((page: Page) => void)[] = [];
  /** Unlike a timer, a message is not delayed, even in a hidden tab. */
  private readonly turns = new MessageChannel();

  constructor(
    private readonly page: Page,
    private readonly display: Display,
  ) {
    this.turns.port1.onmessage = () => this.work();
    // Even if nothing has changed: another tab may have offered these edits, and been told to discard them.
    document.addEventListener("visibilitychange", () => this.keepEdits());
    addEventListener("beforeunload", (event) => {
      this.keepEdits();
      if (!this.areEditsKept && this.guarded(() => page.has_unsaved_edits())) event.preventDefault();
    });
  }

  /** Calls `listener` whenever the app may have changed, and at once: a phone shows its keyboard only during a tap. */
  afterEachAct(listener: (page: Page) => void): void {
    this.listeners.push(listener);
  }

  /** Asks the app something that does not change the screen. */
  ask<T>(question: (page: Page) => T): T | undefined {
    return this.guarded(() => question(this.page));
  }

  /** Does something to the app, and then all that follows from it. */
  act<T>(deed: (page: Page) => T): T | undefined {
    return this.guarded(() => {
      const now = performance.now();
      if (this.ticked !== undefined) this.page.tick(now - this.ticked);
      const result = deed(this.page);
      const wait = this.page.next_tick();
      clearTimeout(this.tickTimer);
      this.ticked = wait === undefined ? undefined : now;
      if (wait !== undefined) this.tickTimer = window.setTimeout(() => this.act(() => {}), wait);
      this.run(this.page.take_errands());
      if (this.page.has_edits_to_keep()) this.keepTimer ??= window.setTimeout(() => this.keepEdits(), KEEP_AFTER);
      for (const listener of this.listeners) listener(this.page);
      this.askForWork();
      this.askForFrame();
      return result;
    });
  }

  private askForWork(): void {
    if (!this.isWorkDue) this.turns.port2.postMessage(null);
    this.isWorkDue = true;
  }

  private work(): void {
    this.isWorkDue = false;
    this.guarded(() => {
      const deadline = performance.now() + SLICE;
      // Even with no job, this is when a copy that was asked for comes out.
      if (!this.page.work()) return this.run(this.page.take_errands());
      while (performance.now() < deadline && this.page.work());
      this.act(() => {});
    });
  }

  /** A frame waits until xterm.js has taken in the last, so a slow device skips frames and never lags. */
  private askForFrame(): void {
    if (this.isFrameDue) return;
    this.isFrameDue = true;
    requestAnimationFrame(() =>
      this.display.terminal.write("", () => {
        this.isFrameDue = false;
        this.guarded(() => {
          this.display.setColours(this.page.colours());
          this.display.terminal.write(this.page.draw());
          document.title = `${this.page.title()} – mazescope`;
        });
      }),
    );
  }

  private keepEdits(): void {
    clearTimeout(this.keepTimer);
    this.keepTimer = undefined;
    this.guarded(() => this.run(this.page.keep_edits()));
  }

  private run(errands: Errand[]): void {
    for (const errand of errands) {
      const { kind, name, bytes } = errand;
      errand.free();
      const text = () => new TextDecoder().decode(bytes);
      if (kind === ErrandKind.Download) download(this.page, name, bytes as Uint8Array<ArrayBuffer>);
      else if (kind === ErrandKind.Copy) void copy(text());
      else if (kind === ErrandKind.Keep) this.areEditsKept = keepEdits(name, text());
      else forgetEdits(name);
    }
  }

  /** After a panic, or with its memory used up, the app cannot be called again. */
  private guarded<T>(call: () => T): T | undefined {
    if (this.isBroken) return undefined;
    try {
      return call();
    } catch (error) {
      this.isBroken = true;
      this.display.terminal.dispose();
      showTrouble("mazescope has stopped, perhaps for lack of memory. Reload the page to go on.");
      throw error;
    }
  }
}
