// Keeps each setup row's summary, and the cautions, true to what is ticked.

import { autosave, restoreAutosaves } from "./autosave.js";
import { searchPacks } from "./pack_search.js";
import { pageOf, request } from "./requests.js";

const PREVIEW_AFTER_MS = 150;

let previewTimer;

// A choice is an input, or an option of a dropdown.
export const CHOICES = "input, option";
export const nameOf = (choice) => (choice.closest("select") ?? choice).name;
export const isChosen = (choice) => choice.checked ?? choice.selected;

export function showSettings() {
  const form = document.querySelector("[data-setup]");
  if (!form) return;
  restoreAutosaves();
  if (form.dataset.restored) resume(form);
  suggestHint(form);
  const { language, imposters, players } = form.elements;
  const count = Number(players?.value);

  for (const group of form.querySelectorAll("[data-language]")) {
    group.hidden = group.dataset.language !== language.value;
    group.disabled = group.hidden;
    // A new language begins with the browser's region.
    if (!group.hidden && !group.querySelector(":checked")) {
      for (const region of group.querySelectorAll("[data-usual]")) region.checked = true;
    }
  }
  for (const name of form.querySelectorAll("[data-place]"))
    name.hidden = name.dataset.place > count;
  // Safari shows a hidden option, so it is disabled too.
  for (const option of imposters.options) {
    option.hidden = option.value >= Math.max(count, 2) && !option.selected;
    option.disabled = option.hidden;
  }
  for (const value of form.querySelectorAll("[data-shows]")) value.textContent = summaryOf(value);
}

/** Some modes and clue styles, chosen together, switch the hint on. Leaving them switches it off. */
function suggestHint(form, isChoice) {
  const { mode, clues, hint, hint_is_suggested: field } = form.elements;
  if (!field) return;
  const isSuggested = field.dataset.choices.split(" ").includes(`${mode.value}/${clues?.value}`);
  if (isChoice && field.value !== `${isSuggested}`) hint.checked = isSuggested;
  field.value = isSuggested;
}

/** The row's main value, then whatever else in it differs from the default. */
function summaryOf(value) {
  const { shows, otherwise } = value.dataset;
  const { deals, ignores = "" } =
    value.closest("form").querySelector("[name=mode]:checked")?.dataset ?? {};
  const ignored = deals === "questions" ? "words" : "questions";
  const inputs = [...value.closest("details").querySelectorAll(CHOICES)].filter(
    (input) =>
      !input.closest(`[hidden], [data-for=${ignored}]`) && !ignores.split(" ").includes(input.name),
  );
  const isMain = (input) => nameOf(input) && shows.split(" ").includes(nameOf(input));
  const main = inputs.filter(isMain).map(labelOf).filter(Boolean).join(", ");
  const others = inputs
    .filter((input) => !isMain(input))
    .map((input) => input.dataset[isChosen(input) ? "on" : "off"]);
  return [main || otherwise, ...others].filter(Boolean).join(", ");
}

function labelOf(input) {
  if (input.matches("option")) return input.selected && input.text;
  if (!input.matches("[type=radio], [type=checkbox]")) return input.value.trim();
  return input.checked && (input.dataset.label ?? input.closest("label").textContent.trim());
}

/** After a switch of language the words follow, unless that would lose a chosen pack. */
function resume(form) {
  const { language } = form.elements;
  const [before, now] = [form.dataset.restored, document.documentElement.lang];
  form.dataset.restored = "";
  if (language.value === before && counterparts(form, before, now).every(Boolean)) {
    for (const pack of counterparts(form, before, now)) pack.checked = true;
    language.value = now;
    autosave(form);
  }
  askForPreview(form);
}

/** For each pack that is ticked in one language, the same pack in another, if it has one. */
function counterparts(form, from, to) {
  const packs = [...form.querySelectorAll("[name$=packs]")];
  return packs
    .filter(({ checked, value }) => checked && value.startsWith(`${from}/`))
    .map(({ value }) => packs.find((pack) => pack.value === value.replace(from, to)));
}

function askForPreview(form) {
  // The setup page without signal works out its own cautions.
  if (!form.elements.told) return;
  clearTimeout(previewTimer);
  // With no answer, the server still gives its cautions when the form is sent.
  previewTimer = setTimeout(() => preview(form).catch(() => {}), PREVIEW_AFTER_MS);
}

/** Only the server knows the rules: which preset these choices are, and which will do nothing. */
async function preview(form) {
  const asked = previewTimer;
  const fields = new URLSearchParams([...new FormData(form), ["preview", ""]]);
  const page = await pageOf(await request(form.getAttribute("action"), fields));
  const fresh = page.querySelector("[data-setup]");
  if (asked !== previewTimer || !fresh) return;
  for (const place of form.querySelectorAll("[data-cautions]")) {
    const { innerHTML } = page.getElementById(place.id);
    if (place.innerHTML !== innerHTML) place.innerHTML = innerHTML;
  }
  for (const preset of form.elements.preset) {
    preset.setAttribute(
      "aria-pressed",
      page.getElementById(preset.id).getAttribute("aria-pressed"),
    );
  }
  form.elements.told.value = fresh.elements.told.value;
}

document.addEventListener("input", ({ target }) => {
  if (target.matches("[data-pack-search]")) return searchPacks(target);
  const form = target.closest("[data-setup]");
  if (!form) return;
  if (target.name === "language") {
    // Or the Kids preset would turn into a Random mix.
    const before = form.querySelector("[data-language]:not([hidden])")?.dataset.language;
    for (const pack of counterparts(form, before, target.value)) if (pack) pack.checked = true;
  }
  for (const [name, value] of Object.entries(JSON.parse(target.dataset.sets ?? "{}"))) {
    form.elements[name][typeof value === "string" ? "value" : "checked"] = value;
  }
  suggestHint(form, true);
  if (target.type !== "text") askForPreview(form);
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
