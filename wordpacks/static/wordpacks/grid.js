import { showCards } from "./cards.js";
import { accept, holds, isUnsaved, showNotes, snapshot, takeBack, unsavedCells } from "./row.js";

const TIMEOUT_MS = 20_000;

const find = (name) => document.querySelector(`[data-${name}]`);
const grid = find("grid");
const status = find("status");
const blankRow = grid.tBodies[0].cloneNode(true);
const touched = new Set();
// One request at a time, so that changes reach the server in the order they were made.
let queue = Promise.resolve();
let waiting = 0;

const hasUnsaved = () => [...touched].some(isUnsaved);

function showStatus() {
  const state = waiting ? "saving" : hasUnsaved() ? "unsaved" : "saved";
  status.textContent = status.dataset[state];
  status.className = state;
}

async function post(fields) {
  try {
    const response = await fetch(grid.dataset.saveUrl, {
      method: "POST",
      headers: { "X-CSRFToken": csrfToken() },
      body: new URLSearchParams(fields),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    return await response.json();
  } catch {
    return { notes: [{ text: grid.dataset.failed }] };
  }
}

// Logging in again in another tab replaces the token, so the cookie's is the one to trust.
const csrfToken = () => document.cookie.match(/\bcsrftoken=(\w+)/)?.[1] ?? grid.dataset.csrf;

async function send(row) {
  if (!isUnsaved(row)) {
    if (row.matches(".refused")) showNotes(row, []);
    return;
  }
  const sent = snapshot(row);
  const answer = await post({ pair: row.dataset.pair, ...unsavedCells(row) });
  showNotes(row, answer.notes, { refused: !answer.pair });
  if (!answer.pair) return;

  accept(row, answer.cells, sent);
  row.dataset.pair = answer.pair;
  const link = row.querySelector("a");
  link.href = `${grid.dataset.pairsUrl}${answer.pair}/change/`;
  link.hidden = false;
  find("count").textContent = answer.pairCount;
  find("draft").hidden = !answer.isDraft;
  find("published").hidden = answer.isDraft;
}

function save(row) {
  touched.add(row);
  waiting += 1;
  showStatus();
  queue = queue
    .then(() => send(row))
    .finally(() => {
      waiting -= 1;
      showStatus();
    });
}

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
    if (row.matches(".refused")) save(row);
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
  if (target.matches("[data-add]")) add(target.closest("tbody"));
});

grid.addEventListener("focusin", ({ target }) => showCards(target.closest("tbody")));

grid.addEventListener("input", ({ target }) => {
  touched.add(target.closest("tbody"));
  showCards(target.closest("tbody"));
  status.textContent = "";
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

addEventListener("beforeunload", (event) => {
  if (hasUnsaved()) event.preventDefault();
});

showCards(grid.tBodies[1] ?? grid.tBodies[0]);
