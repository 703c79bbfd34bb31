// The stepper has a crowd of faces, and offers computers to one or two.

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
  // A link names the choices of Quick Play that it carries on with.
  for (const link of document.querySelectorAll("[data-takes]")) {
    const query = new URLSearchParams(link.search);
    for (const name of link.dataset.takes.split(" ")) {
      const value = players.form[name]?.value;
      if (value) query.set(name, value);
      else query.delete(name);
    }
    link.search = query;
  }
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
players?.form.addEventListener("input", showCount);
addEventListener("pageshow", showCount);

// The home page has no script of its own to do this. A first visit loads nothing.
const offlineReady = navigator.serviceWorker && document.querySelector("#offline-ready");
if (offlineReady && ("hasPlayed" in offlineReady.dataset || navigator.serviceWorker.controller)) {
  import("./offline/pages/home.js");
}
