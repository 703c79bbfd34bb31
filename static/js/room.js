// A phone in a room, or the big screen: forms go down the line, and snapshots come back.

import "./share.js";
import { setServerTime } from "./clock.js";
import { Line } from "./line.js";
import { fieldsOf, toast } from "./requests.js";
import { show, table } from "./table.js";

const query = new URLSearchParams({ language: document.documentElement.lang });
if ("screen" in table.dataset) query.set("screen", "1");

const line = new Line(table.dataset.room, query, {
  revision: () => table.dataset.revision,
  time: setServerTime,
  snapshot(snapshot) {
    // A seat that was just handed back needs the whole page of a player.
    if (String(snapshot.you ?? "") !== table.dataset.you) location.reload();
    else show(snapshot);
  },
  status(status) {
    table.dataset.status = status;
    // With no seat left, the room's own page says why.
    if (status === "gone") location.reload();
    for (const notice of table.querySelectorAll(".connection"))
      notice.hidden = notice.id !== status;
  },
});

const unanswered = new Set();

table.addEventListener("submit", async (event) => {
  event.preventDefault();
  const fields = fieldsOf(event);
  const key = String(fields);
  if (unanswered.has(key)) return;
  unanswered.add(key);
  const input = event.target.querySelector("[name=text]");
  const { error, reason } = await line.send(Object.fromEntries(fields));
  unanswered.delete(key);
  // A stale tap needs no explaining: the screen already shows where the game is.
  toast(reason === "stale" ? "" : (error ?? ""));
  if (!error && input?.value === fields.get("text")) input.value = "";
});

document.addEventListener("visibilitychange", () => document.hidden || line.check());
document.addEventListener("behind", () => line.check());
addEventListener("online", () => line.check());
addEventListener("offline", () => line.check());
addEventListener("pageshow", ({ persisted }) => persisted && line.check());
