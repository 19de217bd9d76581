// Lets a student fill in an exercise's page, and saves the answer file that `mazescope check` reads.
//
// `Notation` parses what is typed, a `Field` is one blank, a `Search` is the section for one start, and `Page` joins
// them to the toolbar and the browser's storage. Nothing here knows whether an entry is right.

/**
 * @typedef {string | {x: number, y: number}} SavedPlace
 * @typedef {{name: string, saved: SavedPlace, bounds: [number, number, number, number]}} Place
 * @typedef {{place: SavedPlace, value?: string, cut_off?: true}} SavedEntry
 * @typedef {{count: number, direction: string}} SavedMoves
 * @typedef {{places: SavedPlace[]} | {moves: SavedMoves[]} | {actions: string[]} | "no way out"} SavedPath
 * @typedef {{width: number, height: number}} BoardSize
 * @typedef {{variables: string[], actions: string[]}} PuzzleRules
 * @typedef {"place" | "g" | "h" | "f" | "limit" | "added" | "frontier"} Column
 * @typedef {Column | "path" | "cost" | "name"} FieldKind
 * @typedef {{start: string, firstStep: {place: SavedPlace} | null}} Opening
 */

/**
 * What `fill_in.rs` tells the script.
 * @typedef {object} Sheet
 * @property {string} storageKey
 * @property {number | null} number
 * @property {string | null} student The name that is printed on the sheet.
 * @property {string} placeNoun "cell", "node" or "state".
 * @property {string} problemNoun Such as "maze" or "graph".
 * @property {boolean} hasCells
 * @property {boolean} hasDirections
 * @property {BoardSize | PuzzleRules | null} puzzle
 * @property {boolean} hasDiagonals
 * @property {boolean} hasCutOffs Whether brackets under Added mean that an entry is over the limit.
 * @property {boolean} asksOrder
 * @property {boolean} asksNumbers
 * @property {Column[]} columns
 * @property {Place[]} places Those that can be clicked. A puzzle has none.
 * @property {Opening[]} searches One for each section.
 */

const FILE_VERSION = 1;
const NO_WAY_OUT = "no way out";
/** The limit of `filled_sheet.rs`. */
const MAX_PATH_MOVES = 100_000;
const MAX_ROWS = 1000;
const MAX_FIELD_LENGTH = 10_000;
const MAX_QUOTED_LENGTH = 20;
const MAX_FILE_NAME_LENGTH = 60;
/** On a board of at most this many cells, nothing need part the tiles. */
const MAX_CELLS_WITH_DIGITS = 10;

const CELL = /^(\d+)\s*,\s*(\d+)/;
const SEPARATOR = /^(?:->|[\s,;>→–—-])/;
const NOTHING = /^(?:[-–—]|none|nothing|empty)$/i;
const NO_PATH = /^(?:[-–—]|none|null|no way out|no path)$/i;

/** @type {Record<FieldKind, string>} */
const HEADINGS = {
  place: "Taken",
  g: "g",
  h: "h",
  f: "f",
  limit: "Limit",
  added: "Added",
  frontier: "Frontier",
  path: "Path",
  cost: "Cost",
  name: "Name",
};

/** An entry that cannot be read. Its message is for the student. */
class ParseError extends Error {}

/** @param {string} text */
function quoteFirstWord(text) {
  const [word = ""] = text.trim().split(/\s/);
  return `“${word.slice(0, MAX_QUOTED_LENGTH)}”`;
}

/**
 * A number stays text, because its decimals say how far it was rounded.
 * @param {string} text
 */
function parseNumber(text) {
  const number = text.normalize("NFKC").replace(",", ".").replace(/^\./, "0.");
  if (!/^\d{1,20}(?:\.\d{1,20})?$/.test(number)) throw new ParseError("Write one number, such as 7 or 2.41.");
  return number;
}

/**
 * The written form of the board that `text` begins with, and the text after it.
 * @param {string} text
 * @param {BoardSize} size
 */
