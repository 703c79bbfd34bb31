// The home page of a browser that has played here: makes it ready to play without signal, says when
// it is, and moves back the games that were played without.

import { pageOf, request } from "../../requests.js";
import { copies, knownGame, knownGames, noteHandover } from "../games.js";
import { sendBack } from "../moving.js";
import { sync } from "../sync.js";
import { addressOf, isReady, isUnfinished, linkTo } from "../ways.js";

const CARDS = ".ways > :is(.resume, .unfinished)";
const notice = document.querySelector("#offline-ready");
const idleSeconds = ({ usedAt }) => Math.max(0, Date.now() / 1000 - usedAt);
// An older one moves only when it is opened, since the server would delete it at once.
const isRecent = (game) => idleSeconds(game) < notice.dataset.days * 24 * 60 * 60;

/** The server lists every game that it has heard of, so each has one card. */
async function moveGamesBack() {
  const recent = copies().filter(isRecent).reverse();
  if (!recent.length) return;
  pointToCopies();
  for (const copy of recent) await sendBack(copy.id, idleSeconds(copy)).catch(() => {});
  const page = await pageOf(await request(location.pathname));
  if (!page.querySelector(".ways")) return;
  const form = document.querySelector(".ways > form");
  const [first = "", ...others] = page.querySelectorAll(CARDS);
  for (const card of document.querySelectorAll(CARDS)) card.remove();
  form.before(first);
  form.after(...others);
  pointToCopies();
}

/** A game that is still on the phone goes on there, or asks which scores to keep. */
function pointToCopies() {
  for (const game of knownGames().filter((one) => one.copy && isRecent(one))) {
    const cards = [...document.querySelectorAll(".ways .resume")];
    const card = cards.find((one) => one.href?.includes(game.id));
    if (card) card.href = addressOf(game);
    else if (isUnfinished(game)) document.querySelector(".ways > form").after(linkTo(game));
  }
}

async function showIfReady() {
  notice.hidden = !(await isReady());
}

navigator.serviceWorker.addEventListener("message", showIfReady);
addEventListener("pageshow", ({ persisted }) => persisted && showIfReady());
showIfReady();
// The latest game can be carried on even if the browser has cleared its handover.
const latest = JSON.parse(notice.dataset.handover);
if (latest && !knownGame(latest.id)) noteHandover(latest);
moveGamesBack().catch(() => {});
if ("hasPlayed" in notice.dataset || knownGames().length) {
  navigator.serviceWorker
    .register("/service-worker.js")
    .then(sync)
    .catch(() => {});
}
