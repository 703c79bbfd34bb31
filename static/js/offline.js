// The offline page stands in at the address that failed, so reloading returns to the game.

import { handoverOffer, isAtGame, isReady, waysBack } from "./offline/ways.js";

const RETRY_MS = 3000;
const { ownPath } = document.querySelector("[data-own-path]").dataset;
const ways = document.querySelector("#without-signal");

async function returnIfReachable() {
  try {
    const response = await fetch(ownPath, { method: "HEAD", cache: "no-store" });
    if (response.ok) location.reload();
  } catch {
    // Still no signal.
  }
}

if (location.pathname !== ownPath) {
  addEventListener("online", returnIfReachable);
  setInterval(returnIfReachable, RETRY_MS);
}

if (!isAtGame) ways.previousElementSibling.textContent = ways.dataset.noGame;

isReady().then((ready) => {
  if (!ready) return;
  ways.prepend(handoverOffer() ?? waysBack()[0] ?? "");
  ways.hidden = false;
  // At the home page there is no game to wait for, and no other home to go to.
  if (/^\/([a-z]{2}\/)?$/.test(location.pathname)) {
    ways.previousElementSibling.textContent = ways.dataset.ready;
    document.querySelector("[data-own-path] + a").remove();
  }
  document.querySelector("[data-own-path]").classList.remove("primary");
});
