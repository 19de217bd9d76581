// Keeps the address and the screen the same, so that a reload, Back and a bookmark all work.

import { element, isFramed } from "./browser";
import type { Loop } from "./loop";

/** The milliseconds between two changes of the address. Safari allows 100 changes in 30 seconds. */
const INTERVAL = 400;

export class Address {
  /** Until the user does something, the address stays as it was typed or followed. */
  private isFollowing = false;
  /** The fragment and the document's title, when the two last agreed. */
  private hash = location.hash;
  private title?: string;
  private timer?: number;
  private writtenAt = -INTERVAL;

  /** `saved` is the fragment that this copy of the page was saved with. */
  constructor(
    private readonly loop: Loop,
    private readonly saved: string,
  ) {
    this.title = loop.ask((page) => page.title());
    for (const type of ["keydown", "pointerdown", "paste", "drop"]) {
      addEventListener(type, () => this.beginFollowing(), { capture: true });
    }
    loop.afterEachAct(() => this.askToWrite());
    addEventListener("hashchange", () => this.read());
    // In a frame, a link opens the same screen in a tab of its own.
    for (const link of document.querySelectorAll<HTMLAnchorElement>("a[target]")) link.href = location.href;
  }

  private beginFollowing(): void {
    this.isFollowing = true;
  }

  private askToWrite(): void {
    if (!this.isFollowing) return;
    this.timer ??= window.setTimeout(() => this.write(), this.writtenAt + INTERVAL - performance.now());
  }

  private write(): void {
    this.timer = undefined;
    // The user may have gone to another address, whose event has yet to come.
    if (!this.isFollowing || location.hash !== this.hash) return;
    const screen = this.loop.ask((page) => ({ title: page.title(), fragment: page.address() }));
    if (screen === undefined) return;
    this.writtenAt = performance.now();
    // A document that is too large for a link leaves no fragment, because the old one would be false.
    const address = location.href.split("#")[0] + (screen.fragment === undefined ? "" : `#${screen.fragment}`);
    if (address === location.href) return;
    for (const link of document.querySelectorAll<HTMLAnchorElement>("a[target]")) link.href = address;
    // Back returns to the document before. In a frame, Back belongs to the site around the page.
    const isNewEntry = screen.title !== this.title && !isFramed;
    try {
      if (isNewEntry) history.pushState(null, "", address);
      else history.replaceState(null, "", address);
    } catch {
      // Some frames may not change their address.
    }
    this.hash = location.hash;
    this.title = screen.title;
  }

  private read(): void {
    this.isFollowing = false;
    this.hash = location.hash;
    // A reload stores the edits and offers them again, or asks first if they cannot be stored.
    if (this.loop.ask((page) => page.has_unsaved_edits()) !== false) {
      location.reload();
      return;
    }
    element<HTMLDialogElement>("by-hand").close();
    this.title = this.loop.act((page) => {
      page.reopen(location.hash.slice(1), this.saved, Math.random() * 2 ** 32);
      return page.title();
    });
  }
}
