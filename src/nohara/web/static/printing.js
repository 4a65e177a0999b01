/** The workshop's page for printing. */

import { all } from "./page.js";
import { pdfOf } from "./pdf.js";
import { picturesOf } from "./printout.js";

/** @type {HTMLFormElement[]} */
const [form] = all("#print");
const [problem] = all("#print-problem");
const [progress] = all("#drawing progress");
const [save] = all("#save-pdf");
const steps = all("#make-pdf, #drawing, #printed");
/** @type {Promise<import("../../table/static/host.js")>} */
const hosting = import(new URL(`${form.dataset.scripts}/host.js`, document.baseURI).href);
let href = "";
/** Changing a choice gives up the PDF that is being made. */
let attempt = new AbortController();

/** @param {string} step @param {string} [mistake] */
function show(step, mistake = "") {
  for (const each of steps) each.hidden = each.id !== step;
  Object.assign(problem, { hidden: !mistake, textContent: mistake });
}

/** @param {AbortSignal} signal */
async function make(signal) {
  const { host } = await hosting;
  const url = new URL(String(form.getAttribute("action")), host.address());
  const response = await host.fetch(url, { method: "POST", body: new FormData(form) });
  const answer = await response.json();
  signal.throwIfAborted();
  if (!response.ok) return show("make-pdf", answer.detail);
  const pictures = await picturesOf(answer, (share) => {
    signal.throwIfAborted();
    progress.value = share;
  });
  URL.revokeObjectURL(href);
  href = URL.createObjectURL(pdfOf(pictures, answer.paper, answer.title));
  all("#printed b")[0].textContent = answer.ready;
  show("printed");
  return save.focus();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  attempt.abort();
  const { signal } = (attempt = new AbortController());
  progress.removeAttribute("value");
  show("drawing");
  make(signal).catch(() => signal.aborted || show("make-pdf", form.dataset.failed));
});
form.addEventListener("change", () => {
  attempt.abort();
  show("make-pdf");
});
// From the outermost page, since the installable app lets no frame go to a blob.
save.addEventListener("click", () => {
  const link = (top ?? window).document.createElement("a");
  Object.assign(link, { href, download: `${form.dataset.name}.pdf` }).click();
});
