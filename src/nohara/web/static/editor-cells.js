/** Rows as plain values: changing them, and putting them into words. */

import { state } from "./editor-page.js";

/**
 * @typedef {import("./editor-page.js").Cells} Cells
 * @typedef {import("./editor-page.js").Column} Column
 * @typedef {import("./editor-page.js").Sheet} Sheet
 */

/** All but the number: see `sheets/made_ids.py`. */
export const MADE_ID = /^[a-z0-9]{4}_(?=\d+$)/;
const OTHER_NAME = document.documentElement.lang === "ja" ? "name_en" : "name_ja";

/** @param {Cells} cells @param {Cells} changes a blank one removes its cell @returns {Cells} */
export function changed(cells, changes) {
  return Object.fromEntries(Object.entries({ ...cells, ...changes }).filter(([, text]) => text));
}

/** The changes that make the one from the other. @param {Cells} before @param {Cells} after @returns {Cells} */
export function difference(before, after) {
  const columns = Object.keys({ ...before, ...after }).filter((name) => before[name] !== after[name]);
  return Object.fromEntries(columns.map((name) => [name, after[name] ?? ""]));
}

/** @param {Cells | null} one @param {Cells | null} other */
export function isSame(one, other) {
  return one && other ? !Object.keys(difference(one, other)).length : one === other;
}

/** What a row becomes when a change that was made to another state of it is made again.
 * @param {Cells | null} now @param {{before: Cells | null, after: Cells | null}} change */
export function redone(now, { before, after }) {
  return now && after ? changed(now, difference(before ?? {}, after)) : after;
}

/** @param {string | undefined} text */
export function itemsOf(text) {
  return (text ?? "").split("+").map((each) => each.trim()).filter(Boolean);
}

/** An item of a list, as its words and the signs between them. @param {Column} column @param {string} item */
export function partsOf(column, item) {
  const parts = item.split(/([/<>])/).filter(Boolean);
  return parts.map((part) => column.words.find((word) => word.id === part) ?? { id: part, label: part, glyph: "" });
}

/** @param {Column} column @param {string | undefined} text */
export function worded(column, text) {
  if (!column.words.length) return text ?? "";
  return itemsOf(text).map((item) => partsOf(column, item).map((part) => part.label).join("")).join(" + ");
}

/** @param {Sheet} sheet @param {Cells} cells */
export function nameOf(sheet, cells) {
  const key = sheet.columns.find((column) => column.name === sheet.key);
  const id = key?.control === "number" ? `${key.title} ${cells[key.name] ?? ""}` : key && worded(key, cells[key.name]);
  return cells[`name_${document.documentElement.lang}`] || cells[OTHER_NAME] || id?.replace(MADE_ID, "#") || sheet.title;
}

/** Without case, width or kana type. @param {string} text */
export function folded(text) {
  return text.normalize("NFKC").toLowerCase().replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));
}

/** A key that no row has. Made ids begin alike in one item, so two add-ons' seldom clash.
 * @param {Column} column @param {Set<string>} taken */
export function freeId(column, taken) {
  if (column.refers) return "";
  if (column.words.length) return column.words.find((word) => !taken.has(word.id))?.id ?? "";
  const prefix = column.control === "number" ? "" : `${state.id.slice(0, 4)}_`;
  const numbers = [...taken].filter((id) => id.startsWith(prefix)).map((id) => Number(id.slice(prefix.length)));
  return `${prefix}${Math.max(prefix ? 0 : column.low - 1, ...numbers.filter(Number.isSafeInteger)) + 1}`;
}