function boardAt(text, { width, height }) {
  const cellCount = width * height;
  const hasOneDigitTiles = cellCount <= MAX_CELLS_WITH_DIGITS;
  const tile = hasOneDigitTiles ? "[\\d_xX]" : "(?:\\d{1,2}(?!\\d)|[_xX])";
  const [written] = text.match(`^${tile}(?:[\\s,/|]*${tile}){${cellCount - 1}}(?![\\d_])`) ?? [];
  const tiles = written?.match(new RegExp(tile, "g"))?.map((number) => Number(number) || 0) ?? [];
  if (!written || new Set(tiles.filter((number) => number < cellCount)).size < cellCount) return undefined;
  const rows = Array.from({ length: height }, (_, row) => tiles.slice(row * width, (row + 1) * width));
  const name = rows.map((row) => row.map((number) => number || "_").join(hasOneDigitTiles ? "" : ",")).join("/");
  return { name, rest: text.slice(written.length) };
}

/**
 * The written form of the `(0,3)`, `[0, 3]`, `0,3` or `a=0 b=3` that `text` begins with, and the text after it.
 * @param {string} text
 * @param {string[]} variables
 */
function valuesAt(text, variables) {
  const number = "(-?\\d{1,19})(?![\\d.])";
  const spaced = variables.map(() => number).join("[\\s,;]+");
  const named = variables.map((name) => `${name}\\s*[=:]\\s*${number}`).join("[\\s,;]+");
  const bare = `(?!-)${variables.map(() => number).join("\\s*,\\s*")}`;
  for (const form of [`[(\\[]\\s*${spaced}\\s*[)\\]]`, `\\(${named}\\)`, named, bare]) {
    const [written, ...values] = text.match(`^${form}`) ?? [];
    if (written) return { name: `(${values.map(BigInt).join(",")})`, rest: text.slice(written.length) };
  }
  return undefined;
}

/** Parses the entries of one sheet. */
class Notation {
  /** @param {Sheet} sheet */
  constructor(sheet) {
    this.sheet = sheet;
    this.rules = sheet.puzzle && "actions" in sheet.puzzle ? sheet.puzzle : undefined;
    this.byName = new Map(sheet.places.map((place) => [place.name, place]));
    this.longestFirst = [...sheet.places].sort((a, b) => b.name.length - a.name.length);
    this.mayRunTogether = sheet.places.every((place) => /^\p{L}$/u.test(place.name));
  }

  /**
   * What the answer file holds for a field that is not empty.
   * @param {FieldKind} kind
   * @param {string} text
   */
  parse(kind, text) {
    switch (kind) {
      case "name":
        return text;
      case "place":
        return this.onePlace(text);
      case "added":
        return this.entriesOrNothing(text, this.sheet.hasCutOffs);
      case "frontier":
        return this.entriesOrNothing(text, false);
      case "path":
        return this.path(text);
      case "cost":
        return NO_PATH.test(text) ? NO_WAY_OUT : parseNumber(text);
      default:
        return parseNumber(text);
    }
  }

  /** @param {string} text */
  onePlace(text) {
    const [place, ...others] = this.places(text);
    if (place === undefined || others.length > 0) throw new ParseError(`Write one ${this.sheet.placeNoun}.`);
    return place;
  }

  /** @param {string} text */
  places(text) {
    const entries = this.entries(text, false);
    if (entries.some((entry) => entry.value !== undefined)) throw new ParseError("Leave out the number in brackets.");
    return entries.map((entry) => entry.place);
  }

  /** @param {string} text @param {boolean} bracketsCutOff */
  entriesOrNothing(text, bracketsCutOff) {
    return NOTHING.test(text) && !this.placeAt(text) ? [] : this.entries(text, bracketsCutOff);
  }

  /**
   * A list such as `A(4), B*, (C)`.
   * @param {string} text
   * @param {boolean} bracketsCutOff
   */
  entries(text, bracketsCutOff) {
    /** @type {SavedEntry[]} */
    const entries = [];
    let rest = text;
    while (rest !== "") {
      const separator = this.placeAt(rest) ? null : rest.match(SEPARATOR);
      if (separator) {
        rest = rest.slice(separator[0].length);
      } else {
        const next = this.entryAt(rest, bracketsCutOff);
        entries.push(next.entry);
        rest = next.rest;
      }
    }
    if (entries.length === 0) throw this.notAPlace(text);
    return entries;
  }

