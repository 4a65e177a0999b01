/** One sheet's form: it shows a row, and tells of each change to it. */

import { itemsOf, partsOf, worded } from "./editor-cells.js";
import { columnOf, element, say } from "./editor-page.js";
import { all } from "./page.js";

/**
 * @typedef {import("./editor-page.js").Cells} Cells
 * @typedef {import("./editor-page.js").Column} Column
 * @typedef {import("./editor-page.js").Sheet} Sheet
 * @typedef {(changes: Cells, run?: string) => void} Change
 */

/** @param {Column} column @param {string | undefined} text @param {string} word */
export function withWord(column, text, word) {
  const items = itemsOf(text);
  const fits = items.length < column.most && !(column.distinct && items.includes(word));
  return (fits ? [...items, word] : items).join(" + ");
}

/** @param {Column} column @param {string} item @param {number} index @param {boolean} isNamed */
function token(column, item, index, isNamed) {
  const button = element("button", "token daylight");
  for (const { glyph, label } of partsOf(column, item)) {
    button.insertAdjacentHTML("beforeend", glyph);
    if (isNamed || !glyph) button.append({ "<": "◂", ">": "▸" }[label] ?? label);
  }
  button.type = "button";
  button.title = button.ariaLabel = say("remove", { name: worded(column, item) });
  button.dataset.index = `${index}`;
  return button;
}

export class Fields {
  #form;
  #sheet;
  #change;
  /** @type {Cells} */
  #cells = {};

  /** @param {HTMLFormElement} form @param {Sheet} sheet @param {Change} change */
  constructor(form, sheet, change) {
    this.#form = form;
    this.#sheet = sheet;
    this.#change = change;
    form.addEventListener("input", (event) => this.#typed(event.target));
    form.addEventListener("click", (event) => this.#pressed(event.target));
  }

  /** @param {Cells} cells */
  show(cells) {
    this.#cells = cells;
    for (const input of all("[data-column] [name]:not([data-adds])", this.#form)) {
      const text = cells[input.name] ?? "";
      if (input.type === "checkbox") input.checked = text === "yes";
      else if (input.value !== text) input.value = text;
    }
    for (const list of all("[data-list]", this.#form)) {
      const [column, text] = [columnOf(this.#sheet, list.dataset.list), cells[list.dataset.list] ?? ""];
      if (list.dataset.shown === text) continue;
      list.dataset.shown = text;
      list.replaceChildren(...itemsOf(text).map((item, index) => token(column, item, index, !list.closest(".slot"))));
    }
  }

  /** The ids that a column may hold, each with its name. @param {string} column @param {string[][]} ids */
  suggest(column, ids) {
    all(`#${this.#sheet.name}-${column}-list`)[0]?.replaceChildren(...ids.map(([id, name]) => new Option(name, id)));
  }

  /** @param {import("./editor-page.js").Problem[]} problems the row's */
  mark(problems) {
    for (const notes of all("[data-notes]", this.#form)) {
      const here = problems.filter((problem) => (problem.column || this.#sheet.key) === notes.dataset.notes);
      if (notes.textContent === here.map((problem) => problem.message).join("")) continue;
      notes.replaceChildren(...here.map((problem) => element("span", problem.warning ? "warning" : "error", problem.message)));
    }
    for (const cell of all("[data-column]", this.#form)) {
      const isFaulty = problems.some((problem) => problem.column === cell.dataset.column && !problem.warning);
      cell.classList.toggle("faulty", isFaulty);
      all("[name]", cell).forEach((input) => (input.ariaInvalid = isFaulty ? "true" : null));
    }
  }

  /** @param {any} input */
  #typed(input) {
    if (!input.closest("[data-column]")) return;
    const { name, value } = input;
    if (input.matches("[data-adds]")) {
      input.value = "";
      if (value) this.#change({ [name]: withWord(columnOf(this.#sheet, name), this.#cells[name], value) });
    } else if (input.type === "checkbox") this.#change({ [name]: input.checked ? "yes" : "" });
    // A paste can be cut off in the middle of a character.
    else this.#change({ [name]: value.replace(/\p{Surrogate}/gu, "") }, input.type === "text" ? name : "");
  }

  /** @param {any} target */
  #pressed(target) {
    const button = target.closest(".token, [data-step]");
    if (!button) return;
    const { name, blank, low, high } = columnOf(this.#sheet, button.closest("[data-column]").dataset.column);
    if (button.dataset.step) {
      const number = parseInt((this.#cells[name] ?? blank).normalize("NFKC")) || 0;
      this.#change({ [name]: `${Math.min(high, Math.max(low, number + Number(button.dataset.step)))}` });
    } else {
      this.#form.focus({ preventScroll: true });
      this.#change({ [name]: itemsOf(this.#cells[name]).filter((_, index) => `${index}` !== button.dataset.index).join(" + ") });
    }
  }
}
