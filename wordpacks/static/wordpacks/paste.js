// Keeps a pasted list through a sign-in that has ended.
//
// The form posts to an address with "resume" in it. A post that is turned away to the sign-in page
// comes back to that address with an empty form, which is then filled as it was sent.

const KEY = "pasted-pairs";
const form = document.querySelector("form.importing");
const text = form.elements.text;
const fields = ["text", "pack", "new_pack", "language"].map((name) => form.elements[name]);

if (text) {
  const address = new URL(location.href);
  if (address.searchParams.has("resume") && !text.value) {
    const sent = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
    for (const field of fields) field.value = sent[field.name] ?? field.value;
  }
  address.searchParams.set("resume", "1");
  form.action = address;
  form.addEventListener("submit", () => {
    const values = Object.fromEntries(fields.map((field) => [field.name, field.value]));
    sessionStorage.setItem(KEY, JSON.stringify(values));
  });
}
