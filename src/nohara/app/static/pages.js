/** Shows one page at a time, each in a new frame, so that its scripts start as on a server.
 * The page's address is the fragment of the shell's: `#/t/ID`. */

import { kept, setCookie } from "./kept.js";
import { noteLanguage } from "./language.js";
import { showWaiting } from "./notices.js";

const SEE_OTHER = 303;

/**
 * @typedef {import("../../table/static/host.js").Host} Host
 * @typedef {import("../../table/static/host.js").Socket} Socket
 * @typedef {object} Content what `frame.js` is handed
 * @property {string} html
 * @property {Host} host
 * @property {(url: string, options?: RequestInit) => void} open
 * @property {() => void} loaded
 * @property {() => void} failed
 *
 * @typedef {object} Listener
 * @property {(address: URL) => Promise<Response | null>} drawn a page that needs no Python
 * @property {(address: URL) => void} shown
 * @property {() => void} failed
 */

/** The page that the address bar names. */
export function requested() {
  return new URL(`${location.origin}/${location.hash.replace(/^#?\/*/, "")}`);
}

/** It names no language, so that going back does not undo a choice. @param {URL} given */
function shellUrl(given) {
  const address = new URL(given);
  address.searchParams.delete("lang");
  const route = address.href.slice(address.origin.length);
  return location.pathname + location.search + (route === "/" ? "" : `#${route}`);
}

/** A page may name its sprite by the address that its frame is to have. @param {string} html */
function frameUrl(html) {
  const sprite = /<use href="[^"]*frame\.html(\?sprite=[\w-]+)/.exec(html)?.[1] ?? "";
  return new URL(`frame.html${sprite}`, import.meta.url).href;
}

/** @param {Response} response @param {string} name */
async function save(response, name) {
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export class Pages {
  #backend;
  #listener;
  #html = "";
  /** @type {(() => void)[]} takes down each page that is on show or loading, oldest first */
  #closers = [];
  /** How many pages have been asked for. Only the latest is shown. */
  visits = 0;
  address = requested();

  /**
   * @param {import("./backend.js").Backend} backend
   * @param {Listener} listener
   */
  constructor(backend, listener) {
    this.#backend = backend;
    this.#listener = listener;
    addEventListener("popstate", () => this.open(requested(), undefined, true));
  }

  /** @param {URL} address @param {RequestInit} [options] @param {boolean} replaces in the history */
  async open(address, options, replaces = false) {
    const visit = ++this.visits;
    showWaiting(true);
    noteLanguage(address);
    const drawn = options ? null : await this.#listener.drawn(address);
    let response = drawn ?? (await this.#backend.fetch(address, options));
    while (response.status === SEE_OTHER) {
      address = new URL(String(response.headers.get("location")), address);
      response = await this.#backend.fetch(address);
    }
    const file = /filename(?:="|\*=utf-8'')([^"]+)/.exec(response.headers.get("content-disposition") ?? "");
    const html = await (file ? save(response, decodeURIComponent(file[1])) : response.text());
    if (visit !== this.visits) return;
    if (html) {
      const isNew = !replaces && shellUrl(address) !== shellUrl(this.address);
      history[isNew ? "pushState" : "replaceState"](null, "", shellUrl(address));
      await this.show(html, address);
    }
    if (visit === this.visits) showWaiting(false);
  }

  /** Python has started. It may know of games or lessons that a page drawn without it lacks. */
  async refresh() {
    const { visits } = this;
    if (document.body.matches(".waiting")) return;
    const isCurrent = this.#html && this.#html === (await (await this.#backend.fetch(this.address)).text());
    if (!isCurrent && visits === this.visits) await this.open(requested(), undefined, true);
  }

  /** The old page stays until the new one has loaded.
   * @param {string} html @param {URL} address @returns {Promise<void>} */
  show(html, address) {
    this.address = address;
    this.#html = html;
    const frame = document.createElement("iframe");
    /** @type {Socket[]} */
    const sockets = [];
    return new Promise((resolve) => {
      const close = () => {
        sockets.forEach((socket) => socket.close());
        frame.remove();
        resolve();
      };
      const loaded = () => {
        this.#closers.splice(0, this.#closers.indexOf(close)).forEach((older) => older());
        this.#reveal(frame);
        this.#listener.shown(address);
        resolve();
      };
      /** @type {Content} */
      const content = {
        html,
        host: this.#host(new URL(address), sockets),
        open: (url, options) => this.open(new URL(url, content.host.address()), options),
        loaded,
        failed: this.#listener.failed,
      };
      this.#closers.push(close);
      Object.assign(frame, { content, src: frameUrl(html) });
      // A host that forbids frames, or a lost connection, leaves an error page there.
      frame.onload = () => frame.contentDocument?.scripts.length || this.#listener.failed();
      document.querySelector("main")?.append(frame);
    });
  }

  close() {
    this.visits++;
    this.#closers.splice(0).forEach((close) => close());
  }

  /** @param {HTMLIFrameElement} frame */
  #reveal(frame) {
    const page = /** @type {Document} */ (frame.contentDocument);
    const copyTitle = () => (document.title = frame.title = page.title);
    new MutationObserver(copyTitle).observe(page.head, { subtree: true, childList: true });
    copyTitle();
    frame.id = "page";
    frame.contentWindow?.focus();
  }

  /** @param {URL} address @param {Socket[]} sockets @returns {Host} */
  #host(address, sockets) {
    const visit = this.visits;
    return {
      address: () => new URL(address),
      replaceAddress: (url) => {
        address = new URL(url, address);
        if (this.address.pathname !== address.pathname) return;
        this.address = address;
        history.replaceState(null, "", shellUrl(address));
      },
      go: (url) => this.open(new URL(url, address)),
      // A table that is being left must not call the player back.
      reload: () => (visit === this.visits || !document.body.matches(".waiting")) && this.open(address),
      fetch: (url, options) => this.#backend.fetch(url, options),
      socket: (url) => sockets[sockets.push(this.#backend.socket(url)) - 1],
      cookie: (name) => kept.cookies[name] ?? "",
      setCookie,
    };
  }
}
