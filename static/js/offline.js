// The offline page stands in at the address that failed, so reloading returns to the game.
const RETRY_MS = 3000;
const { ownPath } = document.querySelector("[data-own-path]").dataset;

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
