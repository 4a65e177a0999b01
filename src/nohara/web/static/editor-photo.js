/** A form's picture control. One picture serves whichever of the sheet's picture columns is chosen. */

import { all } from "./page.js";

/**
 * @typedef {import("./editor-page.js").Cells} Cells
 * @typedef {import("./editor-page.js").Sheet} Sheet
 */

export class PhotoControl {
  #control;
  #columns;
  #id = "";

  /**
   * @param {HTMLElement} control @param {Sheet} sheet @param {import("./editor-fields.js").Change} change
   * @param {(file: File, changes: (id: string) => Cells) => void} upload
   */
  constructor(control, sheet, change, upload) {
    this.#control = control;
    this.#columns = sheet.columns.filter((column) => column.control === "photo").map((column) => column.name);
    control.addEventListener("change", (/** @type {any} */ { target }) => {
      const use = all(":checked", control)[0]?.value ?? this.#columns[0];
      if (target.type === "radio") change(this.#changes(use, this.#id));
      else if (target.files.length) {
        upload(target.files[0], (id) => this.#changes(use, id));
        target.value = "";
      }
    });
    all("[data-clear]", control)[0].addEventListener("click", () => change(this.#changes("", "")));
  }

  /** The choice of use stays from row to row, as a box of cards is photographed. @param {Cells} cells */
  show(cells) {
    const use = this.#columns.filter((name) => cells[name]).at(-1);
    this.#id = use ? cells[use] : "";
    all("[data-clear]", this.#control)[0].hidden = !use;
    if (use) all('[type="radio"]', this.#control).forEach((radio) => (radio.checked = radio.value === use));
  }

  /** @param {string} use @param {string} id @returns {Cells} */
  #changes(use, id) {
    return Object.fromEntries(this.#columns.map((name) => [name, name === use ? id : ""]));
  }
}
