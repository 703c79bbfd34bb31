// The big screen: turns the pages of long lists, and floats reactions.

import "./music.js";
import { cue } from "./cues.js";
import { showPages } from "./pages.js";

const MAX_FLOATING = 24;

const table = document.querySelector("#table");
const floating = document.querySelector("#floating");
const soundHint = document.querySelector("#sound-hint");

const reactions = () => [...table.querySelectorAll("#chat .reaction")];
const serialOf = (line) => Number(line.id.replace("line-", ""));
const countBallots = () => table.querySelectorAll("#ballot-box i").length;

let lastReaction = Math.max(0, ...reactions().map(serialOf));
let ballots = countBallots();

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
  showPages();
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  for (const reaction of reactions().filter((one) => serialOf(one) > lastReaction)) {
    lastReaction = serialOf(reaction);
    if (!isStill && floating.childElementCount < MAX_FLOATING) float(reaction);
  }
  if (countBallots() > ballots) cue("tick");
  ballots = countBallots();
});

addEventListener("resize", showPages);
table.addEventListener("toggle", showPages, { capture: true });
addEventListener("click", () => soundHint.remove(), { once: true });
soundHint.hidden = navigator.userActivation?.hasBeenActive ?? false;
showPages();
