// Countdowns by the server's clock. The phone's own may be minutes wrong.

import { cue } from "./cues.js";

const TICKING_SECONDS = 5;

let offset = 0;
let lastShown;

// performance.now() stands still while some phones sleep; Date.now() does not.
const serverNow = () => Date.now() / 1000 + offset;
const secondsUntil = (time) => Math.max(0, Math.ceil(time - serverNow()));

export function setServerTime(now) {
  offset = now - Date.now() / 1000;
}

export function showTime() {
  for (const button of document.querySelectorAll("[data-opens-at]")) {
    const seconds = secondsUntil(button.dataset.opensAt);
    button.disabled = seconds > 0;
    button.dataset.wait = seconds || "";
  }
  const timer = document.querySelector("[data-ends-at]");
  const seconds = timer ? secondsUntil(timer.dataset.endsAt) : undefined;
  if (timer) {
    timer.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    timer.classList.toggle("is-urgent", seconds <= TICKING_SECONDS);
    if (seconds < lastShown && seconds <= TICKING_SECONDS) cue(seconds ? "tick" : "time");
  }
  lastShown = seconds;
}

/** Whether strict mode has locked the card that is on the shared phone. */
export function cardHasLapsed() {
  const until = document.querySelector("[data-holds-until]")?.dataset.holdsUntil;
  return Boolean(until) && secondsUntil(until) === 0;
}

export const timeIsUp = () => lastShown === 0 || cardHasLapsed();

setInterval(showTime, 250);
