// Tells when the next puzzle comes by the visitor's own clock, and offers it once it has come.

// A refused move is answered in place. Back or a reload must ask for the puzzle, and not send the
// move again.
history.replaceState(null, "");

const CHECK_MS = 5000;
const time = document.querySelector("#next-puzzle time");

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
