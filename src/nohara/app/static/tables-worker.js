/** The worker that is the app's server: it holds the live tables and draws the pages. */

import { connect } from "./calls.js";
import { Database } from "./database.js";
import { encode, lend } from "./photos.js";
import { startPython } from "./python.js";

/** @type {import("pyodide").PyodideAPI} */
let python;
/** @type {any} Python's `Application` */
let application;
/** @type {Map<number, ReadableStreamDefaultController<string>>} */
const sockets = new Map();

/** Chromium parses a `blob:` sprite again for each of its symbols, at some 7 MB a time. So the
 * service worker lends the blob an ordinary address. Without one, the sprite goes by the address of
 * a frame, which takes it into its page.
 * @param {string} svg @param {boolean} isSprite @param {boolean} isKept */
function publish(svg, isSprite, isKept) {
  const url = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  const id = url.split("/").pop();
  if (isKept) return new URL(`../pictures/${id}`, import.meta.url).href;
  return isSprite ? new URL(`frame.html?sprite=${id}`, import.meta.url).href : url;
}

/** Python's `Browser`. @param {Database} database @param {boolean} isKept */
function browser(database, isKept) {
  return {
    /** @param {string} prefix */
    async read(prefix) {
      const answer = await database.read(prefix);
      if ("refusal" in answer) shell("stored", answer.refusal);
      return JSON.stringify(answer);
    },
    /** @param {string} prefix */
    names: async (prefix) => JSON.stringify(await database.read(prefix, "getAllKeys")),
    /** @param {string} changes */
    async write(changes) {
      const refusal = await database.write(JSON.parse(changes));
      shell("stored", refusal);
      return refusal;
    },
    /** @param {string} queue @param {import("pyodide/ffi").PyProxy} job */
    think: async (queue, job) => python.toPy(await shell("think", queue, job.toJs())),
    /** @param {string} svg @param {boolean} isSprite */
    publish: (svg, isSprite) => publish(svg, isSprite, isKept),
    /** @param {string} key @param {string} type */
    async lend(key, type) {
      const answer = await database.read(key);
      return "values" in answer && answer.values.length ? lend(answer.values[0], type) : "";
    },
    /** @param {import("pyodide/ffi").PyProxy} picture @param {number} jpegSide @param {number} pngSide */
    encode: async (picture, jpegSide, pngSide) => python.toPy(await encode(picture.toJs(), jpegSide, pngSide)),
  };
}

const shell = connect(self, {
  /** @param {string} name the database's @param {boolean} isKept by the service worker */
  async start(name, isKept) {
    python = await startPython();
    application = await python.pyimport("nohara.app.starting").start(browser(new Database(name), isKept));
  },

  /** @param {string} method @param {string} target @param {string} headers @param {Uint8Array} bytes */
  async request(method, target, headers, bytes) {
    const body = python.toPy(bytes);
    const answer = await application.request(method, target, headers, body);
    const copy = answer.toJs();
    answer.destroy();
    body.destroy();
    return copy;
  },

  /** @param {number} id @param {string} target @param {string} headers
   * @returns {Promise<number>} the close code */
  socket(id, target, headers) {
    const heard = new ReadableStream({ start: (sent) => sockets.set(id, sent) }).getReader();
    const next = async () => (await heard.read()).value;
    return application.socket(target, headers, next, (/** @type {string} */ text) => void shell("say", id, text));
  },

  /** @param {number} id @param {string} text */
  send(id, text) {
    sockets.get(id)?.enqueue(text);
  },

  /** @param {number} id */
  close(id) {
    sockets.get(id)?.close();
    sockets.delete(id);
  },
});
