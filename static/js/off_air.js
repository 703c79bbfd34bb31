// A watch link that is off: the page comes back when it is on again.

const RETRY_MS = 3000;
const FULL = 403;

async function returnIfOn() {
  // A whole audience may be asking, and a poll costs far less than the page.
  const response = await fetch("poll/", { method: "HEAD" }).catch(() => null);
  if (response?.ok || response?.status === FULL) location.reload();
}

setInterval(returnIfOn, RETRY_MS);
