// Hold to see your word. The face is in the page only while it is shown.

import { cardHasLapsed } from "./clock.js";
import { markTaken, request, tellOfFailure, toast } from "./requests.js";

// The last face fetched, so that a second look is instant and needs no signal. A card's id names
// its deal and its holder, and outlasts its element, which each phase draws anew.
let fetched = {};
// The card that is being held or was tapped open.
let wanted = null;
let hasFailed = false;

const idOf = (card) => card.getAttribute("id");
const currentStep = () => document.querySelector("[data-turn]").dataset.turn;

let readFace = fetchFace;

/** A game without signal has its cards in the phone. `read` is given the step on the screen. */
export function readCardsWith(read) {
  readFace = () => read(currentStep());
}

async function show(card) {
  wanted = card;
  const unmark = markTaken(card);
  const face = await readFace(card);
  unmark();
  // The finger may have lifted while the face was on its way.
  if (wanted !== card) return;
  if (face) draw(card, face);
  else hide();
}

export async function fetchFace(card) {
  if (cardHasLapsed()) return null;
  if (fetched.id === idOf(card)) return fetched.face;
  const step = currentStep();
  try {
    const response = await request(card.action, new URLSearchParams({ step }));
    if (response.ok) {
      fetched = { id: idOf(card), face: await response.text() };
      if (hasFailed) toast();
      hasFailed = false;
      return fetched.face;
    }
    // In a room, somebody else's tap can move the game on between the press and the answer.
    if (card.isConnected && step !== currentStep()) return await fetchFace(card);
    // The cookie or the game is gone: the server's own page says which, and what to do.
    if (response.status !== 409) return location.reload();
    toast(await response.text());
    document.dispatchEvent(new Event("behind"));
  } catch (error) {
    tellOfFailure(error);
    hasFailed = true;
  }
  return null;
}

function draw(card, face) {
  card.querySelector("[data-front]").innerHTML = face;
  card.querySelector("[data-toggle]").setAttribute("aria-pressed", Boolean(face));
}

function hide() {
  if (wanted) draw(wanted, "");
  wanted = null;
}

let isHeld = false;

function release() {
  if (isHeld) hide();
  isHeld = false;
}

document.addEventListener("pointerdown", ({ target, button }) => {
  if (button !== 0 || !target.closest("[data-hold]")) return;
  isHeld = true;
  show(target.closest("[data-card]"));
});
document.addEventListener("pointerup", release);
document.addEventListener("pointercancel", release);
document.addEventListener("contextmenu", (event) => {
  if (event.target.closest("[data-card]")) event.preventDefault();
});

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-hold], [data-toggle]");
  if (!button) return hide();
  event.preventDefault();
  // A click that no pointer made comes from a keyboard or a screen reader, which cannot hold.
  if (button.matches("[data-hold]") && event.detail > 0) return;
  const card = button.closest("[data-card]");
  return wanted === card ? hide() : show(card);
});
document.addEventListener("focusout", ({ relatedTarget }) => {
  if (relatedTarget && !isHeld && !relatedTarget.closest("[data-card]")) hide();
});
document.addEventListener("keydown", ({ key }) => key === "Escape" && hide());

addEventListener("blur", hide);
addEventListener("pagehide", hide);
document.addEventListener("visibilitychange", () => {
  hide();
  // Another tab may pass a shared phone on meanwhile.
  if (!document.querySelector("[data-room]")) fetched = {};
});
document.addEventListener("revision", () => {
  if (fetched.id && !document.getElementById(fetched.id)) fetched = {};
});
setInterval(() => cardHasLapsed() && hide(), 250);
