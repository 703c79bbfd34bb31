// Installs the offline page. Browsers allow that only over HTTPS and on localhost, and a game
// plays the same without it, so a refusal is not an error.
navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