  /**
   * The entry that `text` begins with, and the text after it.
   * @param {string} text
   * @param {boolean} bracketsCutOff
   */
  entryAt(text, bracketsCutOff) {
    const isBracketed = text.startsWith("(") && !this.placeAt(text);
    const found = this.placeAt(isBracketed ? text.slice(1).trimStart() : text);
    if (!found) throw this.notAPlace(text);
    /** @type {SavedEntry} */
    const entry = { place: found.place.saved };
    let rest = found.rest.replace(/^\s*\*/, "");

    // Where brackets cut off or hold a state, the (2) of `1 (2)` is another entry.
    const mustTouch = bracketsCutOff || this.rules?.variables.length === 1;
    const value = rest.match(mustTouch ? /^\((\d+(?:\.\d+)?)\)/ : /^\s*\(\s*(\d+(?:\.\d+)?)\s*\)/);
    if (value?.[1]) {
      entry.value = parseNumber(value[1]);
      rest = rest.slice(value[0].length);
    }
    if (isBracketed) {
      if (!/^\s*\)/.test(rest)) throw new ParseError(`Put one ${this.sheet.placeNoun} in each pair of brackets.`);
      rest = rest.trimStart().slice(1);
      if (bracketsCutOff) entry.cut_off = true;
    }
    return { entry, rest: rest.replace(/^\s*\*/, "") };
  }

  /**
   * The place with the longest name that `text` begins with, and the text after it.
   * @param {string} text
   */
  placeAt(text) {
    const { puzzle } = this.sheet;
    if (puzzle) {
      const state = "width" in puzzle ? boardAt(text, puzzle) : valuesAt(text, puzzle.variables);
      return state && { place: { saved: state.name }, rest: state.rest };
    }
    const numbers = text.match(CELL);
    const cell = numbers && this.byName.get(`${Number(numbers[1])},${Number(numbers[2])}`);
    if (cell && this.sheet.hasCells) return { place: cell, rest: text.slice(numbers[0].length) };
    if (this.sheet.hasCells) return undefined;

    for (const { name } of this.longestFirst) {
      const place = this.nodeNamed(text.slice(0, name.length));
      const rest = text.slice(name.length);
      const endsInsideWord = /[\p{L}\p{N}]$/u.test(text.slice(0, name.length)) && /^[\p{L}\p{N}]/u.test(rest);
      if (place && (this.mayRunTogether || !endsInsideWord)) return { place, rest };
    }
    // A node may be named like a cell, and then typed with a space.
    return cell ? { place: cell, rest: text.slice(numbers[0].length) } : undefined;
  }

  /**
   * Letter case counts only where two names differ in nothing else.
   * @param {string} name
   */
  nodeNamed(name) {
    const exact = this.byName.get(name);
    if (exact) return exact;
    const alike = this.sheet.places.filter((place) => place.name.toLowerCase() === name.toLowerCase());
    return alike.length === 1 ? alike[0] : undefined;
  }

  /** @param {string} text */
  notAPlace(text) {
    const { placeNoun, problemNoun, hasCells, puzzle, searches } = this.sheet;
    if (puzzle) {
      const form = this.rules ? `(${this.rules.variables.join(",")})` : "each tile once and _ for the blank";
      return new ParseError(`${quoteFirstWord(text)} is not a state. Write ${form}, as in ${searches[0]?.start}.`);
    }
    const advice = hasCells ? "Write two numbers with a comma, or click the cell." : "Type its name, or click it.";
    return new ParseError(`${quoteFirstWord(text)} is not a ${placeNoun} of the ${problemNoun}. ${advice}`);
  }

  /**
   * @param {string} text
   * @returns {SavedPath}
   */
  path(text) {
    if (NO_PATH.test(text) && !this.nodeNamed(text) && !this.actionAt(text)) return NO_WAY_OUT;
    const isStates = this.sheet.puzzle !== null && this.placeAt(text) !== undefined && !this.actionAt(text);
    if (this.rules && !isStates) return { actions: text === '""' ? [] : this.actions(text) };
    if (this.sheet.hasDirections && text === '""') return { moves: [] };
    if (this.sheet.hasDirections && !isStates && /\p{L}/u.test(text)) return { moves: this.moves(text) };
    return { places: this.places(text) };
  }

  /**
   * Names of actions, such as `fill a, pour a into b`.
   * @param {string} text
   */
  actions(text) {
    const names = [];
    let rest = text.replace(/\s+/g, " ");
    while (rest !== "") {
      const name = this.actionAt(rest);
      const skipped = name ?? rest.match(SEPARATOR)?.[0];
      if (!skipped) throw new ParseError(`${quoteFirstWord(rest)} does not begin an action. Copy the actions’ names.`);
      if (name) names.push(name);
      rest = rest.slice(skipped.length);
    }
    return names;
  }

  /**
   * The longest name of an action that `text` begins with. Letter case counts only where two differ in nothing else.
   * @param {string} text
   */
  actionAt(text) {
    const fitting = (this.rules?.actions ?? []).filter((name) => {
      const endsInsideWord = /[\p{L}\p{N}]$/u.test(name) && /^[\p{L}\p{N}]/u.test(text.slice(name.length));
      return text.slice(0, name.length).toLowerCase() === name.toLowerCase() && !endsInsideWord;
    });
    const longest = fitting.filter((name) => fitting.every((other) => other.length <= name.length));
    return longest.length === 1 ? longest[0] : longest.find((name) => text.startsWith(name));
  }

  /**
   * Runs such as `2R1D`, `R R D`, or `right, right, down`.
   * @param {string} text
   */
  moves(text) {
    const advice = `Write runs of moves, such as 2R1D, or else only ${this.sheet.placeNoun}s.`;
    /** @type {SavedMoves[]} */
    const moves = [];
    let rest = text.toUpperCase().replace(/\b(?:UP|LEFT|RIGHT|DOWN)\b/g, (word) => word.charAt(0));
    while (rest !== "") {
      const [run, digits = "", letters = ""] = rest.match(/^(?:([1-9]\d*)\s*)?([ULRD]+)(?!\p{L})[\s,;]*/u) ?? [];
      if (!run) throw new ParseError(`${quoteFirstWord(rest)} is not a move. ${advice}`);
      let count = Number(digits || 1);
      for (const direction of this.directions(letters)) {
        moves.push({ count, direction });
        count = 1;
      }
      rest = rest.slice(run.length);
    }
    if (moves.reduce((sum, run) => sum + run.count, 0) > MAX_PATH_MOVES) throw new ParseError("This is too long.");
    return moves;
  }

  /** @param {string} letters */
  directions(letters) {
    const mayBeDiagonal = this.sheet.hasDiagonals && /[UD][LR]|[LR][UD]/.test(letters);
    if (!mayBeDiagonal) return [...letters];
    if (/^[UD][LR]$/.test(letters)) return [letters];
    const advice = "Give each run its count: 1DR is one diagonal move, and 1D1R is two moves.";
    throw new ParseError(`${quoteFirstWord(letters)} can be read in two ways. ${advice}`);
  }
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {object} properties
 */
