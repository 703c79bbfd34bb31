// Keeps what is typed or ticked in a `data-autosave` form until it is sent: through a reload, a
// discarded tab and a switch of language. A tab has one copy for each address and name.
//
// A copy returns only to a form with the same id, so a form that belongs to one turn or to one
// holder of the phone says so in its id. A field's copy is dropped if its saved value has changed.
//
// A page outside a game sets `has_autosave` to load this. Name a form if its page has several; one
// named "setup" is forgotten when any form is posted, since that may start or change a game.
// Following a `data-discard` link drops the copy. `data-translated` keeps an edit whose saved value
// reads differently in another language, and a `when-refilled` notice says that one came back.

const FIELDS = "input:not([type=hidden], [type=password], [type=submit]), select, textarea";

// The forms that have been restored. One that the server sent back `data-unsaved` does not show
// its saved values, which are therefore noted here.
const restored = new WeakMap();

const forms = () => document.querySelectorAll("form[data-autosave]");
const folds = () => [...document.querySelectorAll("details[id]:not(.confirm)")];
const fieldsIn = (form) => [...form.elements].filter((field) => field.matches(FIELDS));
const isTicked = ({ type }) => type === "radio" || type === "checkbox";
const defaultOption = ({ options }) =>
  [...options].find((one) => one.defaultSelected) ?? options[0];
const ownerOf = (form) => `${form.getAttribute("id")} ${form.closest("[data-you]")?.dataset.you}`;

/** Of an address, only what says which game or list it is about: not its language. */
function keyOf(form) {
  const address = form.closest("dialog") ? form.getAttribute("action") : "";
  const { pathname, searchParams: query } = new URL(address, location.href);
  const path = pathname.replace(`/${document.documentElement.lang}/`, "/");
  const place = [path, query.get("game"), query.get("key")];
  // Tabs that stay open through an upgrade have their copies under these keys.
  return `imposter-draft ${place} ${form.dataset.autosave}`;
}

/** A list of values for each name: as they are now, or as the page came with them. */
function valuesOf(form, checked = "checked", value = "value") {
  const values = {};
  for (const field of fieldsIn(form)) {
    values[field.name] ??= [];
    if (!isTicked(field)) values[field.name].push(field[value] ?? defaultOption(field)?.value);
    else if (field[checked]) values[field.name].push(field.value);
  }
  return values;
}

const defaultsOf = (form) => valuesOf(form, "defaultChecked", "defaultValue");

function read(form) {
  try {
    const copy = JSON.parse(sessionStorage.getItem(keyOf(form)));
    return copy.owner === ownerOf(form) ? copy : {};
  } catch {
    return {};
  }
}

/** Typing does this by itself. Call it for a form that a script could not send. */
export function autosave(form, changes) {
  if (!restored.has(form) || !form.isConnected) return;
  const defaults = defaultsOf(form);
  const copy = {
    owner: ownerOf(form),
    language: document.documentElement.lang,
    saved: restored.get(form) ?? defaults,
    defaults,
    values: valuesOf(form),
    unfolded: folds().flatMap(({ open, id }) => (open ? id : [])),
    ...changes,
  };
  try {
    sessionStorage.setItem(keyOf(form), JSON.stringify(copy));
  } catch {
    // Storage is full or blocked: the form comes back as it was last saved.
  }
}

export const forgetAutosave = (form) => autosave(form, { values: {} });

/** Whatever was posted may have started or changed a game, and so outdated any setup. */
function forgetSent({ target }) {
  try {
    for (const key of Object.keys(sessionStorage))
      if (target.method === "post" && key.endsWith(" setup")) sessionStorage.removeItem(key);
  } catch {
    // Storage is blocked, so it holds none.
  }
  forgetAutosave(target);
}

/**
 * A form that gets its copy back has `data-restored`: the language that it was filled in in.
 * If that changed any field, it has `data-refilled` too.
 */
function restore(form) {
  const [copy, defaults, current] = [read(form), defaultsOf(form), valuesOf(form)];
  restored.set(form, "unsaved" in form.dataset ? (copy.saved ?? defaults) : null);
  const isTranslated =
    "translated" in form.dataset && copy.language !== document.documentElement.lang;
  for (const field of fieldsIn(form)) {
    const kept = copy.values?.[field.name];
    const isDefault = (values) => `${values[field.name]}` === `${defaults[field.name]}`;
    // On a slow network the player may have typed before this script came.
    if (!kept || isDefault(copy.values) || !isDefault(current)) continue;
    // Another language starts with other words ticked, though nobody has saved them.
    // It also has other names for players who typed none.
    const isSwitched = isTicked(field)
      ? copy.isSwitching
      : isTranslated && `${kept}` !== `${copy.saved[field.name]}`;
    if (!isSwitched && ![copy.saved, copy.defaults].some(isDefault)) continue;
    if (isTicked(field)) field.checked = kept.includes(field.value);
    else [field.value] = kept;
    form.dataset.refilled = "";
  }
  if (copy.isSwitching || "refilled" in form.dataset) {
    for (const fold of folds()) fold.open ||= copy.unfolded.includes(fold.id);
    Object.assign(form.dataset, { restored: copy.language, unsaved: "" });
  }
  autosave(form);
}

/** Call it when a script has put a form in the page, or has filled one in and shown it. */
export function restoreAutosaves() {
  for (const form of forms()) if (!restored.has(form) && !form.closest("[hidden]")) restore(form);
}

// On the window, so that it comes after the page's own answer to the input.
addEventListener("input", ({ target }) => autosave(target.form));
addEventListener("submit", forgetSent, true);
addEventListener(
  "click",
  ({ target }) => {
    forgetAutosave(target.closest("[data-discard]")?.closest("form"));
    if (!target.closest(".languages a")) return;
    for (const form of forms()) autosave(form, { isSwitching: true });
  },
  true,
);
restoreAutosaves();
