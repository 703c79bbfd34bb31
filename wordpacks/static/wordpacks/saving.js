// Sends a grid's rows to the server, and says whether all are saved.

import {
  accept,
  confirmedCells,
  isAsking,
  isTypedSince,
  isUnsaved,
  showNotes,
  snapshot,
  unsavedCells,
} from "./row.js";
import { currentToken } from "./token.js";

const TIMEOUT_MS = 20_000;
const RETRY = "then press Enter in this row.";
const NO_ANSWER = `No answer came, so this may not be saved. Check your connection, ${RETRY}`;
const LOGGED_OUT = `Not saved: you are logged out. Log in again in another tab, ${RETRY}`;
const FORBIDDEN = `Not saved: your account may not do this, or its login has ended. Check in another tab, ${RETRY}`;
const SERVER_FAILED = `The server failed, so this may not be saved. Wait a moment, ${RETRY}`;

const find = (name) => document.querySelector(`[data-${name}]`);
const grid = find("grid");
const status = find("status");
const touched = new Set();
// Additions whose fate is unknown. Each is sent again unchanged, so the server can recognise it.
const unanswered = new WeakMap();
// One request at a time, so that changes reach the server in the order they were made.
let queue = Promise.resolve();
let waiting = 0;

const hasUnsaved = () => [...touched].some(isUnsaved);

function showStatus() {
  const state = waiting ? "saving" : hasUnsaved() ? "unsaved" : "saved";
  status.textContent = status.dataset[state];
  status.className = state;
}

const failure = (text) => ({ notes: [{ text }], hasFailed: true });

async function post(fields) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(grid.dataset.saveUrl, {
      method: "POST",
      headers: { "X-CSRFToken": currentToken() ?? grid.dataset.csrf },
      body: new URLSearchParams(fields),
      signal: patience.signal,
    });
    if (response.redirected) return failure(LOGGED_OUT);
    if (response.status === 403) return failure(FORBIDDEN);
    if (response.status === 413) return { notes: [{ text: "Not saved: a cell is far too long." }] };
    if (response.headers.get("Content-Type") !== "application/json") return failure(SERVER_FAILED);
    return await response.json();
  } catch {
    return failure(NO_ANSWER);
  }
}

function requestFor(row) {
  const { pair, restore } = row.dataset;
  const known = pair
    ? { seen: JSON.stringify({ ...confirmedCells(row), is_deleted: Boolean(restore) }) }
    : { newest: grid.dataset.newest };
  return { fields: { pair, ...unsavedCells(row), ...known }, sent: snapshot(row) };
}

async function send(row) {
  const earlier = unanswered.get(row);
  if (!earlier && !isUnsaved(row)) {
    if (row.matches(".refused")) showNotes(row, []);
    return;
  }
  if (isAsking(row)) return;
  const request = earlier ?? requestFor(row);
  const answer = await post(request.fields);
  // A conflict is asked about with all that has been typed.
  if (answer.typed && isTypedSince(row, request.sent)) return send(row);
  if (answer.typed) accept(row, request.sent, answer.cells, answer.typed);
  showNotes(row, answer.notes, { refused: !answer.pair });
  if (answer.hasFailed) {
    if (!row.dataset.pair) unanswered.set(row, request);
    return;
  }
  unanswered.delete(row);
  if (answer.pair) showSaved(row, answer, request.sent);
  // The row may have been edited while its addition had no answer.
  if (earlier && isUnsaved(row)) await send(row);
}

function showSaved(row, answer, sent) {
  accept(row, sent, answer.cells);
  delete row.dataset.restore;
  row.dataset.pair = answer.pair;
  grid.dataset.newest = Math.max(grid.dataset.newest, answer.pair);
  const link = row.querySelector("a");
  link.href = `${grid.dataset.pairsUrl}${answer.pair}/change/`;
  link.hidden = false;
  find("count").textContent = answer.pairCount;
  find("draft").hidden = !answer.isDraft;
  find("published").hidden = answer.isDraft;
}

/** Note that a row is being typed in. */
export function touch(row) {
  touched.add(row);
  status.textContent = "";
}

export function save(row) {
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

addEventListener("beforeunload", (event) => {
  if (hasUnsaved()) event.preventDefault();
});