function create(tag, properties) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  return element;
}

/**
 * An element that the page is known to have.
 * @param {ParentNode} parent
 * @param {string} selector
 */
function find(parent, selector) {
  return /** @type {HTMLElement} */ (parent.querySelector(selector));
}

/** One blank of the sheet. */
class Field {
  /** Why the text cannot be read, once the student has been told. */
  error = "";

  /**
   * @param {Search} search
   * @param {Element} blank
   * @param {FieldKind} kind
   * @param {number} [step] The number of its row, if it is in the table.
   */
  constructor(search, blank, kind, step) {
    this.search = search;
    this.kind = kind;
    this.step = step;
    this.title = step ? `Step ${step}, ${HEADINGS[kind]}` : HEADINGS[kind];
    /** All sections share the name. */
    this.storageKey = kind === "name" ? kind : `${search.index}/${step ?? ""}/${kind}`;
    this.isList = ["added", "frontier", "path"].includes(kind);

    // A textarea wraps a long list, where an input would hide most of it.
    this.input = create("textarea", { rows: 1, maxLength: MAX_FIELD_LENGTH, spellcheck: false, autocomplete: "off" });
    this.input.setAttribute("aria-label", this.title);
    this.input.setAttribute("enterkeyhint", "next");
    this.input.setAttribute("autocorrect", "off");
    if (["g", "h", "f", "limit"].includes(kind)) this.input.inputMode = "decimal";
    this.box = create("label", { className: "field" });
    this.box.classList.toggle("cells", this.isList && search.sheet.hasCells);
    this.box.append(this.input);
    blank.append(this.box);
    search.page.watch(this);
  }

