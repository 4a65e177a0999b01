/** On a narrow screen the table shows one part at a time. */

import { all, closest, tokens } from "./dom.js";

export class Tabs {
  #showing = all("[data-show]")[0]?.dataset.show ?? "";
  #wanted = "";

  constructor() {
    document.addEventListener("click", (event) => {
      const name = closest(event.target, "[data-show]")?.dataset.show;
      if (name) this.#show(name);
    });
  }

  /** Each new kind of decision brings its tab to the front, once.
   * @param {import("./state.js").State} state */
  update({ tab, decision }) {
    const wanted = `${tab} ${decision}`;
    this.#show(tab && wanted !== this.#wanted ? tab : this.#showing);
    this.#wanted = wanted;
  }

  /** @param {string} name */
  #show(name) {
    this.#showing = document.body.dataset.showing = name;
    for (const tab of all(".tabs [data-show]")) {
      tab.setAttribute("aria-pressed", String(tab.dataset.show === name));
    }
    for (const panel of all("[data-tab]")) {
      panel.classList.toggle("off-tab", !tokens(panel.dataset.tab).includes(name));
    }
  }
}
