// Keeps what is typed or ticked in a `data-draft` form until it is sent: through a reload, a
// discarded tab and a switch of language. A tab has one draft for each address and `data-draft`.
//
// A draft returns only to a form with the same id, so a form that belongs to one turn or to one
// holder of the phone says so in its id. A field's draft is dropped if its saved value has changed.

const FIELDS = "input:not([type=hidden], [type=password], [type=submit]), select, textarea";

// The forms that have been restored. One that the server sent back `data-unsaved` does not show
// its saved values, which are therefore noted here.
const restored = new WeakMap();

const forms = () => document.querySelectorAll("form[data-draft]");
const folds = () => [...document.querySelectorAll("details[id]:not(.confirm)")];
const fieldsIn = (form) => [...form.elements].filter((field) => field.matches(FIELDS));
const isTicked = ({ type }) => type === "radio" || type === "checkbox";
const ownerOf = (form) => `${form.getAttribute("id")} ${form.closest("[data-you]")?.dataset.you}`;

/** Of an address, only what says which game or list it is about: not its language. */
function keyOf(form) {
  const address = form.closest("dialog") ? form.getAttribute("action") : "";
  const { pathname, searchParams: query } = new URL(address, location.href);
  const path = pathname.replace(`/${document.documentElement.lang}/`, "/");
  const place = [path, query.get("game"), query.get("key")];
  return `imposter-draft ${place} ${form.dataset.draft}`;
}

/** A list of values for each name: as they are now, or as the page came with them. */
function valuesOf(form, checked = "checked", value = "value") {
  const values = {};
  for (const field of fieldsIn(form)) {
    values[field.name] ??= [];
    if (!isTicked(field)) values[field.name].push(field[value]);
    else if (field[checked]) values[field.name].push(field.value);
  }
  return values;
}

const defaultsOf = (form) => valuesOf(form, "defaultChecked", "defaultValue");

function read(form) {
  try {
    const draft = JSON.parse(sessionStorage.getItem(keyOf(form)));
    return draft.owner === ownerOf(form) ? draft : {};
  } catch {
    return {};
  }
}

/** Typing does this by itself. Call it for a form that a script could not send. */
export function keepDraft(form, changes) {
  if (!restored.has(form) || !form.isConnected) return;
  const defaults = defaultsOf(form);
  const draft = {
    owner: ownerOf(form),
    language: document.documentElement.lang,
    saved: restored.get(form) ?? defaults,
    defaults,
    values: valuesOf(form),
    unfolded: folds().flatMap(({ open, id }) => (open ? id : [])),
    ...changes,
  };
  try {
    sessionStorage.setItem(keyOf(form), JSON.stringify(draft));
  } catch {
    // Storage is full or blocked: the form comes back as it was last saved.
  }
}

export const forgetDraft = (form) => keepDraft(form, { values: {} });

/** Whatever was posted may have started or changed a game, and so outdated any setup. */
function forgetSent({ target }) {
  try {
    for (const key of Object.keys(sessionStorage))
      if (target.method === "post" && key.endsWith(" setup")) sessionStorage.removeItem(key);
  } catch {
    // Storage is blocked, so it holds none.
  }
  forgetDraft(target);
}

/**
 * A form that gets a draft back has `data-restored`: the language that it was filled in in.
 * If that changed any field, it has `data-refilled` too.
 */
function restore(form) {
  const [draft, defaults, current] = [read(form), defaultsOf(form), valuesOf(form)];
  restored.set(form, "unsaved" in form.dataset ? (draft.saved ?? defaults) : null);
  const isTranslated =
    "translated" in form.dataset && draft.language !== document.documentElement.lang;
  for (const field of fieldsIn(form)) {
    const kept = draft.values?.[field.name];
    const isDefault = (values) => `${values[field.name]}` === `${defaults[field.name]}`;
    // On a slow line the player may have typed before this script came.
    if (!kept || isDefault(draft.values) || !isDefault(current)) continue;
    // Another language starts with other words ticked, though nobody has saved them.
    // It also has other names for players who typed none.
    const isSwitched = isTicked(field)
      ? draft.isSwitching
      : isTranslated && `${kept}` !== `${draft.saved[field.name]}`;
    if (!isSwitched && ![draft.saved, draft.defaults].some(isDefault)) continue;
    if (isTicked(field)) field.checked = kept.includes(field.value);
    else [field.value] = kept;
    form.dataset.refilled = "";
  }
  if (draft.isSwitching || "refilled" in form.dataset) {
    for (const fold of folds()) fold.open ||= draft.unfolded.includes(fold.id);
    Object.assign(form.dataset, { restored: draft.language, unsaved: "" });
  }
  keepDraft(form);
}

/** Call it when a script has put a form in the page, or has filled one in and shown it. */
export function restoreDrafts() {
  for (const form of forms()) if (!restored.has(form) && !form.closest("[hidden]")) restore(form);
}

// On the window, so that it comes after the page's own answer to the input.
addEventListener("input", ({ target }) => keepDraft(target.form));
addEventListener("submit", forgetSent, true);
addEventListener(
  "click",
  ({ target }) => {
    forgetDraft(target.closest("[data-discard]")?.closest("form"));
    if (!target.closest(".languages a")) return;
    for (const form of forms()) keepDraft(form, { isSwitching: true });
  },
  true,
);
restoreDrafts();
