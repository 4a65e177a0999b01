/** Calls the player back when the turn comes: the tab's title, a chime, a notification, a clock. */

import { byId } from "./dom.js";
import { announce } from "./tips.js";

const HURRY_SECONDS = 15;

/** A checkbox that is remembered, where the browser allows storage. @param {string} name */
function preference(name) {
  const box = /** @type {HTMLInputElement} */ (byId(name));
  try {
    box.checked = localStorage.getItem(`nohara-${name}`) === "true";
    box.addEventListener("change", () => localStorage.setItem(`nohara-${name}`, `${box.checked}`));
  } catch {
    box.checked = false;
  }
  return box;
}

export class Attention {
  #sound = preference("sound");
  #notify = preference("notify");
  #clock = byId("clock");
  #awaited = true;
  /** @type {number | null} */
  #deadline = null;
  /** @type {AudioContext | undefined} */
  #audio;

  constructor() {
    // Browsers let sound start only from a press.
    document.addEventListener("click", () => {
      if (this.#sound.checked) (this.#audio ??= new AudioContext()).resume();
    });
    this.#sound.addEventListener("change", () => this.#chime());
    this.#notify.addEventListener("change", () => this.#askToNotify());
    if (!isSecureContext || !("Notification" in window)) this.#notify.parentElement?.remove();
    setInterval(() => this.#tick(), 500);
  }

  /** @param {import("./state.js").State} state @param {boolean} fresh whether it has just come */
  update({ title, awaited, secondsLeft }, fresh) {
    document.title = title;
    if (awaited && !this.#awaited) {
      this.#chime();
      this.#showNotification(title);
    }
    this.#awaited = awaited;
    if (fresh) this.#deadline = secondsLeft === null ? null : Date.now() + secondsLeft * 1000;
    this.#tick();
  }

  #tick() {
    this.#clock.hidden = this.#deadline === null;
    if (this.#deadline === null) return;
    const left = Math.max(0, Math.ceil((this.#deadline - Date.now()) / 1000));
    const [hours, minutes, seconds] = [left / 3600, (left / 60) % 60, left % 60].map(Math.floor);
    const [first, ...rest] = hours ? [hours, minutes, seconds] : [minutes, seconds];
    this.#clock.textContent = [first, ...rest.map((part) => `${part}`.padStart(2, "0"))].join(":");
    this.#clock.classList.toggle("hurry", left <= HURRY_SECONDS);
  }

  #chime() {
    const audio = this.#audio;
    if (!audio || !this.#sound.checked) return;
    [659, 988].forEach((frequency, note) => {
      const start = audio.currentTime + note * 0.14;
      const tone = new OscillatorNode(audio, { frequency });
      const volume = new GainNode(audio, { gain: 0.16 });
      volume.gain.setTargetAtTime(0, start, 0.12);
      tone.connect(volume).connect(audio.destination);
      tone.start(start);
      tone.stop(start + 0.8);
    });
  }

  async #askToNotify() {
    if (!this.#notify.checked || (await Notification.requestPermission()) === "granted") return;
    this.#notify.click();
    announce(this.#notify.dataset.refused ?? "");
  }

  /** @param {string} title */
  #showNotification(title) {
    if (!this.#notify.isConnected || !this.#notify.checked || document.hasFocus()) return;
    try {
      new Notification(title, { tag: location.pathname }).onclick = () => window.focus();
    } catch {
      // Phones allow notifications only from a service worker; the title and the chime remain.
    }
  }
}
