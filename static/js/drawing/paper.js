// The shared picture: each stroke draws itself, a player's strokes light up, and a result replays.

import { pointsIn, smoothPath } from "./curves.js";
import { showPen } from "./pen.js";

const [SHORTEST_MS, LONGEST_MS, REPLAY_WITHIN_MS] = [350, 1600, 9000];
const TOUR_MS = 2200;

const table = document.querySelector("#table");
const find = (selector) => table.querySelector(selector);
const all = (selector) => [...table.querySelectorAll(selector)];
const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

// The strokes that this page has shown, and the one that its own player drew.
let seen;
let own;
// The turn on show, and the ids of the players whom a tap chose and whom the mouse is over.
let turn;
let chosen;
let hovered;

function drawItself(path, delay = 0, longest = LONGEST_MS) {
  const length = path.getTotalLength() + 1;
  const duration = Math.min(longest, SHORTEST_MS + length / 2);
  const dashes = { strokeDasharray: `${length}px ${length + 50}px` };
  const frames = [
    { ...dashes, strokeDashoffset: `${length}px`, visibility: "hidden" },
    { ...dashes, strokeDashoffset: "0px", visibility: "visible" },
  ];
  path.animate(frames, { delay, duration, easing: "ease-in-out", fill: "backwards" });
  return delay + duration;
}

/** With reduced motion it happens only when asked for, and each stroke simply appears. */
function replay() {
  for (const running of find("#paper")?.getAnimations({ subtree: true }) ?? []) running.cancel();
  const paths = all("[data-by] path");
  const each = Math.min(LONGEST_MS / 2, REPLAY_WITHIN_MS / paths.length);
  let delay = 0;
  for (const path of paths)
    delay = isStill() ? drawItself(path, delay, 0) + each : drawItself(path, delay, each);
  for (const mark of all("#paper use")) {
    mark.animate({ opacity: [0, 1] }, { delay, duration: isStill() ? 0 : 500, fill: "backwards" });
  }
}

// A result's replay waits until it is scrolled to, and until the reveal has let it appear.
const watcher = new IntersectionObserver(
  async ([{ isIntersecting, target }]) => {
    if (!isIntersecting) return;
    watcher.disconnect();
    await Promise.allSettled(target.parentNode.getAnimations().map(({ finished }) => finished));
    replay();
  },
  { threshold: 0.6 },
);

function light() {
  const [player, wiped] = [hovered ?? chosen, find("[open] #wiped")?.value];
  const strokes = all("[data-by]");
  const lit = strokes.filter(({ id, dataset }) =>
    wiped ? id === `stroke${wiped}` : dataset.by === player,
  );
  for (const stroke of strokes) stroke.classList.toggle("is-lit", lit.includes(stroke));
  for (const pen of all(".pens button")) pen.setAttribute("aria-pressed", pen.value === chosen);
  const by = lit[0]?.dataset.by;
  const name =
    find(`.pens [value="${by}"]`)?.getAttribute("aria-label") ??
    find(`#player-${by} .row-name`)?.textContent;
  const note = showPen();
  find("#paper-note")?.replaceChildren(name ?? note);
}

function show() {
  const { dataset } = find("[data-phase]");
  const isNewTurn = turn !== dataset.turn;
  // On a shared phone, what was lit would tell the next voter the last one's suspect.
  if (isNewTurn) [turn, chosen, hovered] = [dataset.turn];
  // A player may have scrolled down to their card or the chat by the time that they are to draw.
  if (isNewTurn && find("#points") && !find("[name=text]:focus")?.value) scrollTo(0, 0);
  const keyOf = ({ parentNode }) => `${dataset.deal} ${parentNode.id}`;
  const paths = all("[data-by] path");
  let delay = 0;
  for (const path of paths.filter((one) => !one.dataset.points)) {
    path.dataset.points = path.getAttribute("d").slice(1, -2);
    path.setAttribute("d", smoothPath(pointsIn(path.dataset.points)));
    const isNew = seen && !seen.includes(keyOf(path)) && path.dataset.points !== own;
    if (isNew && !isStill()) delay = drawItself(path, Math.min(delay, LONGEST_MS));
  }
  seen = paths.map(keyOf);
  if (isNewTurn && find("#replay") && !isStill()) watcher.observe(find("#paper"));
  light();
}

const playerAt = (target) =>
  target.closest(".pens button")?.value ?? target.closest("#roster .row")?.dataset.player;

table.addEventListener("click", ({ target }) => {
  if (target.closest("#replay")) replay();
  const player = playerAt(target) ?? target.closest("[data-by]")?.dataset.by;
  const isAgain = player === chosen && !target.matches(".vote");
  chosen = isAgain || (find("#points") && target.closest("#paper")) ? undefined : player;
  light();
});
table.addEventListener("pointerover", ({ target, pointerType }) => {
  hovered = pointerType === "mouse" ? playerAt(target) : undefined;
  light();
});
table.addEventListener("focusin", ({ target }) => {
  if (!target.matches(".vote")) return;
  chosen = playerAt(target);
  light();
});
table.addEventListener("input", ({ target }) => {
  if (target.id === "points") [own, chosen] = [target.value];
  light();
});
table.addEventListener("toggle", light, true);
document.addEventListener("revision", show);
show();

// Nobody can touch a big screen, so while the table talks and votes it lights each player in turn.
if ("screen" in table.dataset) {
  setInterval(() => {
    const players = all(":is([data-phase=discussion], [data-phase=voting]) .pens button");
    chosen = players[players.findIndex(({ value }) => value === chosen) + 1]?.value;
    light();
  }, TOUR_MS);
}