  get text() {
    return this.input.value.trim();
  }

  /** @param {string} text */
  setText(text) {
    if (this.input.value !== text) this.input.value = text;
    this.box.dataset.text = text;
    this.box.classList.toggle("filled", this.text !== "");
  }

  /** What the answer file holds for this field. It is undefined if the field is empty or cannot be read. */
  value() {
    return this.parse().value;
  }

  parse() {
    if (this.text === "") return {};
    try {
      return { value: this.search.page.notation.parse(this.kind, this.text) };
    } catch (error) {
      if (error instanceof ParseError) return { error: error.message };
      throw error;
    }
  }

  validate() {
    this.setError(this.parse().error ?? "");
  }

  /** @param {string} error */
  setError(error) {
    this.error = error;
    this.box.classList.toggle("unreadable", error !== "");
    this.input.setAttribute("aria-invalid", String(error !== ""));
  }
}

/** The section for one start: its figure, its table, its path and its cost. */
class Search {
  /** The fields of each row that the student fills in, by the step's number. @type {Map<number, Field[]>} */
  rows = new Map();
  /** The fields outside the table. @type {Map<FieldKind, Field>} */
  blanks = new Map();
  /** @type {Map<SavedPlace, Element>} */
  targets = new Map();

  /**
   * @param {Page} page
   * @param {Element} section
   * @param {number} index
   */
  constructor(page, section, index) {
    this.page = page;
    this.sheet = page.sheet;
    this.section = section;
    this.index = index;
    this.opening = /** @type {Opening} */ (page.sheet.searches[index]);

    const rows = [...section.querySelectorAll(".band tbody tr")];
    this.lastRow = /** @type {Element} */ (rows.at(-1));
    this.rowCount = this.opening.firstStep ? 1 : 0;
    for (const row of rows.slice(this.rowCount)) this.addFields(row);
    for (const blank of section.querySelectorAll("[data-field]")) {
      const kind = /** @type {FieldKind} */ (blank.getAttribute("data-field"));
      this.blanks.set(kind, new Field(this, blank, kind));
    }
    if (!this.sheet.puzzle) this.addTargets();
    this.addControls();
  }

  /** @param {Element} row */
  addFields(row) {
    this.rowCount += 1;
    const cells = row.querySelectorAll("td");
    const fields = this.sheet.columns.map(
      (column, index) => new Field(this, /** @type {Element} */ (cells[index]), column, this.rowCount),
    );
    this.rows.set(this.rowCount, fields);
  }

  /** Lays a rectangle to click over each cell or node. */
  addTargets() {
    const svg = find(this.section, "svg");
    // Pressing on the figure must not take the focus from the field.
    svg.addEventListener("mousedown", (event) => event.preventDefault());
    for (const place of this.sheet.places) {
      const target = document.createElementNS(svg.namespaceURI, "rect");
      const [x, y, width, height] = place.bounds;
      const rx = this.sheet.hasCells ? 0 : Math.min(width, height) / 2;
      for (const [name, value] of Object.entries({
        class: "target",
        "data-name": place.name,
        x,
        y,
        width,
        height,
        rx,
      })) {
        target.setAttribute(name, String(value));
      }
      target.addEventListener("click", () => this.page.enter(place, this));
      svg.append(target);
      this.targets.set(place.saved, target);
    }
  }

