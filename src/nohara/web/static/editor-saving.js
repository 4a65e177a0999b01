/** Saves each change soon after it is made. Until it is answered, the browser keeps it too. */

import { call, Refusal, state } from "./editor-page.js";
import { newKey } from "./editor-rows.js";

const PAUSE_MS = 250;
/** A larger pack takes longer to check, which would hold up the drawing of the next key. */
const PAUSE_MS_FOR_A_ROW = 0.75;
const RETRY_MS = 3000;
const KEPT = `nohara-unsaved-${state.id}-`;

/**
 * @typedef {import("./editor-rows.js").Edit} Edit
 * @typedef {{code: string, sheet: string, key: string, column: string, theirs: string}} Conflict
 * @typedef {{version: number, rows: import("./editor-page.js").Listed | null, conflicts: Conflict[],
 *   problems: import("./editor-page.js").Problem[]}} Answer
 * @typedef {"saved" | "saving" | "offline" | "refused"} Status
 *
 * @typedef {object} Listener
 * @property {(status: Status, reason: string) => void} status
 * @property {(answer: Answer) => void} answered
 */

/** What pages that were closed, or lost their connection, have left. @returns {Edit[]} */
function takeLeftOver() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(KEPT)).sort().flatMap((key) => {
      const edits = JSON.parse(localStorage[key]);
      localStorage.removeItem(key);
      return edits;
    });
  } catch {
    return [];
  }
}

export class Saving {
  #rows;
  #listener;
  #version = state.version;
  #key = `${KEPT}${Date.now()}-${newKey()}`;
  /** They may have arrived, so they are sent again just as they are until they are answered. */
  #sent = takeLeftOver();
  /** @type {Map<string, Edit>} one for each row */
  #waiting = new Map();
  /** @type {Promise<boolean> | null} */
  #running = null;
  #timer = 0;
  #isKept = true;
  #isFailing = false;

  /** @param {import("./editor-rows.js").Rows} rows @param {Listener} listener */
  constructor(rows, listener) {
    this.#rows = rows;
    this.#listener = listener;
    rows.load(state.rows, this.#sent);
    rows.listeners.push((edit) => {
      this.#wait(edit);
      this.#saveSoon();
    });
    if (this.isPending) this.#saveSoon();
    else listener.status("saved", "");
    // Coming back to the page also fetches what other pages have done.
    for (const event of ["online", "focus", "visibilitychange"]) addEventListener(event, () => this.save());
    addEventListener("beforeunload", (event) => this.isPending && !this.#isKept && event.preventDefault());
  }

  get isPending() {
    return this.#sent.length + this.#waiting.size > 0;
  }

  /** Whether everything is saved by the end. */
  save() {
    clearTimeout(this.#timer);
    this.#running ??= this.#saveAll().finally(() => (this.#running = null));
    return this.#running;
  }

  #saveSoon() {
    this.#keep();
    if (!this.#isFailing) this.#listener.status("saving", "");
    clearTimeout(this.#timer);
    const size = Object.values(this.#rows.own).reduce((sum, rows) => sum + rows.size, 0);
    this.#timer = setTimeout(() => this.save(), PAUSE_MS + size * PAUSE_MS_FOR_A_ROW);
  }

  /** @param {Edit} edit */
  #wait(edit) {
    const id = `${edit.sheet} ${edit.key}`;
    const earlier = this.#waiting.get(id) ?? edit;
    this.#waiting.set(id, { ...edit, before: earlier.before });
  }

  #keep() {
    try {
      if (this.isPending) localStorage.setItem(this.#key, JSON.stringify([...this.#sent, ...this.#waiting.values()]));
      else localStorage.removeItem(this.#key);
      this.#isKept = true;
    } catch {
      this.#isKept = false;
    }
  }

  async #saveAll() {
    do {
      if (!this.#sent.length) [this.#sent, this.#waiting] = [[...this.#waiting.values()], new Map()];
      /** @type {Answer} */
      let answer;
      try {
        answer = await call(`${state.id}/edits`, { version: this.#version, edits: this.#sent });
      } catch (error) {
        this.#failed(/** @type {Error} */ (error));
        return !this.isPending;
      }
      [this.#version, this.#sent, this.#isFailing] = [answer.version, [], false];
      this.#keep();
      if (answer.rows) this.#rows.load(answer.rows, [...this.#waiting.values()]);
      this.#listener.answered(answer);
    } while (this.isPending);
    this.#listener.status("saved", "");
    return true;
  }

  /** @param {Error} error */
  #failed(error) {
    if (error instanceof Refusal) {
      // Joined with later changes, so that undoing what was refused lets the rest through.
      const edits = [...this.#sent, ...this.#waiting.values()];
      [this.#sent, this.#waiting] = [[], new Map()];
      edits.forEach((edit) => this.#wait(edit));
    } else if (this.isPending) this.#timer = setTimeout(() => this.save(), RETRY_MS);
    else return;
    this.#isFailing = true;
    this.#listener.status(error instanceof Refusal ? "refused" : "offline", error instanceof Refusal ? error.message : String(error.cause ?? ""));
  }
}
