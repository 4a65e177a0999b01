/** Pieces glide from where they were to where they are. */

import { all, closest, middle } from "./dom.js";

const GLIDE = { duration: 380, easing: "cubic-bezier(.3, .1, .2, 1)" };
const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Animation[]} */
const glides = [];

/** @typedef {{element: HTMLElement, box: DOMRect, width: number}} Sighting */

/** Runs a change to the page, and animates the difference.
 * @param {() => void} change */
export function animated(change) {
  if (reduced.matches || document.hidden) return change();
  const before = survey();
  const places = new Map(all("[data-place]").map((each) => [each.dataset.place, measure(each)]));
  const texts = new Map(all("[data-flash]").map((each) => [each, each.textContent]));
  change();
  // A glide that is under way goes on from where it had got to.
  for (const glide of glides.splice(0)) glide.cancel();
  const after = survey();
  for (const [key, now] of after) {
    const from = before.get(key)?.box ?? places.get(now.element.dataset.from ?? "");
    if (now.box.width) arrive(now, from, before);
  }
  for (const [key, gone] of before) {
    if (!after.has(key) && gone.box.width) depart(gone, places.get(gone.element.dataset.to ?? ""));
  }
  for (const [element, text] of texts) {
    if (element.textContent !== text) element.animate({ scale: [1, 1.45, 1] }, GLIDE);
  }
}

/** Runs a change that covers the table and turns it to the next player. The cover is shown at
 * once, and the table is laid out a frame later, while the screen is being passed on.
 * @param {() => void} change */
export function behindCurtain(change) {
  const { classList } = all("main")[0];
  classList.add("is-turning");
  change();
  requestAnimationFrame(() => setTimeout(() => classList.remove("is-turning")));
}

/** @param {Element} element */
function measure(element) {
  return element.getBoundingClientRect();
}

/** All measuring is done at once: any that followed a change would lay the page out again.
 * @returns {Map<string | undefined, Sighting>} */
function survey() {
  return new Map(
    all("[data-piece]").map((element) => [
      element.dataset.piece,
      { element, box: measure(element), width: element.offsetWidth },
    ]),
  );
}

/** The transform that would put something in `box` at `other`.
 * @param {DOMRect} box @param {DOMRect} other @param {number} zoom of what it lies on */
function displacement(box, other, zoom) {
  const x = (middle(other).x - middle(box).x) / zoom;
  const y = (middle(other).y - middle(box).y) / zoom;
  return `translate(${x}px, ${y}px) scale(${other.width / box.width})`;
}

/** @param {Sighting} piece @param {DOMRect | undefined} from
 * @param {Map<string | undefined, Sighting>} before */
function arrive({ element, box, width }, from, before) {
  if (!from?.width) {
    element.animate({ opacity: [0, 1] }, GLIDE);
    return;
  }
  const distance = Math.hypot(from.x - box.x, from.y - box.y, from.width - box.width);
  const carried = closest(element.parentElement, "[data-piece]");
  if (distance < 2 || (carried && before.get(element.dataset.piece)?.element === element)) return;
  const zoom = box.width / (width || box.width);
  // Apart from the z-index, the transform can be animated without painting each frame.
  glides.push(
    element.animate({ transform: [displacement(box, from, zoom), "none"] }, GLIDE),
    element.animate({ zIndex: [20, 20] }, GLIDE),
  );
}

/** @param {Sighting} piece @param {DOMRect | undefined} to */
function depart({ element, box }, to) {
  if (!to?.width) return;
  const ghost = /** @type {HTMLElement} */ (element.cloneNode(true));
  for (const part of [ghost, ...all("*", ghost)]) {
    for (const name of ["id", "data-piece", "data-move", "data-pick"]) part.removeAttribute(name);
  }
  ghost.inert = true;
  ghost.classList.add("departing");
  const { left, top, width, height } = box;
  for (const [side, size] of Object.entries({ left, top, width, height })) {
    ghost.style.setProperty(side, `${size}px`);
  }
  document.body.append(ghost);
  const flight = ghost.animate(
    { transform: ["none", displacement(box, to, 1)], opacity: [1, 0.8, 0] },
    GLIDE,
  );
  flight.onfinish = flight.oncancel = () => ghost.remove();
}