  addControls() {
    const { placeNoun, puzzle } = this.sheet;
    let help = `Click or tap a ${placeNoun} to enter it in the outlined field, or type it.`;
    if (puzzle)
      help = `Type each state as in step 1${"width" in puzzle ? ", or just its tiles with 0 for the blank" : ""}.`;
    if (this.section.querySelector("th.copies")) help += " Here, leave out the copies that you throw away.";
    find(this.section, ".band").before(create("p", { className: "help", textContent: help }));
    if (this.blanks.has("path") && !puzzle) {
      const pathHelp = `Or choose the field, and click every ${placeNoun} of the path in turn.`;
      find(this.section, ".result").before(create("p", { className: "help", textContent: pathHelp }));
    }

    const button = create("button", { className: "add-row", type: "button", textContent: "Add a row" });
    button.addEventListener("click", () => this.page.moveTo(this.field(this.rowCount + 1, "place")));
    find(this.section, "footer").before(button);
  }

  addRow() {
    const row = create("tr", {});
    row.append(create("th", { textContent: String(this.rowCount + 1) }));
    row.append(...this.sheet.columns.map(() => create("td", {})));
    this.lastRow.after(row);
    this.lastRow = row;
    this.addFields(row);
  }

  /**
   * A field of the table, which grows to hold it.
   * @param {number} step
   * @param {FieldKind} column
   */
  field(step, column) {
    while (this.rowCount < Math.min(step, MAX_ROWS)) this.addRow();
    return this.rows.get(step)?.find((field) => field.kind === column);
  }

  fields() {
    return [...[...this.rows.values()].flat(), ...this.blanks.values()];
  }

  /** The field under Taken that follows the last one filled in. */
  nextTaken() {
    const taken = this.fields().filter((field) => field.kind === "place");
    const last = taken.filter((field) => field.text !== "").at(-1);
    return last?.step ? this.field(last.step + 1, "place") : taken[0];
  }

  /**
   * Shades the student's own path while that is being filled in, and otherwise the places taken.
   * @param {Field | undefined} active
   */
  shade(active) {
    /** @type {Set<unknown>} */
    const entered = new Set();
    if (active?.kind === "path" && active.search === this) {
      const path = active.value();
      if (typeof path === "object" && "places" in path) for (const place of path.places) entered.add(place);
    } else {
      const first = JSON.stringify(this.opening.firstStep?.place);
      entered.add(this.sheet.places.find((place) => JSON.stringify(place.saved) === first)?.saved);
      for (const [taken] of this.rows.values()) entered.add(taken?.value());
    }
    for (const [place, target] of this.targets) target.classList.toggle("entered", entered.has(place));
  }

  /** Also flags a row that has entries but takes nothing, which is no fault while it is being written. */
  validate() {
    for (const field of this.fields()) field.validate();
    for (const [taken, ...others] of this.rows.values()) {
      if (taken?.text === "" && others.some((field) => field.text !== "")) {
        taken.setError(`Write the ${this.sheet.placeNoun} that this step takes, or empty the row.`);
      }
    }
  }

  /** This start's part of the answer file. JSON leaves out whatever is undefined. */
  answer() {
    /** @type {object[]} */
    const steps = [];
    for (const fields of this.rows.values()) {
      if (fields[0]?.text) steps.push(Object.fromEntries(fields.map((field) => [field.kind, field.value()])));
    }
    // The printed step alone is an answer only where an order is asked for, as a search may take just one step.
    const hasOrder = steps.length > 0 || this.sheet.asksOrder;
    if (hasOrder && this.opening.firstStep) steps.unshift(this.opening.firstStep);

    let path = this.blanks.get("path")?.value();
    let cost = this.blanks.get("cost")?.value();
    if (cost === NO_WAY_OUT) {
      path ??= NO_WAY_OUT;
      cost = undefined;
    }
    return { start: this.opening.start, steps: hasOrder ? steps : undefined, path, cost };
  }
}

