/** The pane of the component that is being edited. */

import { changed, freeId, MADE_ID, nameOf } from "./editor-cells.js";
import { Painter } from "./editor-faces.js";
import { Fields } from "./editor-fields.js";
import { Keypad } from "./editor-keypad.js";
import { notify } from "./editor-notices.js";
import { call, columnOf, Refusal, say, sheetOf, state } from "./editor-page.js";
import { PhotoControl } from "./editor-photo.js";
import { newKey } from "./editor-rows.js";
import { all } from "./page.js";

/**
 * @typedef {import("./editor-page.js").Cells} Cells
 * @typedef {import("./editor-page.js").Sheet} Sheet
 */

export class Detail {
  sheet = state.sheets[0];
  key = "";
  /** @type {Set<Promise<void>>} */
  uploads = new Set();
  #rows;
  #painter;
  /** @type {Cells | null} A new row, which joins the sheet once it has something of its own. */
  #fresh = null;
  /** @type {HTMLElement | undefined} Why the last picture was not taken. */
  #refusal;
  #parts = new Map(state.sheets.map((sheet) => [sheet, this.#partsOf(sheet)]));

  /** @param {import("./editor-rows.js").Rows} rows */
  constructor(rows) {
    this.#rows = rows;
    this.#painter = new Painter(rows);
  }

  get form() {
    return this.#own.form;
  }

  /** @returns {Cells | null} */
  get cells() {
    return this.#rows.cells(this.sheet.name, this.key) ?? this.#fresh;
  }

