/** The item's rows, over those of its base, and the way back through every change to them. */

import { isSame, redone } from "./editor-cells.js";
import { sheetOf, state } from "./editor-page.js";

/** With a row's id, it makes the key of an add-on's change to that row. */
const OF_BASE = "=";

/**
 * @typedef {import("./editor-page.js").Cells} Cells
 * @typedef {object} Edit see `workshop/edits.py`
 * @property {string} sheet
 * @property {string} key
 * @property {Cells | null} before
 * @property {Cells | null} after
 * @property {number} at
 */

export class Rows {
  /** @type {Record<string, Map<string, Cells>>} */
  own = {};
  /** @type {Record<string, Map<string, Cells>>} */
  base = {};
  /** @type {(Edit & {run: string})[]} */
  done = [];
  /** @type {Edit[]} */
  undone = [];
  /** @type {((edit: Edit) => void)[]} */
  listeners = [];

  constructor() {
    for (const { name, key } of state.sheets) {
      this.base[name] = new Map((state.base[name] ?? []).map((cells) => [OF_BASE + (cells[key] ?? ""), cells]));
    }
    this.load(state.rows, []);
  }

  /** @param {import("./editor-page.js").Listed} listed @param {Edit[]} unsaved */
  load(listed, unsaved) {
    for (const { name } of state.sheets) this.own[name] = new Map(listed[name]);
    for (const edit of unsaved) this.#put(edit, redone(this.own[edit.sheet].get(edit.key) ?? null, edit));
  }

  /** @param {string} sheet @param {string} key */
  cells(sheet, key) {
    return this.own[sheet].get(key) ?? this.base[sheet].get(key);
  }

  /** The base's rows that the add-on leaves as they are. @param {string} sheet */
  untouched(sheet) {
    const { key } = sheetOf(sheet);
    const replaced = new Set([...this.own[sheet].values()].map((cells) => OF_BASE + (cells[key] ?? "")));
    return [...this.base[sheet]].filter(([each]) => !replaced.has(each) && !this.own[sheet].has(each));
  }

  /** As a game would have them. @param {string} sheet */
  merged(sheet) {
    return [...this.own[sheet].values(), ...this.untouched(sheet).map(([, cells]) => cells)];
  }

  /** The base's row that an own one replaces. @param {string} sheet @param {Cells} cells */
  original(sheet, cells) {
    return this.base[sheet].get(OF_BASE + (cells[sheetOf(sheet).key] ?? ""));
  }

  /** @param {string} sheet @param {string} key */
  place(sheet, key) {
    const at = [...this.own[sheet].keys()].indexOf(key);
    return at < 0 ? this.own[sheet].size : at;
  }

  /** Changes that follow each other with one `run`, such as the letters of a name, are undone together.
   * @param {string} sheet @param {string} key @param {Cells | null} cells */
  change(sheet, key, cells, run = "", at = this.place(sheet, key)) {
    const before = this.own[sheet].get(key) ?? null;
    const after = isSame(cells, this.base[sheet].get(key) ?? null) ? null : cells;
    if (isSame(before, after)) return;
    const last = this.done.at(-1);
    if (run && last?.run === run && last.key === key && last.sheet === sheet) last.after = after;
    else this.done.push({ sheet, key, before, after, at, run });
    this.undone = [];
    this.#make({ sheet, key, before, after, at });
  }

  undo() {
    const edit = this.done.pop();
    if (!edit) return undefined;
    this.undone.push(edit);
    this.#make({ ...edit, before: edit.after, after: edit.before });
    return edit;
  }

  redo() {
    const edit = this.undone.pop();
    if (!edit) return undefined;
    this.done.push({ ...edit, run: "" });
    this.#make(edit);
    return edit;
  }

  /** Cells that another page has changed since are left as they are. @param {Edit} edit */
  #make(edit) {
    const before = this.own[edit.sheet].get(edit.key) ?? null;
    const after = redone(before, edit);
    this.#put(edit, after);
    this.listeners.forEach((listener) => listener({ sheet: edit.sheet, key: edit.key, at: edit.at, before, after }));
  }

  /** @param {Edit} edit @param {Cells | null} cells */
  #put({ sheet, key, at }, cells) {
    const rows = this.own[sheet];
    if (!cells) rows.delete(key);
    else if (rows.has(key) || at >= rows.size) rows.set(key, cells);
    else this.own[sheet] = new Map([...[...rows].slice(0, at), [key, cells], ...[...rows].slice(at)]);
  }
}

export function newKey() {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}
