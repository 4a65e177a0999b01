/**
 * Sorts a table by one column, highest first and then lowest. Empty cells stay at the end.
 * @param {HTMLTableCellElement} header
 */
function sortBy(header) {
  const table = /** @type {HTMLTableElement} */ (header.closest("table"));
  const sign = header.ariaSort === "descending" ? 1 : -1;
  for (const each of table.querySelectorAll("[aria-sort]")) each.ariaSort = null;
  header.ariaSort = sign > 0 ? "ascending" : "descending";

  /** @param {HTMLTableRowElement} row */
  const rank = (row) => {
    const value = row.cells[header.cellIndex].dataset.value;
    return value ? sign * Number(value) : Number.MAX_VALUE;
  };
  const body = table.tBodies[0];
  body.append(...[...body.rows].sort((a, b) => rank(a) - rank(b)));
}

for (const button of document.querySelectorAll("th > button")) {
  const header = /** @type {HTMLTableCellElement} */ (button.parentElement);
  button.addEventListener("click", () => sortBy(header));
}

/** Either kana finds the other, and so does either width. @param {string} text */
function folded(text) {
  const katakana = (/** @type {string} */ kana) => String.fromCharCode(kana.charCodeAt(0) + 0x60);
  return text.normalize("NFKC").toLowerCase().replace(/[ぁ-ゖ]/g, katakana);
}

/**
 * Shows the rows whose heading has every word typed, and that hold what each ticked box selects.
 * @param {Element} filter
 */
function narrow(filter) {
  const [search, ...boxes] = filter.querySelectorAll("input");
  const words = folded(search.value).split(/\s+/);
  const table = /** @type {HTMLTableElement} */ (filter.parentElement?.querySelector("table"));
  const rows = [...table.tBodies[0].rows];
  for (const row of rows) {
    const text = folded(`${row.cells[0].textContent} ${row.cells[0].dataset.id}`);
    const isWanted = boxes.every((box) => !box.checked || row.querySelector(box.value));
    row.hidden = !(isWanted && words.every((word) => text.includes(word)));
  }
  const count = /** @type {HTMLOutputElement} */ (filter.querySelector("output"));
  count.value = `${rows.filter((row) => !row.hidden).length} / ${rows.length}`;
}

for (const filter of document.querySelectorAll(".filter")) {
  filter.removeAttribute("hidden");
  filter.addEventListener("input", () => narrow(filter));
}
