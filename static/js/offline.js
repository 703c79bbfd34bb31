// The offline page stands in at the address that failed, so reloading returns to the game.

import { handoverOffer, idInAddress, isReady, waysBack } from "./offline/ways.js";

const RETRY_MS = 3000;
const PATIENCE_MS = 8000;
const retry = document.querySelector("[data-own-path]");
const ways = document.querySelector("#without-signal");
const advice = ways.previousElementSibling;

async function returnIfReachable() {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE_MS);
  try {
    const asked = { method: "HEAD", cache: "no-store", signal: patience.signal };
    if ((await fetch(location.href, asked)).status < 500) location.reload();
  } catch {
    // Still no signal.
  }
}

if (location.pathname !== retry.dataset.ownPath) {
  addEventListener("online", returnIfReachable);
  setInterval(returnIfReachable, RETRY_MS);
}

const isAtGame = idInAddress || location.pathname.startsWith("/r/");
if (!isAtGame) advice.textContent = ways.dataset.noGame;
if (ways.dataset.cause === "server") {
  document.title = document.querySelector("h1").textContent = ways.dataset.serverTrouble;
  advice.textContent = ways.dataset.serverAdvice;
}

isReady().then((ready) => {
  if (!ready) return;
  ways.prepend((isAtGame ? handoverOffer() : waysBack()[0]) ?? "");
  ways.hidden = false;
  // At the home page there is no game to wait for, and no other home to go to.
  if (/^\/([a-z]{2,3}(-[a-z\d]+)?\/)?$/.test(location.pathname)) {
    advice.textContent = ways.dataset.ready;
    retry.nextElementSibling.remove();
  }
  retry.classList.remove("primary");
});
