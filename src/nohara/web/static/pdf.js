/** Writes a PDF whose every page is one JPEG picture. */

const POINTS_PER_MILLIMETRE = 72 / 25.4;

/** @typedef {{jpeg: Blob, pixels: number[]}} Picture */

/** A picture that is given twice is stored once.
 * @param {Picture[]} pages @param {number[]} paper in millimetres @param {string} title */
export function pdfOf(pages, paper, title) {
  const [width, height] = paper.map((length) => (length * POINTS_PER_MILLIMETRE).toFixed(2));
  /** @type {BlobPart[][]} */
  const objects = [[]];
  const tree = "1 0 R";
  /** @param {BlobPart[]} parts */
  const add = (...parts) => `${objects.push(parts)} 0 R`;
  /** @param {string} about @param {Blob} content */
  const stream = (about, content) => add(`<<${about}/Length ${content.size}>>\nstream\n`, content, "\nendstream");
  /** @param {Picture} picture */
  const image = ({ jpeg, pixels }) =>
    stream(`/Subtype/Image/Width ${pixels[0]}/Height ${pixels[1]}/ColorSpace/DeviceRGB/BitsPerComponent 8/Filter/DCTDecode`, jpeg);

  const images = new Map([...new Set(pages)].map((picture) => [picture, image(picture)]));
  const drawing = stream("", new Blob([`${width} 0 0 ${height} 0 0 cm /P Do`]));
  const kids = pages.map((picture) =>
    add(`<</Type/Page/Parent ${tree}/MediaBox[0 0 ${width} ${height}]/Contents ${drawing}/Resources<</XObject<</P ${images.get(picture)}>>>>>>`),
  );
  objects[0] = [`<</Type/Pages/Count ${kids.length}/Kids[${kids.join(" ")}]>>`];
  const root = add(`<</Type/Catalog/Pages ${tree}/ViewerPreferences<</PrintScaling/None/Duplex/DuplexFlipLongEdge>>>>`);
  const info = add(`<</Title ${text(title)}>>`);
  return file(objects, `/Root ${root}/Info ${info}`);
}

/** As UTF-16 in hexadecimal, in which nothing needs escaping. @param {string} words */
function text(words) {
  const units = words.split("").map((unit) => unit.charCodeAt(0).toString(16).padStart(4, "0"));
  return `<feff${units.join("")}>`;
}

/** @param {BlobPart[][]} objects @param {string} trailer */
function file(objects, trailer) {
  // The second line tells programs that the file is not text.
  const parts = [new Blob(["%PDF-1.7\n%野原\n"])];
  let offset = parts[0].size;
  let index = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [at, object] of objects.entries()) {
    const part = new Blob([`${at + 1} 0 obj\n`, ...object, "\nendobj\n"]);
    index += `${String(offset).padStart(10, "0")} 00000 n \n`;
    offset += part.size;
    parts.push(part);
  }
  const end = `trailer\n<</Size ${objects.length + 1}${trailer}>>\nstartxref\n${offset}\n%%EOF\n`;
  return new Blob([...parts, index, end], { type: "application/pdf" });
}
