// The mouse, the wheel and a finger on the screen.

import { isFramed } from "./browser";
import type { Cell, Display } from "./display";
import type { Keyboard } from "./keyboard";
import type { Loop } from "./loop";

/** How many pixels a wheel or a touchpad scrolls for one notch. */
const NOTCH = 50;
/** How many pixels a finger may slip in a tap. */
const SLIP = 10;

/** A button or a finger that is down. A finger is undecided until it lifts or moves, as a press would act at once. */
type Contact = { id: number; first: PointerEvent } & (
  | { kind: "undecided" }
  | { kind: "drag"; cell: Cell }
  | { kind: "swipe"; pixelsPerNotch: number; notches: number }
);

export class Pointer {
  private contact?: Contact;
  private scrolled = 0;

  constructor(
    private readonly loop: Loop,
    private readonly display: Display,
    private readonly keyboard: Keyboard,
  ) {
    const { area } = display;
    area.onpointerdown = (event) => this.press(event);
    area.onpointermove = (event) => this.move(event);
    area.onpointerup = area.onpointercancel = (event) => this.release(event);
    area.onwheel = (event) => this.turnWheel(event);
    // The one would take the focus from the keys, and the other the right button from the editor.
    for (const type of ["mousedown", "contextmenu"]) area.addEventListener(type, (event) => event.preventDefault());
  }

  private send(type: string, detail: number, where: MouseEvent): void {
    const { column, row } = this.display.cellAt(where);
    this.loop.act((page) => page.point(type, detail, column, row));
  }

  private press(event: PointerEvent): void {
    if (this.contact) return;
    this.display.area.setPointerCapture(event.pointerId);
    if (event.pointerType === "touch") this.contact = { id: event.pointerId, first: event, kind: "undecided" };
    else this.beginDrag(event);
  }

  private beginDrag(first: PointerEvent): void {
    this.contact = { id: first.pointerId, first, kind: "drag", cell: this.display.cellAt(first) };
    this.keyboard.clearField();
    this.keyboard.focus();
    this.send("pointerdown", first.button, first);
  }

  /** Makes a finger that has moved a swipe if it began on a list, and otherwise a drag. */
  private decide(first: PointerEvent): void {
    const { column, row } = this.display.cellAt(first);
    const rowsPerNotch = this.loop.ask((page) => page.scrolls_at(column, row));
    if (rowsPerNotch === undefined) {
      this.beginDrag(first);
      return;
    }
    const pixelsPerNotch = rowsPerNotch * this.display.rowHeight();
    this.contact = { id: first.pointerId, first, kind: "swipe", pixelsPerNotch, notches: 0 };
  }

  private move(event: PointerEvent): void {
    if (this.contact?.id !== event.pointerId) return;
    const { first } = this.contact;
    const distance = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
    if (this.contact.kind === "undecided" && distance > SLIP && !this.belongsToSite()) this.decide(first);

    const { contact } = this;
    if (contact.kind === "drag") {
      const cell = this.display.cellAt(event);
      if (cell.column === contact.cell.column && cell.row === contact.cell.row) return;
      contact.cell = cell;
      this.send("pointermove", 0, event);
    } else if (contact.kind === "swipe") {
      const notches = Math.trunc((first.clientY - event.clientY) / contact.pixelsPerNotch);
      while (contact.notches !== notches) {
        const sign = Math.sign(notches - contact.notches);
        contact.notches += sign;
        this.send("wheel", sign, first);
      }
    }
  }

  private release(event: PointerEvent): void {
    if (this.contact?.id !== event.pointerId) return;
    const { kind, first } = this.contact;
    if (kind === "drag") {
      this.send(event.type, 0, event);
    } else if (kind === "undecided" && event.type === "pointerup") {
      this.beginDrag(first);
      this.send("pointerup", 0, first);
    }
    this.contact = undefined;
  }

  private turnWheel(event: WheelEvent): void {
    if (event.ctrlKey || this.belongsToSite()) return;
    event.preventDefault();
    this.scrolled += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * NOTCH;
    if (Math.abs(this.scrolled) < NOTCH) return;
    this.send("wheel", Math.sign(this.scrolled), event);
    this.scrolled = 0;
  }

  /** In a frame, the wheel and a swipe scroll the site until the page is clicked or tapped. */
  private belongsToSite(): boolean {
    return isFramed && !document.hasFocus();
  }
}
