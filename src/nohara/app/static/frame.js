/** Writes a page into its frame, and hands its links and forms to the shell. */

/** @type {import("./pages.js").Content} */
const content = Reflect.get(Object(frameElement), "content");

/** @param {MouseEvent} event */
function follow(event) {
  const link = /** @type {Element} */ (event.target).closest?.("a[href]");
  // A script that changes a link makes it absolute.
  const url = (link?.getAttribute("href") ?? "").replace(`${location.origin}/`, "/");
  if (event.defaultPrevented || event.button > 1 || !/^[/?]/.test(url)) return;
  event.preventDefault();
  content.open(url);
}

/** @param {SubmitEvent} event */
function submit(event) {
  const form = /** @type {HTMLFormElement} */ (event.target);
  /** @param {string} name */
  const setting = (name) => event.submitter?.getAttribute(`form${name}`) ?? form.getAttribute(name);
  if (event.defaultPrevented || setting("method") !== "post") return;
  event.preventDefault();
  content.open(setting("action") ?? "", { method: "POST", body: new FormData(form, event.submitter) });
}

/** The sprite that goes by this frame's address, if any, as markup. */
async function ownSprite() {
  const id = new URLSearchParams(location.search).get("sprite");
  const svg = id && (await (await fetch(`blob:${location.origin}/${id}`)).text());
  return svg ? `<svg class="sprite" aria-hidden="true">${svg}</svg>` : "";
}

/** @param {string} sprite */
function write(sprite) {
  Reflect.set(window, "noharaHost", content.host);
  document.open();
  addEventListener("error", (event) => event.target instanceof HTMLScriptElement && content.failed(), true);
  // Added after the page's own, which may take an event for themselves.
  addEventListener("DOMContentLoaded", () => {
    addEventListener("click", follow);
    addEventListener("auxclick", follow);
    addEventListener("submit", submit);
    document.getElementById(content.host.address().hash.slice(1) || "top")?.scrollIntoView();
    content.loaded();
  });
  document.write(content.html, sprite);
  document.close();
}

// Opening the document while it loads would write into the old one.
if (content) addEventListener("load", () => setTimeout(() => ownSprite().then(write, content.failed)));
else location.replace("..");

export {};