/** The whole page: which field is active, the toolbar, and the entries kept in the browser. */
class Page {
  /** The field that a click on the figure goes to. It stays when the focus leaves. @type {Field | undefined} */
  active;
  /** What each click on the figure replaced. @type {{field: Field, text: string}[]} */
  undoStack = [];
  /** After a tap no field is given the focus, because a phone's keyboard would cover the table. */
  isTouching = false;
  canStore = true;

  /** @param {Sheet} sheet */
  constructor(sheet) {
    this.sheet = sheet;
    this.notation = new Notation(sheet);
    this.status = find(document, "#status");
    this.undoButton = find(document, "#undo");
    this.searches = [...document.querySelectorAll("section")].map((section, index) => new Search(this, section, index));

    this.undoButton.addEventListener("click", () => this.undo());
    find(document, "#clear").addEventListener("click", () => this.clear());
    find(document, "#save").addEventListener("click", () => this.save());
    document.addEventListener("pointerdown", (event) => {
      this.isTouching = event.pointerType !== "mouse";
    });
    document.addEventListener("keydown", () => {
      this.isTouching = false;
    });
    // The same sheet may be open in another tab.
    window.addEventListener("storage", (event) => {
      if (event.key === sheet.storageKey) this.restore();
    });
    this.restore();
    this.activate(this.searches[0]?.nextTaken());
  }

  fields() {
    return this.searches.flatMap((search) => search.fields());
  }

