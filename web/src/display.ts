// xterm.js, filling the window.

import { FitAddon } from "@xterm/addon-fit";
import { WebglAddon } from "@xterm/addon-webgl";
import { Terminal } from "@xterm/xterm";
import { store, stored } from "./browser";

const COLOURS = ["paper", "text", "muted", "faint", "accent"];
const HIDE_CURSOR = "\x1b[?25l";
const NEVER_WRAP = "\x1b[?7l";
/** The text shrinks until this many columns and rows fit, which is enough for the app. */
const MIN_COLUMNS = 40;
const MIN_ROWS = 12;
const MIN_TEXT_SIZE = 6;
const MAX_TEXT_SIZE = 48;

export interface Cell {
  column: number;
  row: number;
}

const clamp = (value: number, min: number, max: number) => Math.max(min, Math.min(value, max));

/**
 * Whether a canvas gives back the pixels that were put on it. Protection against fingerprinting adds noise, which
 * garbles the letters that the WebGL renderer reads back.
 */
function isCanvasFaithful(): boolean {
  const side = 64;
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) return false;
  const written = context.createImageData(side, side);
  // Some browsers leave a picture of one colour alone, so this one is opaque stripes.
  written.data.set(written.data.map((_, index) => (index % 4 === 3 ? 255 : (index * 7) % 251)));
  context.putImageData(written, 0, 0);
  return context.getImageData(0, 0, side, side).data.every((value, index) => value === written.data[index]);
}

export class Display {
  /** Unless the user has chosen, a size that leaves room for every panel on a desktop. */
  private textSize =
    Number(stored("").get("text-size")) || clamp(Math.floor(Math.min(innerWidth / 90, innerHeight / 46)), 12, 24);
  readonly terminal = new Terminal({
    fontFamily: '"Cascadia Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace',
    fontSize: this.textSize,
    scrollback: 0,
    rescaleOverlappingGlyphs: true,
  });
  private readonly fitter = new FitAddon();
  private webgl?: WebglAddon;
  private colours = "";

  constructor(readonly area: HTMLElement) {
    this.terminal.loadAddon(this.fitter);
    this.terminal.open(area);
    const choice = stored("").get("renderer");
    if (choice === undefined ? isCanvasFaithful() : choice === "webgl") this.startWebgl();
    this.terminal.write(HIDE_CURSOR + NEVER_WRAP);
    this.fit();
    new ResizeObserver(() => this.fit()).observe(area);
    window.visualViewport?.addEventListener("resize", () => this.avoidKeyboard());
  }

  /** WebGL draws half blocks without seams. Without it, xterm.js draws with elements. */
  private startWebgl(): void {
    try {
      const webgl = new WebglAddon();
      webgl.onContextLoss(() => this.stopWebgl());
      this.terminal.loadAddon(webgl);
      this.webgl = webgl;
    } catch {}
  }

  private stopWebgl(): void {
    this.webgl?.dispose();
    this.webgl = undefined;
    this.fit();
  }

  get usesWebgl(): boolean {
    return this.webgl !== undefined;
  }

  /** Takes the user's choice of renderer, and remembers it. */
  set usesWebgl(isWanted: boolean) {
    store("renderer", isWanted ? "webgl" : "elements");
    this.stopWebgl();
    if (isWanted) this.startWebgl();
    this.fit();
  }

  private fit(): void {
    for (let size = this.textSize; size >= MIN_TEXT_SIZE; size--) {
      this.terminal.options.fontSize = size;
      const room = this.fitter.proposeDimensions();
      if (!room || (room.cols >= MIN_COLUMNS && room.rows >= MIN_ROWS)) break;
    }
    this.fitter.fit();
  }

  /** Safari lays a phone's keyboard over the page, where other browsers shrink the window. */
  private avoidKeyboard(): void {
    const visible = window.visualViewport;
    const isCovered = visible?.scale === 1 && visible.height < document.documentElement.clientHeight - 1;
    document.body.style.height = isCovered ? `${visible.height}px` : "";
  }

  changeTextSize(sign: number): void {
    const size = this.terminal.options.fontSize ?? this.textSize;
    this.textSize = clamp(size + sign * Math.ceil(size / 12), MIN_TEXT_SIZE, MAX_TEXT_SIZE);
    store("text-size", String(this.textSize));
    this.fit();
  }

  /** Takes those of `Page.colours`, in which mono has none. */
  setColours(colours: string[]): void {
    if (this.colours === colours.join()) return;
    this.colours = colours.join();
    COLOURS.forEach((name, index) => {
      document.documentElement.style.setProperty(`--${name}`, colours[index] ?? null);
    });
    const { backgroundColor, color } = getComputedStyle(document.body);
    this.terminal.options.theme = { background: backgroundColor, foreground: color };
  }

  private bounds(): DOMRect {
    return (this.area.querySelector(".xterm-screen") ?? this.area).getBoundingClientRect();
  }

  /** In pixels. */
  rowHeight(): number {
    return this.bounds().height / this.terminal.rows;
  }

  /** The cell nearest to the pointer. */
  cellAt({ clientX, clientY }: MouseEvent): Cell {
    const { cols, rows } = this.terminal;
    const { left, top, width, height } = this.bounds();
    const along = (part: number, count: number) => clamp(Math.floor(part * count), 0, count - 1);
    return { column: along((clientX - left) / width, cols), row: along((clientY - top) / height, rows) };
  }
}
