import { showCards } from "./cards.js";
import { CannotPaste, fit, pastedRows } from "./pasting.js";

const form = document.querySelector("#pair_form");
const refusal = form.querySelector("[data-paste-refusal]");
form.addEventListener("input", () => showCards(form));

form.addEventListener("paste", (event) => {
  const cells = [...form.querySelectorAll("fieldset [name]")];
  // A list of clues may be pasted with one on each line.
  const isCell = cells.includes(event.target) && !event.target.name.startsWith("clues");
  const lines = isCell && pastedRows(event);
  if (!lines) return;
  try {
    if (lines.length > 1) throw new CannotPaste("This page holds one pair. Use Paste pairs.");
    fit(cells.slice(cells.indexOf(event.target)), lines[0])();
    refusal.hidden = true;
    showCards(form);
  } catch (error) {
    if (!(error instanceof CannotPaste)) throw error;
    Object.assign(refusal, { textContent: error.message, hidden: false }).scrollIntoView();
  }
});

showCards(form);
