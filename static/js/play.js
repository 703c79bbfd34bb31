// One phone: the same POST, redirect, GET as without scripts, but bad signal keeps the screen.

import { timeIsUp } from "./clock.js";
import { fieldsOf, offerRetry, pageOf, request, showRefusal } from "./requests.js";
import { show, table } from "./table.js";

let queue = Promise.resolve();
let pending = 0;
let lastSent;

async function load(fields, form) {
  const page = await pageOf(await request(location.pathname, fields));
  const fresh = page.querySelector("#table");
  // The game is gone, or the cookie is: the server's own page says which.
  if (!fresh) return location.reload();
  table.querySelector("[data-refusal]")?.remove();
  show({
    revision: Number(fresh.dataset.revision),
    now: Number(fresh.dataset.now),
    board: fresh.querySelector("#board").innerHTML,
    panel: fresh.querySelector("#panel").innerHTML,
  });
  if (fields) {
    showRefusal(form, fresh.querySelector("[data-refusal]")?.textContent);
    for (const pin of table.querySelectorAll("[type=password]")) pin.value = "";
  }
}

function send(fields, form) {
  // The answer to the second half of a double tap would wipe out a refusal of the first.
  if (pending && String(fields) === lastSent) return;
  lastSent = String(fields);
  pending += 1;
  table.ariaBusy = Boolean(fields);
  queue = queue
    .then(() => load(fields, form))
    .catch((error) => fields && offerRetry(error, () => send(fields, form)))
    .finally(() => {
      pending -= 1;
      table.ariaBusy = pending > 0;
    });
}

function refresh() {
  if (!pending && !document.hidden) send();
}

table.addEventListener("submit", (event) => {
  event.preventDefault();
  send(fieldsOf(event), event.target);
});
document.addEventListener("behind", refresh);
document.addEventListener("visibilitychange", refresh);
addEventListener("pageshow", ({ persisted }) => persisted && refresh());
setInterval(() => timeIsUp() && refresh(), 500);
