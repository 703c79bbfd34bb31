// One row of a pack's grid. Each cell's default value is what the server last confirmed.

export const cellsOf = (row) => [...row.querySelectorAll("[name]")];
const typed = (cell) => (cell.type === "checkbox" ? cell.checked : cell.value);

function confirmed(cell) {
  if (cell.options) return [...cell.options].find((option) => option.defaultSelected).value;
  return cell.type === "checkbox" ? cell.defaultChecked : cell.defaultValue;
}

function show(cell, value) {
  // Writing an equal value would still disturb the selection.
  if (typed(cell) !== value) cell[cell.type === "checkbox" ? "checked" : "value"] = value;
}

function confirm(cell, value) {
  if (cell.options) {
    for (const option of cell.options) option.defaultSelected = option.value === value;
  } else {
    cell[cell.type === "checkbox" ? "defaultChecked" : "defaultValue"] = value;
  }
}

// For each cell in conflict, what another editor has saved there, and the note that asks about it.
const conflicts = new WeakMap();

/** A row that is asking something is not saved until every question has its answer. */
export const isAsking = (row) => Boolean(row.querySelector(".notes button"));

/** End a conflict in favour of what is typed, which the next save then stores. */
export function overrule(cell) {
  conflicts.get(cell)?.paragraph.remove();
  conflicts.delete(cell);
}

export function takeBack(cell) {
  show(cell, conflicts.get(cell)?.theirs ?? confirmed(cell));
  overrule(cell);
}

export const confirmedCells = (row) =>
  Object.fromEntries(cellsOf(row).map((cell) => [cell.name, confirmed(cell)]));

export function unsavedCells(row) {
  const changed = cellsOf(row).filter((cell) => typed(cell) !== confirmed(cell));
  return Object.fromEntries(changed.map((cell) => [cell.name, typed(cell)]));
}

export const isUnsaved = (row) => Object.keys(unsavedCells(row)).length > 0;

export const snapshot = (row) => new Map(cellsOf(row).map((cell) => [cell, typed(cell)]));

export const isTypedSince = (row, sent) => cellsOf(row).some((one) => typed(one) !== sent.get(one));

/** Take the server's `stored` values and show `shown`, but keep what was typed since `sent`. */
export function accept(row, sent, stored, shown = stored) {
  const isReworded = (cell) => cell.name.startsWith("word") && shown[cell.name] !== sent.get(cell);
  // New typing is about the words that it stands beside. They stay until it has been saved too.
  const waits = isTypedSince(row, sent) && cellsOf(row).some(isReworded);
  for (const cell of cellsOf(row)) {
    const now = typed(cell);
    confirm(cell, waits ? sent.get(cell) : stored[cell.name]);
    show(cell, waits || now !== sent.get(cell) ? now : shown[cell.name]);
  }
}

function button(label, name, value) {
  const element = Object.assign(document.createElement("button"), { type: "button" });
  element.className = "button";
  element.textContent = label;
  element.dataset[name] = value;
  return element;
}

export function showNotes(row, notes, { refused = false } = {}) {
  for (const cell of cellsOf(row)) conflicts.delete(cell);
  row.classList.toggle("refused", refused);
  const paragraphs = notes.map((note) => {
    const paragraph = document.createElement("p");
    paragraph.textContent = note.text;
    if ("theirs" in note) {
      conflicts.set(row.querySelector(`[name="${note.field}"]`), { ...note, paragraph });
      paragraph.append(button("Keep mine", "keep", note.field));
      paragraph.append(button("Use theirs", "yield", note.field));
    }
    if (note.isDeleted) paragraph.append(button("Restore it with my change", "restore", ""));
    if (refused) paragraph.role = "alert";
    return paragraph;
  });
  row.querySelector(".notes td").replaceChildren(...paragraphs);
  for (const cell of cellsOf(row)) {
    cell.ariaInvalid = refused && notes.some(({ field }) => field === cell.name) ? "true" : null;
  }
}

const fold = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

export function holds(row, text) {
  const cells = [...row.querySelectorAll("input:not([type])")];
  return fold(cells.map((cell) => cell.value).join(" ")).includes(fold(text.trim()));
}
