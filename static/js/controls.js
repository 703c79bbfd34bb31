// The controls that any page may have: dialogs, confirmations, buttons that wait, and the player
// stepper. They are one file because the first page has room for only two scripts.

const FOCUSABLE = "a[href], button, input, select, textarea, summary, [tabindex='0']";
const [WAITING_AFTER_MS, WAITING_UNTIL_MS] = [300, 15000];

document.addEventListener("click", (event) => {
  const { target } = event;
  for (const open of document.querySelectorAll(".confirm[open]")) {
    if (!open.contains(target) || target.closest("[data-fold]")) open.open = false;
  }
  target.closest("[data-fold]")?.closest("details").querySelector("summary").focus();

  document.getElementById(target.closest("[data-opens]")?.dataset.opens)?.showModal();
  target.closest("[data-closes]")?.closest("dialog").close();
  if (target.matches("#rules-sheet, #menu") && isOutside(event)) target.close();
});

function isOutside({ target, clientX: x, clientY: y }) {
  const { left, right, top, bottom } = target.getBoundingClientRect();
  return x < left || x > right || y < top || y > bottom;
}

// Even from a modal dialog, Tab would go on to the browser's own controls.
document.addEventListener("keydown", (event) => {
  const dialog = document.querySelector("dialog[open]");
  if (event.key !== "Tab" || !dialog) return;
  const stops = [...dialog.querySelectorAll(FOCUSABLE)].filter(isReachable);
  if (event.shiftKey) stops.reverse();
  if (document.activeElement === stops.at(-1) || !dialog.contains(document.activeElement)) {
    event.preventDefault();
    stops[0].focus();
  }
});

function isReachable(element) {
  const isFolded = element.matches(
    "details:not([open]) > :not(summary), details:not([open]) > :not(summary) *",
  );
  return !element.disabled && !isFolded && element.getClientRects().length > 0;
}

// A form that loads a page shows that it was taken, as an installed site has no progress bar.
addEventListener("submit", ({ defaultPrevented, submitter, target }) => {
  if (defaultPrevented || !submitter || target.getAttribute("method") !== "post") return;
  const timer = setTimeout(() => submitter.toggleAttribute("data-waiting", true), WAITING_AFTER_MS);
  const unmark = () => {
    clearTimeout(timer);
    submitter.removeAttribute("data-waiting");
  };
  addEventListener("pagehide", unmark, { once: true });
  setTimeout(unmark, WAITING_UNTIL_MS);
});

// The pinned bar may cover the foot of the first screen.
document.querySelector(".field-error")?.scrollIntoView({ block: "center" });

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
