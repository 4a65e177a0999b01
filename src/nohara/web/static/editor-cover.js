/** On a phone the pane covers the grid. It then has an entry in the history, so that Back uncovers the grid. */

import { all } from "./page.js";

/** @typedef {{sheet: string, key: string}} Place */

const { classList } = document.body;

export class Cover {
  #closed;
  #isGoingBack = false;

  /** @param {(place: Place) => void} reopen @param {() => void} closed */
  constructor(reopen, closed) {
    this.#closed = closed;
    addEventListener("popstate", () => {
      this.#isGoingBack = false;
      if (this.place) reopen(this.place);
      else this.close();
    });
  }

  /** What was open, which outlasts a reload. @returns {Place | undefined} */
  get place() {
    return history.state?.place;
  }

  /** @param {Place} place */
  open(place) {
    const wasOpen = classList.contains("editing");
    classList.add("editing");
    if (this.place) history.replaceState({ place }, "");
    else if (!wasOpen && all("#close")[0].offsetParent) {
      // The grid goes to the last component that was open, which may be far from the first.
      history.scrollRestoration = "manual";
      history.pushState({ place }, "");
    }
  }

  /** A link led straight to the pane, so Back returns to the link. */
  openLinked() {
    classList.add("editing");
  }

  close() {
    if (!this.place) {
      classList.remove("editing");
      this.#closed();
    } else if (!this.#isGoingBack) {
      this.#isGoingBack = true;
      history.back();
    }
  }

  /** Its component has gone. The caller may be about to open another. */
  empty() {
    classList.remove("editing");
    queueMicrotask(() => this.place && !classList.contains("editing") && this.close());
  }
}
