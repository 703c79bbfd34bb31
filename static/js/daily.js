// Tells the server the visitor's time zone, says when the next puzzle comes, and offers it then.

// A refused move is answered in place. Back or a reload must ask for the puzzle, and not send the
// move again.
history.replaceState(null, "");

const CHECK_MS = 5000;
const YEAR_SECONDS = 365 * 24 * 3600;
const shown = document.querySelector("meta[name=puzzle-day]");
const time = document.querySelector("#next-puzzle time");

if (shown) {
  // Only the zone is the phone's. The time is the server's, since the phone's clock may be wrong.
  const now = new Date(Number(shown.dataset.now) * 1000);
  const minutes = -now.getTimezoneOffset();
  const cookie = `utc_offset=${minutes}`;
  const isKept = () => document.cookie.split("; ").includes(cookie);
  const wasKept = isKept();
  // biome-ignore lint/suspicious/noDocumentCookie: older browsers have no cookieStore.
  document.cookie = `${cookie}; max-age=${YEAR_SECONDS}; path=/; samesite=lax`;
  const today = new Date(now.getTime() + minutes * 60_000).toISOString().slice(0, 10);
  // The page was made for another zone. With cookies off, asking again would change nothing.
  if (!wasKept && isKept() && (today !== shown.content || time)) {
    location.reload();
  }
}

if (time) {
  const comesAt = new Date(time.dateTime);
  // The server's time, carried forward: the phone's clock may be wrong.
  const dueAt = Date.now() + Number(time.dataset.secondsLeft) * 1000;
  const style = { weekday: "long", hour: "numeric", minute: "2-digit" };
  time.textContent = comesAt.toLocaleString(document.documentElement.lang, style);
  // One long timer would stop while the phone sleeps.
  setInterval(() => {
    if (Date.now() < dueAt) return;
    document.querySelector("#next-puzzle").hidden = true;
    document.querySelector("#todays-puzzle").hidden = false;
  }, CHECK_MS);
}
