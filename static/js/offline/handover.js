// An online game's table notes each handover, offers to carry on when it is cut off, and follows
// the game if it has been played without signal.

import { knownGame, noteHandover } from "./games.js";
import { sendBack } from "./moving.js";
import { GAME, write } from "./storage.js";
import { addressOf, handoverOffer, idInAddress, isReady } from "./ways.js";

const table = document.querySelector("#table");
let lastTap = "";

export async function takeHandover(handover) {
  if (!navigator.serviceWorker) return;
  lastTap = "";
  noteHandover(handover);
  const known = knownGame(handover.id);
  if (!known?.copy) return;
  if (known.copy.revision === 0) return write(GAME + known.copy.id);
  table.inert = true;
  try {
    location.replace((await sendBack(known.copy.id)) ?? addressOf({ copy: known.copy }));
  } catch {
    // The copy is kept, and the next handover tries again.
    table.inert = false;
  }
}

table.addEventListener("submit", ({ target }) => {
  lastTap = new FormData(target).get("command") ?? "";
});

document.addEventListener("cut-off", async () => {
  const toast = document.querySelector("#toast");
  if (!(await isReady()) || !toast.textContent || toast.querySelector(".handover")) return;
  toast.append(handoverOffer(lastTap) ?? "");
});

// A result that moved here from the phone has had its drumroll.
if (document.referrer.includes(`/offline/game/?game=${idInAddress}`)) {
  for (const staging of table.getAnimations({ subtree: true })) staging.finish();
}

takeHandover(JSON.parse(table.dataset.handover));
