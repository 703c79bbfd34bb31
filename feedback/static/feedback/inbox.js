// Keeps what was typed into the inbox's other items while one of them is decided.

const KEY = "inbox-drafts";
const drafts = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
const store = () => sessionStorage.setItem(KEY, JSON.stringify(drafts));

for (const form of document.querySelectorAll("form.inbox-item")) {
  const subject = form.elements.subject.value;
  for (const field of form.querySelectorAll(".inbox-fields [name]")) {
    const served = field.value;
    const draft = drafts[subject]?.[field.name];
    // A draft gives way to what a colleague has saved since.
    if (draft?.served === served) field.value = draft.typed;
    field.addEventListener("input", () => {
      drafts[subject] = { ...drafts[subject], [field.name]: { served, typed: field.value } };
      store();
    });
  }
  form.addEventListener("submit", () => {
    delete drafts[subject];
    store();
  });
}
