// The big screen: fits the game to a television, which nobody can scroll, and floats reactions.

import { cue } from "./cues.js";

const SMALLEST_ZOOM = 0.3;
const ZOOM_STEP = 0.94;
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

let lastReaction = Math.max(0, ...reactions().map(serialOf));
let ballots = countBallots();

function fit() {
  for (let zoom = 1; zoom > SMALLEST_ZOOM; zoom *= ZOOM_STEP) {
    style.setProperty("--zoom", zoom);
    if (table.offsetTop + table.offsetHeight <= innerHeight + 1) break;
  }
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
  fit();
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  for (const reaction of reactions().filter((one) => serialOf(one) > lastReaction)) {
    lastReaction = serialOf(reaction);
    if (!isStill && floating.childElementCount < MAX_FLOATING) float(reaction);
  }
  if (countBallots() > ballots) cue("tick");
  ballots = countBallots();
});

addEventListener("resize", fit);
table.addEventListener("toggle", fit, { capture: true });
addEventListener("click", () => soundHint.remove(), { once: true });
soundHint.hidden = navigator.userActivation?.hasBeenActive ?? false;
fit();
