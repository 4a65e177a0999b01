/** Rebuilds regions from the server's diffs. `table/diffs.py` is the other half. */

/** @typedef {string | (string | [number, number])[]} Diff the whole markup, or its lines: new
 * ones, and `[start, stop]` for a run of old ones */

export class Regions {
  /** @type {Map<string, string[]>} */
  #lines = new Map();

  /** @param {Record<string, Diff>} diffs @returns {Record<string, string>} markup by id */
  rebuilt(diffs) {
    return Object.fromEntries(Object.entries(diffs).map(([id, diff]) => [id, this.#apply(id, diff)]));
  }

  /** @param {string} id @param {Diff} diff */
  #apply(id, diff) {
    const old = this.#lines.get(id) ?? [];
    const lines =
      typeof diff === "string"
        ? diff.split("\n")
        : diff.flatMap((part) => (typeof part === "string" ? part : old.slice(...part)));
    this.#lines.set(id, lines);
    return lines.join("\n");
  }
}
