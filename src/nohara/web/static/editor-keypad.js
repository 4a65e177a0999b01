/** A game's keypad. Each word finds its own list, so that a row takes one key for each thing on it. */

import { itemsOf } from "./editor-cells.js";
import { withWord } from "./editor-fields.js";
import { columnOf, isComposing } from "./editor-page.js";
import { all } from "./page.js";

/**
 * @typedef {import("./editor-page.js").Cells} Cells
 * @typedef {import("./editor-page.js").Sheet} Sheet
 */

export class Keypad {
  #form;
  #sheet;
  #keys;
  #change;
  /** @type {Cells} */
  #cells = {};
  /** The list that the player has pointed at. */
  #pinned = "";
  /** Whether the next word is another choice within the last item. */
  #joins = false;

  /** @param {HTMLFormElement} form @param {Sheet} sheet @param {import("./editor-page.js").Keys} keys
   * @param {import("./editor-fields.js").Change} change */
  constructor(form, sheet, keys, change) {
    this.#form = form;
    this.#sheet = sheet;
    this.#keys = keys;
    this.#change = change;
    form.addEventListener("click", (event) => this.#pressed(event.target));
    form.addEventListener("keydown", (event) => this.#typed(event));
    // The focus stays with the form, so that Enter goes on rather than press the last key again.
    form.addEventListener("mousedown", (/** @type {any} */ event) => {
      if (!event.target.closest(".keypad, .easel")) return;
      event.preventDefault();
      form.focus({ preventScroll: true });
    });
  }

  /** Another row has been opened. */
  reset() {
    [this.#pinned, this.#joins] = ["", false];
  }

  /** @param {Cells} cells */
  show(cells) {
    this.#cells = cells;
    const { number, marked } = this.#keys;
    const next = this.#joins ? marked : this.#listFor("");
    for (const slot of all("[data-slot]", this.#form)) {
      slot.hidden = !cells[slot.dataset.slot] && !this.#route.some(([name]) => name === slot.dataset.slot);
      all(".slot-name", slot)[0].ariaPressed = `${slot.dataset.slot === next}`;
    }
    for (const key of all(".key", this.#form)) {
      const { choice, digit, word, mark } = key.dataset;
      if (choice) key.ariaPressed = `${cells[key.parentElement.dataset.column] === choice}`;
      else if (digit) key.ariaPressed = `${cells[number] === digit}`;
      else if (word) key.disabled = !this.#listFor(word);
      else if (mark !== "erase") key.disabled = !cells[marked];
      if (mark === "either") key.ariaPressed = `${this.#joins}`;
    }
  }

  get #route() {
    return this.#keys.routes[this.#cells[this.#keys.by]] ?? [];
  }

  /** Where a word goes, or with "" where most would. Once a list is begun, words do not go back to an earlier one.
   * @param {string} word */
  #listFor(word) {
    const steps = this.#route.filter(([name]) => !word || columnOf(this.#sheet, name).words.some(({ id }) => id === word));
    const counts = steps.map(([name]) => itemsOf(this.#cells[name]).length);
    const pinned = steps.find(([name], at) => name === this.#pinned && counts[at] < columnOf(this.#sheet, name).most);
    const open = steps.find(([, quota], at) => counts[at] < quota && !counts.slice(at + 1).some(Boolean));
    return (pinned ?? open ?? steps.at(-1))?.[0] ?? "";
  }

  /** @param {any} target */
  #pressed(target) {
    const key = target.closest(".key");
    const slot = !target.closest(".token") && target.closest("[data-slot]");
    if (!key && !slot) return;
    const joins = this.#joins;
    this.#joins = key?.dataset.mark === "either" && !joins;
    if (slot) this.#pinned = slot.dataset.slot;
    else this.#change(this.#effect(key, joins));
    this.show(this.#cells);
  }

  /** @param {any} key @param {boolean} joins @returns {Cells} */
  #effect(key, joins) {
    const { choice, digit, word, mark } = key.dataset;
    if (choice) return { [key.parentElement.dataset.column]: choice };
    if (digit) return { [this.#keys.number]: digit };
    if (word && joins) return this.#lastItem(this.#keys.marked, (item) => item.replace(/(\/[^>]*)?(?=>|$)/, `/${word}`));
    if (word) {
      const list = this.#listFor(word);
      return { [list]: withWord(columnOf(this.#sheet, list), this.#cells[list], word) };
    }
    if (mark === "arrows") return this.#lastItem(this.#keys.marked, (item) => (item.startsWith("<") ? item.slice(1, -1) : `<${item}>`));
    if (mark === "either" || joins) return {};
    const lists = [...all("[data-slot]", this.#form).map((slot) => slot.dataset.slot), this.#pinned];
    const last = lists.filter((name) => this.#cells[name]).at(-1);
    return last ? this.#lastItem(last, (item) => (item.includes("/") ? item.replace(/\/[^>]*/, "") : "")) : {};
  }

  /** @param {string} list @param {(item: string) => string} change @returns {Cells} */
  #lastItem(list, change) {
    const items = itemsOf(this.#cells[list]);
    return { [list]: [...items.slice(0, -1), change(items.at(-1) ?? "")].filter(Boolean).join(" + ") };
  }

  /** @param {KeyboardEvent} event */
  #typed(event) {
    const isInField = /** @type {Element} */ (event.target).matches("input, select");
    if (isInField || isComposing(event) || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = all(".key", this.#form).find((each) => each.dataset.letter === event.key);
    if (!key) return;
    event.preventDefault();
    key.click();
  }
}
