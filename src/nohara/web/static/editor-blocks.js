/** A long grid, in blocks of a few rows. Only those near the screen hold their items, so its length costs nothing. */

import { element } from "./editor-page.js";
import { all } from "./page.js";

const ROWS = 2;

/**
 * @typedef {object} Items
 * @property {(key: string) => HTMLElement} enter gives the element of an item that comes into a block
 * @property {(item: HTMLElement) => void} leave
 */

export class Blocks {
  /** @type {string[]} */
  keys = [];
  #list;
  #items;
  #across = 1;
  /** @type {Set<Element>} */
  #near = new Set();
  #watcher = new IntersectionObserver((entries) => entries.forEach((entry) => this.#seen(entry)), { rootMargin: "200px" });

  /** @param {HTMLElement} list @param {Items} items */
  constructor(list, items) {
    this.#list = list;
    this.#items = items;
    addEventListener("resize", () => this.show(this.keys));
    list.addEventListener("keydown", (event) => this.#move(event));
  }

  /** @param {string[]} keys */
  show(keys) {
    const list = this.#list;
    this.keys = keys;
    this.#across = getComputedStyle(list).gridTemplateColumns.split(" ").length;
    const count = Math.ceil(keys.length / this.#size);
    while (list.children.length < count) this.#watcher.observe(list.appendChild(element("div", "block")));
    all(".block", list).forEach((block, index) => {
      if (index < count && (!index || this.#near.has(block))) this.#fill(block, index);
      else this.#arrange(block, []);
      if (index < count) return;
      this.#watcher.unobserve(block);
      this.#near.delete(block);
      block.remove();
    });
  }

  /** The item's element, wherever in the grid it is. @param {string} key @returns {HTMLElement | undefined} */
  reach(key) {
    const at = this.keys.indexOf(key);
    if (at < 0) return undefined;
    const index = Math.floor(at / this.#size);
    return this.#fill(all(".block", this.#list)[index], index)[at % this.#size];
  }

  get #size() {
    return this.#across * ROWS;
  }

  /** @param {HTMLElement} block @param {number} index */
  #fill(block, index) {
    const items = this.keys.slice(index * this.#size, (index + 1) * this.#size).map(this.#items.enter);
    // A block is one stop for Tab, and the arrows reach the rest.
    items.forEach((item, at) => (item.tabIndex = at ? -1 : 0));
    this.#arrange(block, items);
    return items;
  }

  /** Moves no item that is in place, which would lose the focus. @param {HTMLElement} block @param {HTMLElement[]} items */
  #arrange(block, items) {
    for (const child of all(":scope > *", block).filter((each) => !items.includes(each))) {
      child.remove();
      this.#items.leave(child);
    }
    let next = block.firstElementChild;
    for (const item of items) {
      if (item === next) next = item.nextElementSibling;
      else block.insertBefore(item, next);
    }
  }

  /** @param {IntersectionObserverEntry} entry */
  #seen({ target, isIntersecting, boundingClientRect }) {
    const block = /** @type {HTMLElement} */ (target);
    const index = all(".block", this.#list).indexOf(block);
    if (index < 0) return;
    this.#near[isIntersecting ? "add" : "delete"](block);
    if (isIntersecting) this.#fill(block, index);
    else if (index && block.children.length && !block.contains(document.activeElement)) {
      block.style.setProperty("--was", `${boundingClientRect.height}px`);
      this.#arrange(block, []);
    }
  }

  /** @param {any} event */
  #move(event) {
    /** @type {Record<string, number>} */
    const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -this.#across, ArrowDown: this.#across };
    if (!steps[event.key]) return;
    event.preventDefault();
    this.reach(this.keys[this.keys.indexOf(event.target.dataset.key) + steps[event.key]])?.focus();
  }
}
