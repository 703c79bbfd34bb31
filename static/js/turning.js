// Turns over, one by one, the clues that everybody gave together.

import { cue } from "./cues.js";
import { table } from "./table.js";

const FIRST_AFTER_MS = 600;
const EACH_MS = 900;
const ALL_WITHIN_MS = 12000;
const FACE_DOWN = { color: "transparent", background: "var(--face-down)" };
const TURN = [
  { ...FACE_DOWN, scale: "1 1" },
  { ...FACE_DOWN, scale: "1 0", offset: 0.3 },
  { scale: "1.2 1.2", offset: 0.7 },
  { scale: "1 1" },
];

/** Only as it happens: a page that is opened later shows them at once. */
export function followTurning() {
  const wereHidden = table.querySelector("[data-face-down]");
  return () => {
    if (!wereHidden || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const clues = [...table.querySelectorAll("[data-turns]")];
    const gap = Math.min(EACH_MS, ALL_WITHIN_MS / clues.length);
    for (const [place, clue] of clues.entries()) {
      const timing = { delay: FIRST_AFTER_MS + place * gap, duration: 450, fill: "backwards" };
      // A room's phones would tick out of time with each other.
      clue.animate(TURN, timing).onfinish = () => table.dataset.you || cue("tick");
    }
  };
}
