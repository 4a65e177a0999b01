/** The grid of one sheet's components, and the search through them. */

import { Blocks } from "./editor-blocks.js";
import { folded, nameOf, worded } from "./editor-cells.js";
import { Painter } from "./editor-faces.js";
import { element, say } from "./editor-page.js";
import { all } from "./page.js";

/** The component that is being edited is drawn first. */
const PAINTING_DELAY_MS = 80;
/** A screen of other cards is slow to paint, and the letter must not wait for that. */
const SEARCH_PAUSE_MS = 120;
const UPDATE_PAUSE_MS = 500;

/**
 * @typedef {import("./editor-page.js").Cells} Cells
 * @typedef {import("./editor-page.js").Sheet} Sheet
 * @typedef {{cells: Cells | null, button: HTMLButtonElement, face: HTMLElement, caption: HTMLElement}} Piece
 */

const [search] = all("#search");
/** @type {WeakMap<Cells, string>} */
const texts = new WeakMap();

/** @param {Sheet} sheet @param {Cells} cells */
function shownColumns(sheet, cells) {
  return sheet.columns.filter((column) => cells[column.name] && column.control !== "photo");
}

/** What a search looks through. @param {Sheet} sheet @param {Cells} cells */
function textOf(sheet, cells) {
  if (!texts.has(cells)) {
    const words = shownColumns(sheet, cells).map((column) => `${cells[column.name]} ${column.words.length ? worded(column, cells[column.name]) : ""}`);
    texts.set(cells, folded(`${nameOf(sheet, cells)} ${words.join(" ")}`));
  }
  return String(texts.get(cells));
}

export class Grid {
  #rows;
  #painter;
  #sheet;
  /** @type {Map<string, Piece>} those that have been in view */
  #pieces = new Map();
  /** @type {Map<string, string>} by key, "error" or "warning" */
  #marks = new Map();
  #chosen = "";
  #searching = 0;
  #updating = 0;
  /** The item's own rows, and its base's. */
  #lists = ["#own", "#base"].map((selector) => new Blocks(all(selector)[0], {
    enter: (key) => this.#enter(key),
    leave: (button) => this.#painter.cancel(all(".likeness", button)[0]),
  }));

  /** @param {import("./editor-rows.js").Rows} rows @param {Sheet} sheet @param {(key: string) => void} open */
  constructor(rows, sheet, open) {
    this.#rows = rows;
    this.#sheet = sheet;
    this.#painter = new Painter(rows, PAINTING_DELAY_MS);
    search.addEventListener("input", () => {
      all("#pieces")[0].ariaBusy = "true";
      clearTimeout(this.#searching);
      this.#searching = setTimeout(() => this.show(this.#sheet), SEARCH_PAUSE_MS);
    });
    all("#pieces")[0].addEventListener("click", (/** @type {any} */ { target }) => {
      const key = target.closest(".piece")?.dataset.key;
      if (key) open(key);
    });
  }

  /** The keys of the rows that the search leaves. */
  get shown() {
    return this.#lists.flatMap((list) => list.keys);
  }

  /** @param {Sheet} sheet */
  show(sheet) {
    if (sheet !== this.#sheet) {
      this.#lists.forEach((list) => list.show([]));
      [this.#sheet, this.#pieces, this.#chosen, search.value] = [sheet, new Map(), "", ""];
    }
    all("#pieces")[0].ariaBusy = null;
    all("#pieces")[0].dataset.sheet = sheet.name;
    all("#pieces")[0].classList.toggle("drawn", sheet.drawn);
    const terms = folded(search.value).split(" ").filter(Boolean);
    const found = [[...this.#rows.own[sheet.name]], this.#rows.untouched(sheet.name)]
      .map((rows) => rows.filter(([, cells]) => terms.every((term) => textOf(sheet, cells).includes(term))).map(([key]) => key));
    this.#lists.forEach((list, index) => list.show(found[index]));
    all("#empty")[0].hidden = terms.length || found[0].length;
    all("#unfound")[0].hidden = !terms.length || this.shown.length;
    all("#base-title")[0].hidden = !found[1].length;
  }

  /** Some rows' cells have changed. They are shown once the keys rest. */
  update() {
    clearTimeout(this.#updating);
    this.#updating = setTimeout(() => all(".piece").forEach((button) => this.#enter(button.dataset.key)), UPDATE_PAUSE_MS);
  }

  /** @param {string} key @param {boolean} [focuses] */
  choose(key, focuses) {
    this.#pieces.get(this.#chosen)?.button.removeAttribute("aria-current");
    this.#chosen = key;
    const button = this.#lists.map((list) => list.reach(key)).find(Boolean);
    if (focuses) button?.focus();
    else button?.scrollIntoView({ block: "nearest" });
  }

  /** @param {import("./editor-page.js").Problem[]} problems errors first */
  mark(problems) {
    const here = problems.filter((problem) => problem.sheet === this.#sheet.name).reverse();
    this.#marks = new Map(here.map((problem) => [problem.key, problem.warning ? "warning" : "error"]));
    for (const button of all(".piece")) button.dataset.problem = this.#marks.get(button.dataset.key) ?? "";
  }

  /** @param {string} key */
  #enter(key) {
    const [sheet, piece] = [this.#sheet, this.#pieces.get(key) ?? this.#newPiece(key)];
    const cells = this.#rows.cells(sheet.name, key) ?? {};
    piece.button.dataset.problem = this.#marks.get(key) ?? "";
    if (key === this.#chosen) piece.button.setAttribute("aria-current", "true");
    // An item may leave one block after it has entered another.
    if (sheet.drawn) queueMicrotask(() => piece.button.isConnected && this.#painter.paint(piece.face, sheet, cells));
    if (piece.cells !== cells) this.#describe(key, piece, cells);
    return piece.button;
  }

  /** @param {string} key @param {Piece} piece @param {Cells} cells */
  #describe(key, piece, cells) {
    const [sheet, columns] = [this.#sheet, shownColumns(this.#sheet, cells)];
    const isChanged = this.#rows.own[sheet.name].has(key) && this.#rows.original(sheet.name, cells);
    // A face does not show which deck it belongs to, or the like.
    const tags = columns.filter(({ name, carried }) => sheet.keypad && carried && name !== sheet.keypad.by);
    piece.cells = cells;
    piece.caption.replaceChildren(
      ...tags.map((column) => Object.assign(element("i", "", worded(column, cells[column.name])), { title: column.title })),
      ...(isChanged ? [element("i", "changed", say("changed"))] : []),
      element("span", "", nameOf(sheet, cells)),
    );
    if (sheet.drawn) return;
    const lines = columns.filter((column) => column.name !== sheet.key);
    piece.face.replaceChildren(...lines.map((column) => element("span", "", element("small", "", column.title), worded(column, cells[column.name]))));
  }

  /** @param {string} key */
  #newPiece(key) {
    const [face, caption] = [element("span", "likeness"), element("span", "caption")];
    /** @type {Piece} */
    const piece = { cells: null, button: element("button", "piece", face, caption), face, caption };
    face.ariaHidden = `${this.#sheet.drawn}`;
    piece.button.dataset.key = key;
    this.#pieces.set(key, piece);
    return piece;
  }
}
