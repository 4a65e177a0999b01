/** What the editor has to tell: whether the work is saved, what is wrong with it, and what another page did. */

import { nameOf, worded } from "./editor-cells.js";
import { columnOf, element, say, sheetOf } from "./editor-page.js";
import { all } from "./page.js";

const LISTED = 50;

/** @typedef {import("./editor-rows.js").Rows} Rows */

/** @type {HTMLElement | undefined} */
let trouble;

/** It stays until it is dismissed. @param {string} text @param {() => void} [remedy] @returns {HTMLElement} */
export function notify(text, remedy) {
  const notice = all("#notice")[0].content.firstElementChild.cloneNode(true);
  const [accept] = all(".button", notice);
  all("p", notice)[0].textContent = text;
  accept.hidden = !remedy;
  accept.addEventListener("click", () => remedy?.());
  all("button", notice).forEach((button) => button.addEventListener("click", () => notice.remove()));
  all("#notices")[0].append(notice);
  return notice;
}

/** @param {import("./editor-saving.js").Status} status @param {string} reason */
export function showStatus(status, reason) {
  const isNew = document.body.dataset.status !== status;
  document.body.dataset.status = status;
  if (!isNew) return;
  all("span[data-status]").forEach((each) => (each.textContent = say(status)));
  trouble?.remove();
  if (status === "offline" || status === "refused") trouble = notify(say(`about-${status}`, { reason }));
}

/** @param {Rows} rows @param {import("./editor-saving.js").Conflict} conflict @param {() => void} useTheirs */
export function showConflict(rows, { code, sheet, key, column, theirs }, useTheirs) {
  const field = columnOf(sheetOf(sheet), column);
  const name = nameOf(sheetOf(sheet), rows.cells(sheet, key) ?? {});
  const values = { name, column: field?.title ?? "", theirs: (field && worded(field, theirs)) || "—" };
  notify(say(`conflict-${code}`, values), column ? useTheirs : undefined);
}

/** @param {Rows} rows @param {import("./editor-page.js").Problem[]} problems
 * @param {(sheet: string, key: string) => void} open */
export function showProblems(rows, problems, open) {
  const [panel] = all("#problems");
  const errors = problems.filter((problem) => !problem.warning).length;
  const warnings = problems.filter((problem) => problem.warning && !problem.early).length;
  const counts = Object.entries({ errors, warnings }).filter(([, count]) => count);
  panel.hidden = false;
  panel.className = errors ? "error" : warnings ? "warning" : problems.length ? "early" : "sound";
  all("summary", panel)[0].textContent = counts.map(([kind, count]) => say(kind, { count })).join(" · ") || say(panel.className);
  all("ul", panel)[0].replaceChildren(...problems.slice(0, LISTED).map(({ sheet, key, warning, message }) => {
    const cells = key ? rows.cells(sheet, key) : undefined;
    const place = cells ? nameOf(sheetOf(sheet), cells) : sheetOf(sheet)?.title ?? "";
    const button = element("button", warning ? "warning" : "error", element("b", "", place), " ", message);
    button.addEventListener("click", () => sheet && open(sheet, key));
    return element("li", "", button);
  }));
  for (const tab of all("[data-tab]")) {
    tab.classList.toggle("faulty", problems.some((problem) => problem.sheet === tab.dataset.tab && !problem.warning));
  }
}
