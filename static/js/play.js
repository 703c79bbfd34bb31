// One phone: a tap's POST is answered with the next screen, and bad signal keeps this one.

import { autosave } from "./autosave.js";
import { cardHasLapsed, timeIsUp } from "./clock.js";
import { takeHandover } from "./offline/handover.js";
import { fieldsOf, markTaken, offerRetry, request, showRefusal, toast } from "./requests.js";
import { follow, show, table } from "./table.js";
import { showTrust } from "./trust.js";
import { followTurning } from "./turning.js";

const JSON_TYPE = "application/json";

let queue = Promise.resolve();
let pending = 0;
let lastSent;

async function load(fields, form) {
  const response = await request(location.pathname, fields, JSON_TYPE);
  // The game is gone, or the cookie is: the server's own page says which.
  if (response.headers.get("Content-Type") !== JSON_TYPE) return location.reload();
  const snapshot = await response.json();
  table.querySelector("[data-refusal]")?.remove();
  const lapse = cardHasLapsed() && table.querySelector("[data-lapse]").dataset.lapse;
  show(snapshot);
  if (lapse && !fields && table.querySelector("#actions #pin")) toast(lapse);
  takeHandover(snapshot.handover);
  if (fields) {
    showRefusal(form, snapshot.error, snapshot.reason);
    // Somebody who only has to pick another name need not choose their PIN again.
    if (/^name/.test(snapshot.reason)) return;
    for (const pin of table.querySelectorAll("[type=password]")) pin.value = "";
  }
}

function send(fields, form, button) {
  // The answer to the second half of a double tap would wipe out a refusal of the first.
  if (pending && String(fields) === lastSent) return;
  lastSent = String(fields);
  pending += 1;
  table.ariaBusy = Boolean(fields);
  const unmark = markTaken(button);
  queue = queue
    .then(() => load(fields, form))
    .catch((error) => fields && offerRetry(error, () => send(fields, form, button)))
    .finally(() => {
      unmark();
      // A form that was accepted has left the page.
      autosave(form);
      pending -= 1;
      table.ariaBusy = pending > 0;
    });
}

function refresh() {
  if (!pending && !document.hidden) send();
}

follow(() => showTrust);
follow(followTurning);
table.addEventListener("submit", (event) => {
  event.preventDefault();
  send(fieldsOf(event), event.target, event.submitter);
});
document.addEventListener("behind", refresh);
document.addEventListener("visibilitychange", refresh);
addEventListener("pageshow", ({ persisted }) => persisted && refresh());
setInterval(() => timeIsUp() && refresh(), 500);
