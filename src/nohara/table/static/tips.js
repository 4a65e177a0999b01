/** The tooltip, which says what a move costs or why it is not allowed, and passing messages. */

import { byId, raise } from "./dom.js";

const HOVER_DELAY = 250;
const MARGIN = 8;
const TOAST_TIME = 6_000;

export class Tips {
  #tip = byId("tip");
  #text = byId("tip-text");
  #details = byId("tip-details");
  #timer = 0;
  #topic = "";
  /** @type {HTMLElement | null} */
  #anchor = null;

  /** @param {(topic: string) => void} enlarge */
  constructor(enlarge) {
    this.#details.addEventListener("click", () => enlarge(this.#topic));
    addEventListener("scroll", () => this.#place(), { capture: true, passive: true });
  }

  /** Shows a tip after a moment. @param {HTMLElement} anchor @param {Node[]} content */
  hover(anchor, content) {
    if (anchor === this.#anchor) return;
    this.hide();
    if (content.length) this.#timer = setTimeout(() => this.show(anchor, content), HOVER_DELAY);
  }

  /** @param {HTMLElement} anchor @param {Node[]} content
   * @param {string} [topic] what its button enlarges */
  show(anchor, content, topic = "") {
    this.hide();
    this.#anchor = anchor;
    this.#topic = topic;
    this.#text.replaceChildren(...content);
    this.#details.hidden = !topic;
    this.#tip.classList.toggle("pinned", Boolean(topic));
    raise(this.#tip);
    this.#tip.hidden = false;
    anchor.setAttribute("aria-describedby", "tip-text");
    this.#place();
  }

  /** The pointer has left; a tip with a button stays, so that the button can be reached. */
  leave() {
    if (this.#tip.hidden || !this.#topic) this.hide();
  }

  hide() {
    clearTimeout(this.#timer);
    this.#anchor?.removeAttribute("aria-describedby");
    this.#anchor = null;
    this.#tip.hidden = true;
  }

  #place() {
    if (!this.#anchor) return;
    const box = this.#anchor.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height, style } = this.#tip;
    const furthest = document.documentElement.clientWidth - width - MARGIN;
    const left = Math.max(MARGIN, Math.min(box.left + (box.width - width) / 2, furthest));
    const above = box.top - height - MARGIN;
    style.translate = `${left}px ${above < MARGIN ? box.bottom + MARGIN : above}px`;
  }
}

const toast = byId("toast");
let toastTimer = 0;

/** @param {string} message */
export function announce(message) {
  raise(toast);
  toast.textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => toast.replaceChildren(), TOAST_TIME);
}

/** @param {"offline" | "unavailable" | "copied"} name a message that came with the page */
export function announceStock(name) {
  announce(toast.dataset[name] ?? "");
}
