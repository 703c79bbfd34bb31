// Tells the server which pairs were dealt without signal, then has the worker refresh the bundle.

import { request } from "../requests.js";
import { DEALT, read, write } from "./storage.js";

// As many as the server takes at once.
const BATCH = 200;
const ASKED = "imposter-asked-to-persist";

export async function sync() {
  const { active } = await navigator.serviceWorker.ready;
  const unsent = () => Array.from(read(DEALT)?.unsent ?? []);
  const batch = unsent().slice(0, BATCH);
  if (batch.length && document.querySelector("[name=csrfmiddlewaretoken]")) {
    const fields = new URLSearchParams(batch.map((key) => ["key", key]));
    const response = await request("/offline/dealt/", fields).catch(() => null);
    // A batch that is refused as damaged would be refused for ever.
    if ([204, 400].includes(response?.status)) {
      write(DEALT, { ...read(DEALT), unsent: unsent().slice(batch.length) });
    }
  }
  active.postMessage("refresh");
  askToPersist();
}

/** Firefox asks its user, so this is done once, and once more when the site is installed. */
function askToPersist() {
  const place = matchMedia("(display-mode: standalone)").matches ? "app" : "browser";
  if (read(ASKED)?.[place]) return;
  write(ASKED, { ...read(ASKED), [place]: true });
  navigator.storage.persist();
}