  get isFresh() {
    return Boolean(this.#fresh) && !this.#rows.cells(this.sheet.name, this.key);
  }

  get hasRoom() {
    return this.#rows.merged(this.sheet.name).length < this.sheet.most;
  }

  /** @param {Sheet} sheet @param {string} key @param {Cells | null} fresh */
  open(sheet, key, fresh = null) {
    [this.sheet, this.key, this.#fresh] = [sheet, key, fresh];
    this.#own.keypad?.reset();
    for (const { name, refers } of sheet.columns.filter((column) => column.refers)) {
      this.#own.fields.suggest(name, this.#rows.merged(refers).map((cells) => [cells.id ?? "", nameOf(sheetOf(refers), cells)]));
    }
    this.show();
  }

  /** A new row, in the same deck and so on as the one last changed, or else the last. */
  openNew() {
    const own = this.#rows.own[this.sheet.name];
    const recent = own.get(this.#rows.done.filter(({ sheet }) => sheet === this.sheet.name).at(-1)?.key ?? "");
    const last = [...own.values()].at(-1) ?? (this.sheet.keypad ? {} : this.#rows.merged(this.sheet.name).at(-1)) ?? {};
    const goesOn = this.#rows.done.at(-1)?.sheet === this.sheet.name;
    const carried = this.sheet.columns.filter((column) => column.carried).map(({ name, required, control, low, words, refers }) => {
      const least = control === "number" ? `${low}` : words[0]?.id ?? (refers && this.#ids(refers).at(-1));
      // What nothing refers to yet is most likely what the row is for.
      const lacking = refers && !goesOn ? this.#ids(refers).find((id) => !this.#ids(this.sheet.name, name).includes(id)) : undefined;
      return [name, lacking ?? recent?.[name] ?? (required ? last[name] ?? least : "") ?? ""];
    });
    this.open(this.sheet, newKey(), this.#withId(Object.fromEntries(carried)));
  }

  /** Another page may have made the same id at the same time. This page's row then gets the next. */
  settleIds() {
    const { name, key: column } = this.sheet;
    for (const { key } of this.#rows.done.filter(({ sheet, before }) => sheet === name && !before)) {
      const cells = this.#rows.own[name].get(key) ?? {};
      const isShared = [...this.#rows.own[name].values()].some((other) => other !== cells && other[column] === cells[column]);
      if (isShared && MADE_ID.test(cells[column] ?? "")) this.#rows.change(name, key, this.#withId(cells));
    }
  }

  /** Returns the copy's key. */
  duplicate() {
    const [key, { name }] = [newKey(), this.sheet];
    this.#rows.change(name, key, this.#withId(this.cells ?? {}), "", this.#rows.place(name, this.key) + 1);
    return key;
  }

  show() {
    const { sheet, cells } = this;
    const { form, fields, keypad, photo } = this.#own;
    this.#parts.forEach((parts) => (parts.form.hidden = parts.form !== form || !cells));
    if (!cells) return;
    for (const part of [fields, keypad, photo]) part?.show(cells);
    if (sheet.drawn) this.#painter.paint(all(".preview", form)[0], sheet, cells);
    const [isOwn, isBase] = [this.#rows.own[sheet.name].has(this.key), this.#rows.base[sheet.name].has(this.key)];
    const replaces = isOwn && this.#rows.original(sheet.name, cells);
    all("[data-delete]", form)[0].hidden = !isOwn || replaces;
    all("[data-restore]", form)[0].hidden = !replaces;
    all("[data-duplicate]", form)[0].hidden = this.isFresh || !this.hasRoom;
    all(`[name="${sheet.key}"]`, form).forEach((input) => (input.disabled = isBase));
    const values = { number: this.#rows.place(sheet.name, this.key) + 1, count: this.#rows.own[sheet.name].size };
    all("#position")[0].textContent = say(isOwn ? "position" : isBase ? "in-base" : "fresh", values);
  }

  /** @param {import("./editor-page.js").Problem[]} problems */
  mark(problems) {
    this.#own.fields.mark(problems.filter(({ sheet, key }) => sheet === this.sheet.name && key === this.key));
  }

  get #own() {
    return this.#parts.get(this.sheet) ?? this.#partsOf(this.sheet);
  }

  /** @param {Sheet} sheet */
  #partsOf(sheet) {
    /** @type {HTMLFormElement[]} */
    const [form] = all(`form[data-sheet="${sheet.name}"]`);
    const [control] = all("[data-photo]", form);
    /** @type {import("./editor-fields.js").Change} */
    const change = (changes, run) => this.#change(changes, run);
    return {
      form,
      fields: new Fields(form, sheet, change),
      keypad: sheet.keypad && new Keypad(form, sheet, sheet.keypad, change),
      photo: control ? new PhotoControl(control, sheet, change, (file, changes) => this.#upload(file, changes)) : null,
    };
  }

  /** @param {string} sheet */
  #ids(sheet, column = "id") {
    return this.#rows.merged(sheet).map((cells) => cells[column]).filter(Boolean);
  }

  /** @param {Cells} cells */
  #withId(cells) {
    const { name, key } = this.sheet;
    return changed(cells, key ? { [key]: freeId(columnOf(this.sheet, key), new Set(this.#ids(name, key))) } : {});
  }

  /** @param {Cells} changes @param {string} [run] */
  #change(changes, run) {
    const cells = changed(this.cells ?? {}, changes);
    const choices = this.sheet.keypad?.choices ?? {};
    if (this.isFresh && Object.keys(changes).every((name) => name in choices || !changes[name])) {
      this.#fresh = cells;
      this.show();
    } else this.#rows.change(this.sheet.name, this.key, cells, run);
  }

  /** The picture goes to the row that was open, whichever is by the time it has arrived.
   * @param {File} file @param {(id: string) => Cells} changes */
  #upload(file, changes) {
    const { sheet, key, form } = this;
    if (this.isFresh) this.#rows.change(sheet.name, key, this.#fresh);
    this.#refusal?.remove();
    const body = new FormData();
    body.append("photo", file);
    const upload = call(`${state.id}/photos`, body).then(({ id }) => {
      const cells = this.#rows.cells(sheet.name, key);
      if (cells) this.#rows.change(sheet.name, key, changed(cells, changes(id)));
    }, (error) => {
      this.#refusal = notify(error instanceof Refusal ? error.message : error.cause ?? say("photo-lost"));
    }).finally(() => {
      this.uploads.delete(upload);
      form.classList.toggle("uploading", this.uploads.size > 0);
    });
    this.uploads.add(upload);
    form.classList.add("uploading");
  }
}
