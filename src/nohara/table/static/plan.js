/** Numbers the pieces on the board that the steps of a hint are about. */

import { all, textElement } from "./dom.js";

export function numberSteps() {
  for (const number of all(".step-number")) number.remove();
  document.body.classList.toggle("has-plan", all("#advice .plan").length > 0);
  /** @type {Map<string, number[]>} */
  const steps = new Map();
  all("#advice .plan li").forEach(({ dataset: { spot } }, index) => {
    if (spot) steps.set(spot, [...(steps.get(spot) ?? []), index + 1]);
  });
  for (const [spot, numbers] of steps) {
    const named = JSON.stringify(spot);
    const [piece] = all(`main :is([data-piece=${named}], .target[data-key=${named}])`).reverse();
    const number = textElement("b", numbers.join("·"), "step-number");
    number.ariaHidden = "true";
    piece?.append(number);
  }
}
