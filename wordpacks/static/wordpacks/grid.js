import { showCards } from "./cards.js";
import { CannotPaste, fit, pastedRows } from "./pasting.js";
import { cellsOf, holds, isUnsaved, overrule, showNotes, takeBack } from "./row.js";
import { save, touch } from "./saving.js";

// Each row is a request of its own.
const MAX_PASTED_ROWS = 100;

const find = (name) => document.querySelector(`[data-${name}]`);
const grid = find("grid");
const blankRow = grid.tBodies[0].cloneNode(true);

/** A fresh top row appears at once, so that typing need not wait for the server. */
function add(row) {
  if (!isUnsaved(row)) return;
  row.querySelector("[data-add]").remove();
  row.before(blankRow.cloneNode(true));
  grid.tBodies[0].querySelector("input").focus();
  save(row);
}

function move(cell, direction) {
  let row = cell.closest("tbody")[direction];
  while (row?.hidden) row = row[direction];
  const next = row?.querySelector(`[name="${cell.name}"]`);
  next?.focus();
  next?.select?.();
}

const isTopRow = (row) => row === grid.tBodies[0];

grid.addEventListener("keydown", (event) => {
  const cell = event.target;
  const row = cell.closest("tbody");
  if (!cell.name || event.isComposing) return;
  if (event.key === "Escape") {
    takeBack(cell);
    showCards(row);
    if (!isTopRow(row)) save(row);
  } else if (event.key === "Enter") {
    event.preventDefault();
    if (isTopRow(row) && isUnsaved(row)) return add(row);
    if (!isTopRow(row) && isUnsaved(row)) save(row);
    move(cell, event.shiftKey ? "previousElementSibling" : "nextElementSibling");
  }
});

grid.addEventListener("focusout", ({ target }) => {
  const row = target.closest("tbody");
  if (!isTopRow(row) && isUnsaved(row)) save(row);
});

grid.addEventListener("change", ({ target }) => {
  const row = target.closest("tbody");
  if (!isTopRow(row) && target.type !== "text") save(row);
});

grid.addEventListener("click", ({ target }) => {
  const row = target.closest("tbody");
  if (target.matches("[data-add]")) return add(row);
  if (!target.matches(".notes button")) return;
  if ("restore" in target.dataset) {
    row.dataset.restore = "yes";
    showNotes(row, []);
    return save(row);
  }
  const { keep, yield: yielded } = target.dataset;
  const cell = row.querySelector(`[name="${keep ?? yielded}"]`);
  if (keep) overrule(cell);
  if (yielded) takeBack(cell);
  save(row);
  cell.focus();
});

/** In the top row each line is a new pair. Elsewhere lines go down the rows, as in a spreadsheet. */
function paste(cell, lines) {
  const row = cell.closest("tbody");
  if (lines.length > MAX_PASTED_ROWS) {
    throw new CannotPaste(`The grid takes ${MAX_PASTED_ROWS} rows at once. Use Paste pairs.`);
  }
  const shown = [...grid.tBodies].filter((one) => !one.hidden);
  const rows = isTopRow(row)
    ? lines.map((_, index) => (index ? blankRow.cloneNode(true) : row))
    : shown.slice(shown.indexOf(row)).slice(0, lines.length);
  if (rows.length < lines.length) {
    throw new CannotPaste("There are too few rows below. To add pairs, paste in the top row.");
  }
  const column = cellsOf(row).indexOf(cell);
  const fills = rows.map((one, index) => fit(cellsOf(one).slice(column), lines[index]));
  const question = `Replace what is in these ${rows.length} rows?`;
  if (!isTopRow(row) && rows.length > 1 && !confirm(question)) return;

  showNotes(row, []);
  for (const [index, one] of rows.entries()) {
    fills[index]();
    touch(one);
    if (!one.querySelector("[data-add]")) {
      save(one);
    } else if (rows.length > 1 && isUnsaved(one)) {
      if (one !== row) grid.tBodies[0].replaceWith(one);
      add(one);
    }
  }
  showCards(row);
}

grid.addEventListener("paste", (event) => {
  const lines = event.target.name && pastedRows(event);
  if (!lines) return;
  try {
    paste(event.target, lines);
  } catch (error) {
    if (!(error instanceof CannotPaste)) throw error;
    showNotes(event.target.closest("tbody"), [{ text: error.message }], { refused: true });
  }
});

grid.addEventListener("focusin", ({ target }) => showCards(target.closest("tbody")));

grid.addEventListener("input", ({ target }) => {
  touch(target.closest("tbody"));
  showCards(target.closest("tbody"));
});

function filter() {
  const text = find("filter").value;
  const onlyNotes = find("only-notes").checked;
  for (const row of [...grid.tBodies].slice(1)) {
    row.hidden = !holds(row, text) || (onlyNotes && !row.querySelector(".notes p"));
  }
}
find("filter").addEventListener("input", filter);
find("only-notes").addEventListener("change", filter);

showCards(grid.tBodies[1] ?? grid.tBodies[0]);
