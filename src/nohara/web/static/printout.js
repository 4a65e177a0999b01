/** Draws a printout's pages as pictures, with this device's own fonts.
 * A phone's print dialogue would add margins and shrink the cards, so it is not used. */

const DOTS_PER_INCH = 300;
const CSS_PIXELS_PER_INCH = 96;
const MILLIMETRES_PER_INCH = 25.4;
const QUALITY = 0.88;
const PHOTO_MILLISECONDS = 300;
const SVG = "http://www.w3.org/2000/svg";

/** @typedef {object} Printout as in table/printing/printout.py
 * @property {string} title
 * @property {number[]} paper
 * @property {string} style
 * @property {Record<string, string>} symbols
 * @property {string[]} pages
 */

/** An SVG picture can hold HTML, but only as XML. @param {Printout} printout @param {string} page */
function asXml(printout, page) {
  // The loop also meets what it adds, and so finds the symbols that symbols use.
  const parts = new Set([page]);
  for (const part of parts) {
    for (const [, id] of part.matchAll(/<use href="#([^"]+)"/g)) parts.add(printout.symbols[id]);
  }
  const html = `<div class="enlarged-paper"><svg class="sprite">${[...parts].slice(1).join("")}</svg>${page}</div>`;
  const { body } = new DOMParser().parseFromString(html, "text/html");
  return new XMLSerializer().serializeToString(body.children[0]);
}

/** @param {Printout} printout @param {string} page @param {HTMLCanvasElement} canvas */
async function draw(printout, page, canvas) {
  const size = `width="${canvas.width}" height="${canvas.height}"`;
  // Safari misplaces what a viewBox scales.
  const scale = `.enlarged-paper { transform: scale(${DOTS_PER_INCH / CSS_PIXELS_PER_INCH}); transform-origin: 0 0; }`;
  const svg = `<svg xmlns="${SVG}" ${size}><style><![CDATA[${printout.style}${scale}]]></style><foreignObject ${size}>${asXml(printout, page)}</foreignObject></svg>`;
  const image = new Image();
  // From a blob, it would forbid reading the canvas.
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  if (svg.includes('href="data:')) {
    // Safari loads the photographs inside a picture only once that has been drawn.
    pen.drawImage(image, 0, 0);
    await new Promise((resolve) => setTimeout(resolve, PHOTO_MILLISECONDS));
  }
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, 0, 0);
  /** @type {Blob | null} */
  const jpeg = await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", QUALITY));
  if (!jpeg) throw new Error("the canvas is too large");
  return { jpeg, pixels: [canvas.width, canvas.height] };
}

/** Like pages get the same picture. @param {Printout} printout @param {(share: number) => void} progressed */
export async function picturesOf(printout, progressed) {
  const [width, height] = printout.paper.map((length) => Math.round((length / MILLIMETRES_PER_INCH) * DOTS_PER_INCH));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pages = new Set(printout.pages);
  const drawn = new Map();
  try {
    for (const page of pages) {
      drawn.set(page, await draw(printout, page, canvas));
      progressed(drawn.size / pages.size);
    }
  } finally {
    // An iPhone has little room for canvases, and is slow to take it back.
    canvas.width = canvas.height = 0;
  }
  return printout.pages.map((page) => drawn.get(page));
}
