// The big screen: fits the game to a television, which nobody can scroll, and floats reactions.

import { cue } from "./cues.js";

const SMALLEST_ZOOM = 0.3;
const ZOOM_STEP = 0.025;
const MAX_FLOATING = 24;

const table = document.querySelector("#table");
const floating = document.querySelector("#floating");
const soundHint = document.querySelector("#sound-hint");

// A rule of its own, since no element here has a style attribute.
const [sheet] = document.styleSheets;
const { style } = sheet.cssRules[sheet.insertRule(":root {}", sheet.cssRules.length)];

const reactions = () => [...table.querySelectorAll("#chat .reaction")];
const serialOf = (line) => Number(line.id.replace("line-", ""));
const countBallots = () => table.querySelectorAll("#ballot-box i").length;

let fitted = {};
let frame;
let lastReaction = Math.max(0, ...reactions().map(serialOf));
let ballots = countBallots();

function fitsAt(zoom) {
  style.setProperty("--zoom", zoom);
  return table.offsetTop + table.offsetHeight <= innerHeight + 1;
}

// Each try lays the page out, which is slow on a television. So a zoom stays while it fits its scene.
function fit() {
  const { id } = table.querySelector("[data-phase]");
  const scene = [id, table.querySelectorAll(".row").length].join();
  if (scene !== fitted.scene) fitted = { scene, zoom: 1 };
  if (fitsAt(fitted.zoom)) return;
  let [low, high] = [SMALLEST_ZOOM, fitted.zoom];
  while (high - low > ZOOM_STEP) {
    const middle = (low + high) / 2;
    if (fitsAt(middle)) low = middle;
    else high = middle;
  }
  fitted.zoom = low;
  style.setProperty("--zoom", low);
}

function fitBeforePainting() {
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(fit);
}

function refit() {
  fitted = {};
  fitBeforePainting();
}

function float(reaction) {
  const copy = reaction.cloneNode(true);
  copy.removeAttribute("id");
  floating.append(copy);
  const left = 5 + 75 * Math.random();
  const path = {
    translate: [`${left}vw 0`, `${left + 10 * Math.random() - 5}vw -85vh`],
    opacity: [1, 1, 1, 0],
  };
  copy.animate(path, { duration: 3500, easing: "ease-out" }).onfinish = () => copy.remove();
}

document.addEventListener("revision", () => {
  fitBeforePainting();
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  for (const reaction of reactions().filter((one) => serialOf(one) > lastReaction)) {
    lastReaction = serialOf(reaction);
    if (!isStill && floating.childElementCount < MAX_FLOATING) float(reaction);
  }
  if (countBallots() > ballots) cue("tick");
  ballots = countBallots();
});

addEventListener("resize", refit);
table.addEventListener("toggle", refit, { capture: true });
addEventListener("click", () => soundHint.remove(), { once: true });
soundHint.hidden = navigator.userActivation?.hasBeenActive ?? false;
fit();
