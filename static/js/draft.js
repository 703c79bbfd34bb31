// Keeps what is in a `data-draft` form during a trip that leads back to it, as a link with
// `?next=` does: to another language.

const KEY = "imposter-draft";
const INPUTS = "input:not([type=hidden]), select, textarea";

const forms = () => [...document.querySelectorAll("form[data-draft]")];
const isTicked = ({ type }) => type === "radio" || type === "checkbox";
const keyOf = (input) => (isTicked(input) ? `${input.name}=${input.value}` : input.name);

/** An address without its language. */
function placeOf(address) {
  const { pathname, search } = new URL(address, location.href);
  return pathname.replace(/^\/[a-z]{2}\//, "/") + search;
}

function contentsOf(form) {
  const inputs = [...form.querySelectorAll(INPUTS)];
  return {
    values: Object.fromEntries(inputs.map((i) => [keyOf(i), isTicked(i) ? i.checked : i.value])),
    unfolded: [...form.querySelectorAll("details[open]")].map(({ id }) => id),
  };
}

function keepDraft(link) {
  const draft = {
    place: placeOf(new URL(link.href).searchParams.get("next")),
    language: document.documentElement.lang,
    link: link.id,
    forms: forms().map(contentsOf),
  };
  try {
    sessionStorage.setItem(KEY, JSON.stringify(draft));
  } catch {
    // Storage is blocked: the form comes back as it was last saved.
  }
}

/** Returns the draft, if there is one, and forgets it. */
export function takeDraft() {
  try {
    const draft = JSON.parse(sessionStorage.getItem(KEY));
    sessionStorage.removeItem(KEY);
    return draft;
  } catch {
    return null;
  }
}

/** A restored form's `data-draft` names the language of the page that it was filled in on. */
export function restoreDraft() {
  const draft = forms().length > 0 && takeDraft();
  for (const [index, form] of forms().entries()) {
    const here = form.closest("dialog") ? form.getAttribute("action") : location.href;
    if (draft?.place !== placeOf(here) || !draft.forms[index]) continue;
    const { values, unfolded } = draft.forms[index];
    for (const input of form.querySelectorAll(INPUTS)) {
      if (keyOf(input) in values)
        input[isTicked(input) ? "checked" : "value"] = values[keyOf(input)];
    }
    for (const row of form.querySelectorAll("details")) row.open = unfolded.includes(row.id);
    Object.assign(form.dataset, { draft: draft.language, unsaved: "" });
    document.getElementById(draft.link)?.focus();
  }
}

document.addEventListener("click", ({ target }) => {
  const link = target.closest("a[href*='?next=']");
  if (link && forms().length > 0) keepDraft(link);
});
restoreDraft();
