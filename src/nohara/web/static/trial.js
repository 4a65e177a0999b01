/** Follows a test that is under way, and shows its verdicts when it ends. */

import { all } from "./page.js";

const LOOK_MS = 1000;

const [panel] = all("#running");
/** @type {import("../../table/static/host.js")} */
const { host } = await import(new URL(`${panel.dataset.scripts}/host.js`, document.baseURI).href);
const address = new URL(`${panel.dataset.progress}?lang=${document.documentElement.lang}`, host.address());

async function look() {
  // The test goes on while the connection is away, so a failure only means asking again.
  const answer = document.hidden ? undefined : await host.fetch(address).catch(() => undefined);
  const progress = answer?.ok ? await answer.json().catch(() => undefined) : undefined;
  if (progress === null) return host.reload();
  if (progress) {
    all("progress", panel)[0].value = progress.played;
    all("#progress-text")[0].textContent = progress.text;
  }
  setTimeout(look, LOOK_MS);
}

look();