  /** @param {Field} field */
  watch(field) {
    const { input } = field;
    input.addEventListener("focus", () => this.activate(field));
    input.addEventListener("input", () => {
      // Undoing a click would also undo what was typed after it.
      this.undoStack = this.undoStack.filter((change) => change.field !== field);
      this.edit(field, input.value.replaceAll("\n", " "));
    });
    input.addEventListener("blur", () => {
      field.validate();
      this.refresh();
    });
    input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      field.validate();
      this.refresh();
      if (field.step && !field.error) field.search.field(field.step + 1, field.kind)?.input.focus();
    });
  }

  /** @param {Field} field @param {string} text */
  edit(field, text) {
    for (const twin of this.fields()) {
      if (twin.storageKey === field.storageKey) twin.setText(text);
    }
    // Half an entry is no fault, so typing only takes a flag away.
    if (field.error) field.validate();
    this.store();
    this.refresh();
  }

  /** @param {Field | undefined} field */
  activate(field) {
    this.active?.box.classList.remove("active");
    this.active = field;
    field?.box.classList.add("active");
    this.refresh();
  }

  /** @param {Field | undefined} field */
  moveTo(field) {
    if (!field) return;
    if (this.isTouching) {
      this.active?.input.blur();
    } else {
      field.input.focus({ preventScroll: true });
      field.input.setSelectionRange(field.input.value.length, field.input.value.length);
    }
    this.activate(field);
    field.box.scrollIntoView({ block: "nearest" });
  }

  /**
   * Enters a place that was clicked in the figure of `search`.
   * @param {Place} place
   * @param {Search} search
   */
  enter(place, search) {
    const takesPlaces = this.active?.search === search && (this.active.isList || this.active.kind === "place");
    const field = takesPlaces ? this.active : search.nextTaken();
    if (!field) return;
    this.undoStack.push({ field, text: field.input.value });

    const earlier = field.isList ? field.text.replace(/[\s,]+$/, "") : "";
    const separator = this.sheet.hasCells ? " " : ", ";
    this.edit(field, earlier ? earlier + separator + place.name : place.name);
    field.validate();
    if (field.isList || !field.step) {
      this.moveTo(field);
    } else if (this.sheet.asksNumbers) {
      this.moveTo(search.rows.get(field.step)?.[1]);
    } else {
      this.moveTo(search.field(field.step + 1, "place"));
    }
  }

  undo() {
    const change = this.undoStack.pop();
    if (!change) return;
    this.edit(change.field, change.text);
    this.moveTo(change.field);
  }

  clear() {
    if (!confirm("Empty every field of this sheet?")) return;
    this.undoStack = [];
    this.fill({});
    this.store();
    this.moveTo(this.searches[0]?.nextTaken());
  }

  /** Brings the figures and the toolbar up to date. */
  refresh() {
    for (const search of this.searches) search.shade(this.active);
    this.undoButton.toggleAttribute("disabled", this.undoStack.length === 0);
    const unreadable = this.active?.error ? this.active : this.fields().find((field) => field.error);
    this.status.classList.toggle("error", unreadable !== undefined);
    if (unreadable) {
      this.say(`${unreadable.title}: ${unreadable.error}`);
    } else if (this.canStore) {
      this.say("This browser keeps your entries. To hand in, save the file.");
    } else {
      this.say("This browser will not keep your entries. Save the file before you leave.");
    }
  }

  /** @param {string} message */
  say(message) {
    // A screen reader would repeat a message that is set again.
    if (this.status.textContent !== message) this.status.textContent = message;
  }

  /** @param {Record<string, unknown>} texts By each field's storage key. */
  fill(texts) {
    for (const key of Object.keys(texts)) {
      const [index, step] = key.split("/").map(Number);
      if (index !== undefined && step) this.searches[index]?.field(step, "place");
    }
    for (const field of this.fields()) {
      const text = texts[field.storageKey];
      field.setText(typeof text === "string" ? text : "");
      field.validate();
    }
    this.refresh();
  }

  store() {
    const filled = this.fields().filter((field) => field.text !== "");
    const texts = Object.fromEntries(filled.map((field) => [field.storageKey, field.input.value]));
    try {
      localStorage.setItem(this.sheet.storageKey, JSON.stringify(texts));
      this.canStore = true;
    } catch {
      this.canStore = false;
    }
  }

  restore() {
    let texts = {};
    try {
      texts = JSON.parse(localStorage.getItem(this.sheet.storageKey) ?? "{}") ?? {};
    } catch {
      this.canStore = false;
    }
    this.fill(texts);
  }

  save() {
    for (const search of this.searches) search.validate();
    const unreadable = this.fields().find((field) => field.error);
    if (unreadable) {
      const { title, error } = unreadable;
      this.moveTo(unreadable);
      this.say(`Not saved. ${title}: ${error}`);
      return;
    }
    const name = this.sheet.student ?? (this.searches[0]?.blanks.get("name")?.text || undefined);
    const answer = {
      mazescope_answer: FILE_VERSION,
      sheet: this.sheet.number ?? undefined,
      name,
      starts: this.searches.map((search) => search.answer()),
    };
    const fileName = answerFileName(name);
    const file = new Blob([`${JSON.stringify(answer, null, 1)}\n`], { type: "application/json" });
    create("a", { href: URL.createObjectURL(file), download: fileName }).click();
    this.refresh();
    this.say(this.savedMessage(fileName));
  }

  /** @param {string} fileName */
  savedMessage(fileName) {
    let message = `Hand in ${fileName}, from your downloads.`;
    const lacksPath = this.searches.some((search) => search.blanks.get("path")?.text === "");
    const lacksCost = this.searches.some(
      (search) => search.blanks.get("cost")?.text === "" && search.answer().path !== NO_WAY_OUT,
    );
    if (lacksPath) message += " The path is still empty.";
    if (lacksCost) message += " The cost is still empty.";
    // A site that shows the page in a frame may forbid downloads, without telling the page.
    if (window.top !== window) message += " If it is not there, download this page and open it.";
    return message;
  }
}

/** @param {string | undefined} student */
function answerFileName(student) {
  const words = student?.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const stem = [...["answer", ...words].join("-")].slice(0, MAX_FILE_NAME_LENGTH).join("");
  return `${stem}.json`;
}

const toolbarElement = find(document, "#toolbar");
new Page(JSON.parse(toolbarElement.dataset.sheet ?? ""));
document.body.classList.add("filling");
toolbarElement.hidden = false;
find(document, "#no-script").remove();
