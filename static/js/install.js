// Installs the service worker, and once a round is dealt has it fetch the game without signal.
// Browsers allow workers only over HTTPS and on localhost, and an online game plays the same
// without one, so a refusal is not an error.

const table = document.querySelector("#table:not([data-screen])");
let syncedDeal = 0;

/** On one phone after every deal, so that it knows which pairs are used. In a room, once. */
function syncIfDealt() {
  const deal = Number(table?.querySelector("[data-deal]")?.dataset.deal);
  if (!deal || deal === syncedDeal || (syncedDeal && "room" in table.dataset)) return;
  syncedDeal = deal;
  import("./offline/sync.js").then(({ sync }) => sync()).catch(() => {});
}

navigator.serviceWorker
  ?.register("/service-worker.js")
  .then((registration) => {
    if (!registration) return;
    document.addEventListener("revision", syncIfDealt);
    syncIfDealt();
  })
  .catch(() => {});
