/** Has components drawn: the one being edited at once, and the others as they come into view. */

import { call, state } from "./editor-page.js";

const AT_ONCE = 12;
const REMEMBERED = 1500;
const MOST_RELATED = 200;
const RETRY_MS = 3000;

/**
 * @typedef {import("./editor-page.js").Cells} Cells
 * @typedef {import("./editor-page.js").Sheet} Sheet
 * @typedef {{sheet: Sheet, cells: Cells, related: Record<string, Cells[]>, mark: string}} Order
 */

/** @type {Map<string, string>} by what was ordered */
const drawn = new Map();

/** @param {number} milliseconds */
function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

export class Painter {
  #rows;
  #delay;
  /** @type {Map<HTMLElement, Order>} */
  #orders = new Map();
  /** @type {WeakMap<HTMLElement, string>} */
  #shown = new WeakMap();
  #isBusy = false;

  /** @param {import("./editor-rows.js").Rows} rows */
  constructor(rows, delay = 0) {
    this.#delay = delay;
    this.#rows = rows;
  }

  /** The old face stays until the new one has come. @param {HTMLElement} target @param {Sheet} sheet @param {Cells} cells */
  paint(target, sheet, cells) {
    const others = sheet.columns.map((column) => column.refers).filter(Boolean);
    const related = Object.fromEntries(others.map((name) => [name, this.#rows.merged(name).slice(0, MOST_RELATED)]));
    const order = { sheet, cells, related, mark: JSON.stringify([sheet.name, cells, related]) };
    this.#orders.set(target, order);
    target.ariaBusy = "true";
    this.#deliver(target, order);
    if (this.#orders.size) this.#work();
  }

  /** @param {HTMLElement} target */
  cancel(target) {
    this.#orders.delete(target);
  }

  /** @param {HTMLElement} target @param {Order} order */
  #deliver(target, { mark }) {
    const face = drawn.get(mark);
    if (face === undefined) return;
    if (this.#shown.get(target) !== face) target.innerHTML = face;
    this.#shown.set(target, face);
    this.#orders.delete(target);
    target.ariaBusy = null;
  }

  #deliverAll() {
    this.#orders.forEach((order, target) => this.#deliver(target, order));
  }

  async #work() {
    if (this.#isBusy) return;
    this.#isBusy = true;
    if (this.#delay) await pause(this.#delay);
    this.#deliverAll();
    while (this.#orders.size) {
      const [first] = this.#orders.values();
      const batch = [...this.#orders.values()].filter((order) => order.sheet === first.sheet).slice(0, AT_ONCE);
      try {
        const wanted = { sheet: first.sheet.name, rows: batch.map((order) => order.cells), related: first.related };
        /** @type {string[]} */
        const faces = await call(`${state.game}/faces`, wanted);
        if (drawn.size > REMEMBERED) drawn.clear();
        batch.forEach((order, index) => drawn.set(order.mark, faces[index]));
        this.#deliverAll();
      } catch {
        await pause(RETRY_MS);
      }
    }
    this.#isBusy = false;
  }
}
