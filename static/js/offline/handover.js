// Notes an online game's players, points and options, and offers to carry them on when it is cut off.

import { write } from "./storage.js";
import { HANDOVER, handoverOffer, isReady } from "./ways.js";

let latest = JSON.parse(document.querySelector("#table").dataset.handover);

export function noteHandover(handover = latest) {
  latest = handover;
  if (navigator.serviceWorker)
    write(HANDOVER, handover && { ...handover, usedAt: Date.now() / 1000 });
}

document.addEventListener("cut-off", async () => {
  const toast = document.querySelector("#toast");
  if (!(await isReady()) || !toast.textContent || toast.querySelector(".handover")) return;
  // Another tab may have noted its own game since.
  noteHandover();
  toast.append(handoverOffer() ?? "");
});

noteHandover();
