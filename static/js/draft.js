// Keeps the setup form's unsaved choices for the length of a trip to the custom words.

const KEY = "imposter-setup-draft";
const INPUTS = "input:not([type=hidden])";

const isTicked = ({ type }) => type === "radio" || type === "checkbox";
const idsOf = (form, selector) => [...form.querySelectorAll(selector)].map(({ id }) => id);

function keepDraft(form) {
  const draft = {
    action: form.action,
    fields: [...new FormData(form)].filter(([name]) => name !== "csrfmiddlewaretoken"),
    marked: idsOf(form, "details[open], [aria-pressed=true]"),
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

export function restoreDraft(form) {
  const draft = takeDraft();
  if (draft?.action !== form.action) return;
  const fields = new URLSearchParams(draft.fields);
  for (const input of form.querySelectorAll(INPUTS)) {
    if (isTicked(input)) input.checked = fields.getAll(input.name).includes(input.value);
    else input.value = fields.get(input.name) ?? "";
  }
  for (const row of form.querySelectorAll("details")) row.open = draft.marked.includes(row.id);
  for (const preset of form.elements.preset) preset.ariaPressed = draft.marked.includes(preset.id);
  form.querySelector("#edit-words").focus();
}

document.addEventListener("click", ({ target }) => {
  if (target.closest("#edit-words")) keepDraft(target.closest("form"));
});
