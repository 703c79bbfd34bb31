// The player stepper, with its crowd of faces and its offer of computers to one or two.

const players = document.querySelector(".stepper input");
const steps = document.querySelectorAll("[data-step]");
const crowd = document.querySelectorAll("[data-crowd] > *");
const offers = document.querySelectorAll("[data-offer]");

const countAfter = (step) =>
  Math.min(players.max, Math.max(players.min, Math.round(players.value) + Number(step)));

function showCount() {
  if (!players) return;
  for (const [place, face] of crowd.entries()) face.hidden = place >= countAfter(0);
  for (const offer of offers) offer.hidden = Number(offer.dataset.offer) !== Number(players.value);
  for (const button of steps) {
    // Not `disabled`, which would drop a keyboard's focus on reaching a limit.
    button.ariaDisabled = countAfter(button.dataset.step) === Number(players.value);
  }
}

for (const button of steps) {
  button.addEventListener("click", () => {
    players.value = countAfter(button.dataset.step);
    players.dispatchEvent(new Event("input", { bubbles: true }));
  });
}
players?.addEventListener("input", showCount);
addEventListener("pageshow", showCount);

// The home page has no script of its own to do this. A first visit has no worker, and loads nothing.
if (navigator.serviceWorker?.controller && document.querySelector("#offline-ready")) {
  import("./offline/pages/home.js");
}
