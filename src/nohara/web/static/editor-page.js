/** What the editor's page was sent, and how it calls back. */

import { all } from "./page.js";

/**
 * @typedef {Record<string, string>} Cells those of a row that are not blank
 * @typedef {{id: string, label: string, glyph: string}} Word
 * @typedef {{sheet: string, key: string, column: string, warning: boolean, early: boolean, message: string}} Problem
 *
 * @typedef {object} Column see `workshop/forms.py`
 * @property {string} name
 * @property {string} title
 * @property {string} control
 * @property {boolean} required
 * @property {boolean} carried
 * @property {string} refers
 * @property {string} blank the number that a blank stands for
 * @property {number} low
 * @property {number} high
 * @property {number} most
 * @property {boolean} distinct
 * @property {Word[]} words
 *
 * @typedef {object} Keys see `Keypad` in `table/editing.py`
 * @property {Record<string, unknown>} choices
 * @property {string} number
 * @property {string} by
 * @property {Record<string, [string, number][]>} routes
 * @property {string} marked
 *
 * @typedef {object} Sheet
 * @property {string} name
 * @property {string} title
 * @property {string} key
 * @property {number} most
 * @property {boolean} drawn
 * @property {Keys | null} keypad
 * @property {Column[]} columns
 *
 * @typedef {Record<string, [string, Cells][]>} Listed each sheet's rows, with their keys
 *
 * @typedef {object} State
 * @property {string} id
 * @property {string} game
 * @property {number} version
 * @property {Sheet[]} sheets
 * @property {Listed} rows
 * @property {Record<string, Cells[]>} base what an add-on lies on
 * @property {Problem[]} problems
 * @property {Record<string, string>} words
 */

const PATIENCE_MS = 20_000;

const [sent] = all("#state");
/** @type {State} */
export const state = JSON.parse(sent.textContent);
/** @type {import("../../table/static/host.js")} */
export const { host } = await import(new URL(`${sent.dataset.scripts}/host.js`, document.baseURI).href);

/** The answer was no, and nothing has changed. */
export class Refusal extends Error {}

/** Throws a `Refusal`, or another error if trying again may help.
 * @param {string} path @param {object} body @returns {Promise<any>} */
export async function call(path, body) {
  const url = new URL(`/api/workshop/${path}?lang=${document.documentElement.lang}`, host.address());
  /** @type {RequestInit} */
  const content = body instanceof FormData
    ? { body }
    : { body: JSON.stringify(body), headers: { "content-type": "application/json" }, signal: AbortSignal.timeout(PATIENCE_MS) };
  const response = await host.fetch(url, { method: "POST", ...content });
  const answer = await response.json();
  if (response.ok) return answer;
  throw response.status < 500 && response.status !== 429 ? new Refusal(answer.detail) : new Error("", { cause: answer.detail });
}

/** @param {string} key @param {Record<string, string | number>} values */
export function say(key, values = {}) {
  const entry = (values.count === 1 && state.words[`${key}_one`]) || state.words[key];
  return entry.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {string} name */
export function sheetOf(name) {
  return /** @type {Sheet} */ (state.sheets.find((sheet) => sheet.name === name));
}

/** @param {Sheet} sheet @param {string} name */
export function columnOf(sheet, name) {
  return /** @type {Column} */ (sheet.columns.find((column) => column.name === name));
}

/** @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag @param {string} className @param {(Node | string)[]} children */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/** @param {KeyboardEvent} event */
export function isComposing(event) {
  // Safari marks the Enter that confirms Japanese input by its code alone.
  return event.isComposing || event.keyCode === 229;
}
