// Cells copied from a spreadsheet, which arrive as lines of tab-separated text.

const CELL = /(?:"((?:[^"]|"")*)"|([^\t\n]*))([\t\n])/g;
const YES = ["yes", "y", "true", "1", "x"];
const NO = ["no", "n", "false", "0", ""];

export class CannotPaste extends Error {
  constructor(reason) {
    super(`Nothing was pasted. ${reason}`);
  }
}

/** Take over a paste of several cells, and return their rows. One cell is left to the browser. */
export function pastedRows(event) {
  const text = event.clipboardData.getData("text/plain").replace(/\r\n?/g, "\n").trimEnd();
  if (!/[\t\n]/.test(text)) return null;
  event.preventDefault();
  const rows = [[]];
  for (const [, quoted, plain, end] of `${text}\n`.matchAll(CELL)) {
    rows.at(-1).push((plain ?? quoted.replaceAll('""', '"')).replace(/\s+/g, " ").trim());
    if (end === "\n") rows.push([]);
  }
  return rows.slice(0, -1);
}

function valueFor(cell, text) {
  const word = text.toLowerCase();
  if (cell.options) {
    if (!word) return cell.value;
    if ([...cell.options].some(({ value }) => value === word)) return word;
    throw new CannotPaste(`“${text}” would land in Difficulty, which is easy, medium or hard.`);
  }
  if (cell.type !== "checkbox") return text;
  if (YES.includes(word) || NO.includes(word)) return YES.includes(word);
  const column = document.getElementById(cell.name).textContent;
  throw new CannotPaste(`“${text}” would land in ${column}, which is yes or no.`);
}

/** Check that the texts suit the cells, and return a function that puts them there. */
export function fit(cells, texts) {
  if (texts.slice(cells.length).some(Boolean)) {
    throw new CannotPaste("There are too many columns. Paste pairs can read a whole table.");
  }
  const values = texts.slice(0, cells.length).map((text, index) => valueFor(cells[index], text));
  return () => {
    for (const [index, value] of values.entries()) {
      cells[index][cells[index].type === "checkbox" ? "checked" : "value"] = value;
    }
  };
}
