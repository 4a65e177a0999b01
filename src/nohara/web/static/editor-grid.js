/** The grid of one sheet's components, and the search through them. */

import { folded, nameOf, worded } from "./editor-cells.js";
import { Painter } from "./editor-faces.js";
import { element, say } from "./editor-page.js";
import { all } from "./page.js";

/**
 * @typedef {import("./editor-page.js").Cells} Cells
 * @typedef {import("./editor-page.js").Sheet} Sheet
 * @typedef {{key: string, cells: Cells, text: string, button: HTMLButtonElement, face: HTMLElement, caption: HTMLElement}} Piece
 */

const [own, base, search] = ["#own", "#base", "#search"].map((selector) => all(selector)[0]);

/** Puts the children in order, and moves none that is in place. @param {HTMLElement} parent @param {HTMLElement[]} children */
function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of all(":scope > *", parent)) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

export class Grid {
  #rows;
  #painter;
  #sheet;
  /** @type {Map<string, Piece>} in the order shown */
  #pieces = new Map();
  /** @type {Set<Element>} */
  #inView = new Set();
  #watcher = new IntersectionObserver((entries) => entries.forEach((entry) => this.#seen(entry)), { rootMargin: "300px" });
  /** @type {HTMLElement | undefined} */
  #chosen;

  /** @param {import("./editor-rows.js").Rows} rows @param {Sheet} sheet @param {(key: string) => void} open */
  constructor(rows, sheet, open) {
    this.#rows = rows;
    this.#sheet = sheet;
    this.#painter = new Painter(rows);
    search.addEventListener("input", () => this.#filter());
    for (const list of [own, base]) {
      list.addEventListener("click", (/** @type {any} */ { target }) => {
        const key = target.closest(".piece")?.dataset.key;
        if (key) open(key);
      });
      list.addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => this.#move(event, list));
    }
  }

  /** The keys of the rows that the search leaves. */
  get shown() {
    return [...this.#pieces.values()].filter((piece) => !piece.button.hidden).map((piece) => piece.key);
  }

  /** @param {Sheet} sheet */
  show(sheet) {
    if (sheet !== this.#sheet) {
      this.#pieces.forEach((piece) => this.#drop(piece));
      [this.#sheet, search.value] = [sheet, ""];
    }
    const lists = [[...this.#rows.own[sheet.name]], this.#rows.untouched(sheet.name)];
    const pieces = lists.map((rows) => rows.map(([key, cells]) => this.#piece(key, cells)));
    const kept = new Map(pieces.flat().map((piece) => [piece.key, piece]));
    this.#pieces.forEach((piece) => kept.has(piece.key) || this.#drop(piece));
    this.#pieces = kept;
    [own, base].forEach((list, index) => arrange(list, pieces[index].map((piece) => piece.button)));
    all("#pieces")[0].dataset.sheet = sheet.name;
    all("#pieces")[0].classList.toggle("drawn", sheet.drawn);
    this.#filter();
  }

  /** One row's cells have changed. @param {string} key @param {Cells} cells */
  update(key, cells) {
    this.#piece(key, cells);
  }

  /** @param {string} key @param {boolean} [focuses] */
  choose(key, focuses) {
    this.#chosen?.removeAttribute("aria-current");
    this.#chosen = this.#pieces.get(key)?.button;
    this.#chosen?.setAttribute("aria-current", "true");
    if (focuses) this.#chosen?.focus();
    else this.#chosen?.scrollIntoView({ block: "nearest" });
  }

  /** @param {import("./editor-page.js").Problem[]} problems errors first */
  mark(problems) {
    const here = problems.filter((problem) => problem.sheet === this.#sheet.name).reverse();
    const marks = new Map(here.map((problem) => [problem.key, problem.warning ? "warning" : "error"]));
    for (const { key, button } of this.#pieces.values()) {
      const mark = marks.get(key) ?? "";
      if ((button.dataset.problem ?? "") !== mark) button.dataset.problem = mark;
    }
  }

  /** @param {string} key @param {Cells} cells */
  #piece(key, cells) {
    const piece = this.#pieces.get(key) ?? this.#newPiece(key);
    if (piece.cells === cells) return piece;
    const sheet = this.#sheet;
    const filled = sheet.columns.filter((column) => cells[column.name] && column.control !== "photo");
    const isChanged = this.#rows.own[sheet.name].has(key) && this.#rows.original(sheet.name, cells);
    const choices = filled.filter((column) => column.name === Object.keys(sheet.keypad?.choices ?? {})[0]);
    piece.cells = cells;
    piece.text = folded(filled.map((column) => `${cells[column.name]} ${worded(column, cells[column.name])}`).join(" "));
    piece.caption.replaceChildren(
      ...choices.map((column) => element("i", "", worded(column, cells[column.name]))),
      ...(isChanged ? [element("i", "changed", say("changed"))] : []),
      element("span", "", nameOf(sheet, cells)),
    );
    if (!sheet.drawn) {
      const lines = filled.filter((column) => column.name !== sheet.key);
      piece.face.replaceChildren(...lines.map((column) => element("span", "", element("small", "", column.title), worded(column, cells[column.name]))));
    } else if (this.#inView.has(piece.button)) this.#painter.paint(piece.face, sheet, cells);
    return piece;
  }

  /** @param {string} key @returns {Piece} */
  #newPiece(key) {
    const [face, caption] = [element("span", "likeness"), element("span", "caption")];
    const button = element("button", "piece", face, caption);
    if (this.#sheet.drawn) {
      face.ariaHidden = "true";
      this.#watcher.observe(button);
    }
    button.dataset.key = key;
    button.tabIndex = -1;
    return { key, cells: {}, text: "", button, face, caption };
  }

  /** @param {Piece} piece */
  #drop({ key, button, face }) {
    this.#watcher.unobserve(button);
    this.#inView.delete(button);
    this.#painter.cancel(face);
    this.#pieces.delete(key);
  }

  /** @param {IntersectionObserverEntry} entry */
  #seen({ target, isIntersecting }) {
    const piece = this.#pieces.get(String(target.getAttribute("data-key")));
    if (piece?.button !== target) return;
    this.#inView[isIntersecting ? "add" : "delete"](target);
    if (isIntersecting) this.#painter.paint(piece.face, this.#sheet, piece.cells);
    else this.#painter.cancel(piece.face);
  }

  #filter() {
    const terms = folded(search.value).split(" ").filter(Boolean);
    for (const { button, text } of this.#pieces.values()) {
      const isHidden = !terms.every((term) => text.includes(term));
      if (button.hidden !== isHidden) button.hidden = isHidden;
    }
    const firsts = [own, base].map((list) => list.querySelector(".piece:not([hidden])"));
    all('.piece[tabindex="0"]').forEach((button) => (button.tabIndex = -1));
    firsts.forEach((button) => button && (button.tabIndex = 0));
    all("#empty")[0].hidden = terms.length || own.children.length;
    all("#unfound")[0].hidden = !terms.length || firsts.some(Boolean);
    all("#base-title")[0].hidden = !firsts[1];
  }

  /** A list is one stop for Tab, and the arrows move within it. @param {KeyboardEvent} event @param {HTMLElement} list */
  #move(event, list) {
    const across = getComputedStyle(list).gridTemplateColumns.split(" ").length;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
    if (!step) return;
    event.preventDefault();
    const buttons = all(".piece:not([hidden])", list);
    buttons[buttons.indexOf(event.target) + step]?.focus();
  }
}
