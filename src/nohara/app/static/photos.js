/** What Pillow does on a server, done by the browser. */

const QUALITY = 0.85;

/** @param {ImageBitmap} image @param {number} side the longest that it may have */
async function drawn(image, side) {
  const scale = Math.min(1, side / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((length) => Math.max(1, Math.round(length * scale)));
  const small = await createImageBitmap(image, { resizeWidth: width, resizeHeight: height, resizeQuality: "high" });
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(width, height).getContext("2d"));
  pen.drawImage(small, 0, 0, width, height);
  small.close();
  return pen;
}

/** Upright, in sRGB and small: a PNG if any of it is transparent, and else a JPEG.
 * @param {Uint8Array<ArrayBuffer>} bytes @param {number} jpegSide @param {number} pngSide
 * @returns {Promise<Uint8Array | undefined>} nothing if it cannot be decoded */
export async function encode(bytes, jpegSide, pngSide) {
  const image = await createImageBitmap(new Blob([bytes])).catch(() => null);
  if (!image) return undefined;
  try {
    const pen = await drawn(image, jpegSide);
    const { data } = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
    // Scaling may round an opaque pixel down by one.
    const file = data.some((value, at) => at % 4 === 3 && value < 254)
      ? await (await drawn(image, pngSide)).canvas.convertToBlob({ type: "image/png" })
      : await pen.canvas.convertToBlob({ type: "image/jpeg", quality: QUALITY });
    return new Uint8Array(await file.arrayBuffer());
  } finally {
    image.close();
  }
}

/** An address for a stored picture. @param {string} base64 @param {string} type */
export function lend(base64, type) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  return URL.createObjectURL(new Blob([bytes], { type }));
}
