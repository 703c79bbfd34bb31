// Drawing your stroke. Its points live in the form, which sends them and outlasts a reload.

import { pointsIn, simplified, smoothPath } from "./curves.js";

const SIDE = 1000;
const table = document.querySelector("#table");
const find = (selector) => table.querySelector(selector);

// The stroke under the finger, and the field that it is for.
let live;

// Besides a long press's menu: Chrome takes a quick stroke for a fling, and drops the next tap.
const keepFromBrowser = (event) => live && event.preventDefault();

/** Shows the form's stroke, and returns what the paper should say to whoever draws. */
export function showPen() {
  const field = find("#points");
  if (live?.field !== field) live = undefined;
  if (!field || live) return "";
  find("#paper").addEventListener("touchmove", keepFromBrowser);
  find(".wet").setAttribute("d", field.value && smoothPath(pointsIn(field.value)));
  for (const button of field.form.querySelectorAll("button")) button.disabled = !field.value;
  return field.dataset[field.value ? "after" : "before"];
}

function setPoints(field, value) {
  field.value = value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

function extend(event) {
  const { left, top, width, height } = find("#paper svg").getBoundingClientRect();
  const onPaper = (share) => Math.round(SIDE * Math.max(0, Math.min(1, share)));
  // Only HTTPS gives the points between two frames.
  for (const { clientX, clientY } of [...(event.getCoalescedEvents?.() ?? []), event]) {
    live.points.push([onPaper((clientX - left) / width), onPaper((clientY - top) / height)]);
  }
  find(".wet").setAttribute("d", `M${live.points.join(" ")}h0`);
}

function lift({ pointerId }) {
  if (pointerId !== live?.pointerId) return;
  const { field, points } = live;
  live = undefined;
  setPoints(field, simplified(points, field.dataset.most).join(" "));
}

table.addEventListener("pointerdown", (event) => {
  const [field, paper] = [find("#points"), event.target.closest("#paper")];
  if (!field || !paper || live || event.button) return;
  event.preventDefault();
  // A second touch neither adds to the stroke nor loses it.
  if (field.value) return find("#paper-note").animate({ opacity: [1, 0.2, 1, 0.2, 1] }, 700);
  paper.setPointerCapture(event.pointerId);
  live = { field, pointerId: event.pointerId, points: [] };
  setPoints(field, "");
  extend(event);
});
table.addEventListener("pointermove", (event) => {
  if (event.pointerId === live?.pointerId) extend(event);
});
addEventListener("pointerup", lift);
addEventListener("pointercancel", lift);
table.addEventListener("contextmenu", keepFromBrowser);
table.addEventListener("click", ({ target }) => {
  if (target.closest("#redo")) setPoints(find("#points"), "");
});
// Sending a form forgets its autosave, but a stroke is kept for as long as its turn lasts.
table.addEventListener("submit", ({ target }) => {
  const { points } = target.elements;
  if (points) setPoints(points, points.value);
});
