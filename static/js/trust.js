// Crossing off those you trust. In a room the crosses last for one deal, in this tab; on a shared
// phone, until it changes hands.

import { guardTaps } from "./taps.js";

const KEY = "imposter-trusted";
const table = document.querySelector("#table");
const { room, you } = table.dataset;

let notes = { ids: [] };
// The moment of the game at which crossing off was switched on. It ends with that moment.
let since;

const find = (selector) => table.querySelector(selector);
const moment = () => `${find("[data-phase]").id} ${Boolean(find("[data-has-turn]"))}`;

export function showTrust() {
  const { deal, turn } = find("[data-phase]").dataset;
  const bar = find("#trust");
  const scope = room ? `${room} ${you} ${deal}` : bar && turn;
  if (notes.scope !== scope) notes = { scope, ids: [] };
  if (!bar || since !== moment()) since = undefined;
  table.classList.toggle("is-crossing", Boolean(since));
  for (const button of bar ? table.querySelectorAll(".trust") : []) {
    const row = button.parentNode;
    const isTrusted = notes.ids.includes(row.id);
    const name = row.querySelector("bdi").textContent;
    button.setAttribute("aria-label", bar.dataset.label.split("{}").join(name));
    button.setAttribute("aria-pressed", isTrusted);
    row.querySelector(".vote")?.setAttribute("aria-description", isTrusted ? bar.dataset.note : "");
  }
}

function toggle({ id }) {
  notes.ids = notes.ids.includes(id) ? notes.ids.filter((one) => one !== id) : [...notes.ids, id];
  showTrust();
  try {
    if (room) sessionStorage.setItem(KEY, JSON.stringify(notes));
  } catch {
    // Storage is blocked: the crosses last for this page.
  }
}

table.addEventListener("click", ({ target }) => {
  if (target.matches(".trust")) return toggle(target.parentNode);
  if (!target.closest("#start-crossing, #stop-crossing")) return;
  find("#menu").close();
  const settleTaps = guardTaps(table);
  since = target.closest("#start-crossing") ? moment() : undefined;
  showTrust();
  settleTaps();
  document
    .querySelector(since ? ".row:not(.is-you) .trust" : "#to-menu")
    .focus({ preventScroll: true });
});

try {
  if (room) notes = JSON.parse(sessionStorage.getItem(KEY)) ?? notes;
} catch {
  // Storage is blocked: start with no crosses.
}
