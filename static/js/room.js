// A phone in a room, or the big screen: forms are sent, and snapshots come back.

import { fetchFace } from "./card.js";
import "./share.js";
import { autosave } from "./autosave.js";
import { followBallot, showBallot } from "./ballot.js";
import { followChat } from "./chat.js";
import { setServerTime } from "./clock.js";
import { Connection } from "./connection.js";
import { fieldsOf, markTaken, pageOf, request, showRefusal } from "./requests.js";
import { follow, show, table } from "./table.js";
import { showTrust } from "./trust.js";
import { followTurning } from "./turning.js";

follow(() => showBallot);
follow(() => showTrust);
follow(followTurning);
follow(followChat);
follow(followClaims);

const query = new URLSearchParams({ language: document.documentElement.lang });
if ("screen" in table.dataset) query.set("screen", "1");
if ("playsAlong" in table.dataset) query.set("play", "1");

const connection = new Connection(table.dataset.room, query, {
  revision: () => Number(table.dataset.revision),
  time: setServerTime,
  snapshot(snapshot) {
    // A seat that was just handed back needs the whole page of a player.
    if (String(snapshot.you ?? "") !== table.dataset.you) location.reload();
    else show(snapshot);
    followStreaming();
  },
  status(status) {
    table.dataset.status = status;
    // With no seat left, the room's own page says why.
    if (status === "gone") location.reload();
    for (const notice of document.querySelectorAll(".connection"))
      notice.hidden = notice.id !== status;
  },
});

/** A seat request arrives at the top of the page, which may be scrolled out of sight. */
function followClaims() {
  const claims = () => [...table.querySelectorAll("#seat > [id^=claim-]")];
  const known = claims().map(({ id }) => id);
  return () => {
    const arrived = claims().find(({ id }) => !known.includes(id));
    arrived?.scrollIntoView({ block: "nearest" });
  };
}

/** The title, the invitation and a big screen's address hold the code, and are in no snapshot. */
async function followStreaming() {
  const streamed = String(Boolean(table.querySelector("[data-venue=stream]")));
  if (streamed === table.dataset.streamed || query.has("play")) return;
  if ("screen" in table.dataset) return location.reload();
  const page = await request(location.href).then(pageOf, () => null);
  const invite = page?.querySelector("#table > .invite");
  if (!invite) return;
  table.querySelector(":scope > .invite").replaceWith(invite);
  table.dataset.streamed = page.querySelector("#table").dataset.streamed;
  document.title = page.title;
}

table.addEventListener("submit", async (event) => {
  if (event.target.id === "cancel-claim") {
    // Should the room hang up first and the page reload, it must not say "turned down".
    return history.replaceState(null, "", location.pathname);
  }
  event.preventDefault();
  const fields = fieldsOf(event);
  const input = event.target.querySelector("[name=text]");
  const unmark = markTaken(event.submitter);
  // Until it is answered, a reload would lose it with the connection's outbox.
  autosave(event.target);
  const isBallot = event.target.matches("#ballot");
  // A ballot that still waits could otherwise go first, and close the vote with the wrong name.
  const answer = connection.send(fields, isBallot);
  if (isBallot) followBallot(fields, answer);
  const reply = await answer;
  // The second half of a double tap has no answer of its own, and leaves the first one's mark.
  unmark(!reply);
  if (!reply) return;
  // A stale tap needs no explaining: the screen already shows where the game is.
  showRefusal(event.target, reply.reason === "stale" ? "" : (reply.error ?? ""));
  // On a slow network, the player may have typed on since.
  const text = fields.get("text");
  if (!reply.error && input?.value.startsWith(text)) input.value = input.value.slice(text.length);
  autosave(event.target);
});

document.addEventListener("visibilitychange", () => document.hidden || connection.check());
document.addEventListener("behind", () => connection.check());
addEventListener("online", () => connection.check());
addEventListener("offline", () => connection.check());
addEventListener("pageshow", ({ persisted }) => persisted && connection.check());

/** A failed fetch is tried again at the next revision, or at a tap. */
async function fillOpenCard() {
  const front = document.querySelector("[data-open-card] [data-front]:empty");
  if (front) front.innerHTML = (await fetchFace(front.closest("form"))) ?? front.innerHTML;
}

fillOpenCard();
document.addEventListener("revision", fillOpenCard);
document.addEventListener(
  "click",
  ({ target }) => target.closest("[data-open-card]") && fillOpenCard(),
);
