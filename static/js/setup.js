// Keeps each setup row's summary true to what is ticked inside it.

import "./stepper.js";
import { restoreDraft } from "./draft.js";

const USUAL_IMPOSTERS = 3;

export function showSettings() {
  const form = document.querySelector("[data-setup]");
  if (!form) return;
  restoreDraft(form);
  const { language, imposters, players } = form.elements;
  const count = Number(players?.value ?? form.dataset.players);

  for (const packs of form.querySelectorAll("[data-language]")) {
    packs.hidden = packs.dataset.language !== language.value;
  }
  for (const name of form.querySelectorAll("[data-place]"))
    name.hidden = name.dataset.place > count;
  // A room's host may choose before everyone has arrived, so the usual counts are always offered.
  const most = Math.max(count - 1, players ? 1 : USUAL_IMPOSTERS);
  for (const choice of imposters) {
    choice.closest("label").hidden = choice.value > most && !choice.checked;
  }
  for (const value of form.querySelectorAll("[data-shows]:not([data-shows=''])")) {
    const labels = value.dataset.shows.split(" ").flatMap((name) => labelsOf(form, name));
    value.textContent = labels.join(", ") || value.dataset.otherwise;
  }
  // The server lists, for each choice of imposters, the head counts at which one miss is fatal.
  const risky = JSON.parse(form.dataset.setup)[imposters.value] ?? [];
  form.querySelector("[data-one-miss]").hidden = !risky.includes(count);
}

function labelsOf(form, name) {
  return [...form.querySelectorAll(`[name="${name}"]:is(:checked, [type=number])`)]
    .filter((input) => !input.closest("[hidden]"))
    .map(
      (input) => input.dataset.label ?? input.closest("label")?.textContent.trim() ?? input.value,
    );
}

/** Or the Kids preset would turn into a Random mix when the words' language changes. */
function carryPacksOver({ form, value: language }) {
  const packs = [...form.querySelectorAll("[name=packs]")];
  const wanted = packs
    .filter((pack) => pack.checked && !pack.closest("[hidden]"))
    .map((pack) => pack.value.replace(/^[^/]+/, language));
  for (const pack of packs) pack.checked ||= wanted.includes(pack.value);
}

document.addEventListener("input", ({ target }) => {
  if (target.matches("[data-setup] [name=language]")) carryPacksOver(target);
  // Once an option is changed by hand, the options are no longer that preset.
  if (target.matches("[data-setup] :is([type=radio], [type=checkbox])")) {
    for (const preset of target.form.elements.preset) preset.ariaPressed = false;
  }
  showSettings();
});
// A field that the browser refuses must be in sight.
document.addEventListener(
  "invalid",
  ({ target }) => target.closest("details")?.toggleAttribute("open", true),
  true,
);
// After Back, the browser puts the choices back without an input event.
addEventListener("pageshow", showSettings);
showSettings();
