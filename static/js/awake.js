// Keeps the screen on. Safari grants a wake lock only just after a tap, so every tap asks again.

// Long enough to wait for the next round, which may begin without a tap of this player's.
const REST_AFTER_MS = 5 * 60 * 1000;

const hint = document.querySelector("#wake-hint");

let isPlaying = false;
let isWanted = false;
let hasTapped = false;
let restTimer;
let lock;

/** While nothing is being played, the screen may sleep a while after the last tap or change. */
export function stayAwake(playing) {
  isPlaying = playing;
  clearTimeout(restTimer);
  if (!playing) restTimer = setTimeout(want, REST_AFTER_MS, false);
  want(true);
}

function want(wanted) {
  isWanted = wanted;
  // Chained, so that quick calls never hold two locks or release one that is still on its way.
  lock = Promise.resolve(lock)
    .then((held) => {
      if (!isWanted) return held?.release();
      return held && !held.released ? held : navigator.wakeLock?.request("screen");
    })
    .then(
      (held) => {
        showHint(false);
        return held;
      },
      // Refused in spite of a tap, as on a low battery, there is nothing that a player can do.
      () => showHint(!hasTapped),
    );
}

function showHint(isShown) {
  if (hint) hint.hidden = !isShown;
}

// Not "click": a held card ends in none, and on an iPhone neither does a tap beside the controls.
for (const type of ["pointerup", "keydown"]) {
  document.addEventListener(type, () => {
    hasTapped = true;
    stayAwake(isPlaying);
  });
}
// A page loses its lock when it is hidden.
document.addEventListener("visibilitychange", () => {
  hasTapped = false;
  if (!document.hidden) stayAwake(isPlaying);
});
