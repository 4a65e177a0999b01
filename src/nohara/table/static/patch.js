/** Brings the page in line with new markup, keeping elements, and so focus and scroll, by key. */

import { all } from "./dom.js";

/** Attributes that the browser or our scripts own. */
const OURS = new Set(["style", "open"]);

/** @type {Map<string, string>} regions in the board's closed dialogs, which are large and seldom seen */
const postponed = new Map();
/** @type {string[]} */
let raised = [];

/** @param {Record<string, string>} regions outer HTML by element id */
export function patchRegions(regions) {
  for (const [id, html] of Object.entries(regions)) {
    const current = document.getElementById(id);
    postponed.delete(id);
    if (current?.closest("main dialog:not([open])")) postponed.set(id, html);
    else if (current) patchRegion(current, html);
  }
}

/** Call it before opening a dialog. @param {Element} dialog */
export function catchUp(dialog) {
  for (const [id, html] of postponed) {
    const current = document.getElementById(id);
    if (!current || !dialog.contains(current)) continue;
    postponed.delete(id);
    patchRegion(current, html);
  }
}

/** @param {Element} current @param {string} html */
function patchRegion(current, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  const next = template.content.firstElementChild;
  if (!next) return;
  applyVariables(template.content);
  if (current.nodeName === next.nodeName) patchElement(current, next);
  else current.replaceWith(next);
}

/** `data-vars` stands in for the style attribute, which the security policy forbids.
 * @param {ParentNode} root */
export function applyVariables(root) {
  all("[data-vars]", root).forEach(setVariables);
}

/** The body takes each `data-flag` as a class. With `:has()` instead, every change to the page
 * would restyle much of it. */
export function raiseFlags() {
  const flags = all("[data-flag]").map((element) => element.dataset.flag ?? "");
  for (const flag of [...raised, ...flags]) document.body.classList.toggle(flag, flags.includes(flag));
  raised = flags;
}

/** @param {HTMLElement} element */
function setVariables(element) {
  for (const pair of element.dataset.vars?.split(";") ?? []) {
    const [name, value] = pair.split(":");
    if (value !== undefined) element.style.setProperty(`--${name.trim()}`, value);
  }
}

/** @param {Element} element */
function keyOf(element) {
  const key = element.id || element.getAttribute("data-piece") || element.getAttribute("data-key");
  return `${element.nodeName} ${key ?? ""}`;
}

/** @param {Element} current @param {Element} next */
function patchElement(current, next) {
  for (const name of current.getAttributeNames()) {
    if (!OURS.has(name) && !next.hasAttribute(name)) current.removeAttribute(name);
  }
  for (const { name, value } of next.attributes) {
    if (OURS.has(name) || current.getAttribute(name) === value) continue;
    current.setAttribute(name, value);
    if (name === "data-vars") setVariables(/** @type {HTMLElement} */ (current));
  }
  patchChildren(current, next);
}

/** @param {Element} current @param {Element} next */
function patchChildren(current, next) {
  const matches = match(current, next);
  const kept = new Set(matches.values());
  // Removing first means that survivors are seldom moved, which costs their focus and their layout.
  for (const child of [...current.children]) {
    if (!kept.has(child)) child.remove();
  }
  let cursor = current.firstChild;
  for (const child of [...next.childNodes]) {
    // Text gives way to elements, so that none is moved for the sake of a line break.
    const old = child instanceof Element ? matches.get(child) : cursor instanceof Text && cursor;
    if (old instanceof Element) cursor = dropText(cursor);
    if (old && old === cursor) cursor = old.nextSibling;
    else current.insertBefore(old || child, cursor);
    if (!old || old.isEqualNode(child)) continue;
    if (old instanceof Element) patchElement(old, /** @type {Element} */ (child));
    else old.nodeValue = child.nodeValue;
  }
  dropText(cursor);
}

/** Removes the text from here on. @param {ChildNode | null} node @returns the next element */
function dropText(node) {
  while (node && !(node instanceof Element)) {
    const text = node;
    node = node.nextSibling;
    text.remove();
  }
  return node;
}

/** For each wanted child, the old one with its key; without a key, the next one of its kind.
 * @param {Element} current @param {Element} next */
function match(current, next) {
  /** @type {Map<string, Element[]>} */
  const queues = new Map();
  for (const child of current.children) {
    const key = keyOf(child);
    const queue = queues.get(key);
    if (queue) queue.push(child);
    else queues.set(key, [child]);
  }
  return new Map([...next.children].map((child) => [child, queues.get(keyOf(child))?.shift()]));
}
