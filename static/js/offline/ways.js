// The ways into the game without signal, from pages that are not part of it.

import { knownGame, knownGames } from "./games.js";

export const idInAddress = location.pathname.match(/^\/play\/([\w-]{36})\//)?.[1];

const fromTemplate = (id) =>
  document.importNode(document.getElementById(id).content.firstElementChild, true);

/** Whether the worker has the page that stands in for this one, and every part of the bundle. */
export async function isReady() {
  try {
    const stored = (path) => caches.match(path, { ignoreVary: true });
    const { parts } = await (await stored("/offline/bundle/")).json();
    const found = await Promise.all(["/offline/", ...Object.keys(parts)].map(stored));
    return Boolean(navigator.serviceWorker.controller) && found.every(Boolean);
  } catch {
    return false;
  }
}

/** The start page deals a game that the phone has no copy of, and asks about one that is forked. */
export const addressOf = ({ id, copy, isForked }) =>
  copy && !isForked
    ? `/offline/game/?game=${encodeURIComponent(copy.id)}`
    : `/offline/start/?game=${encodeURIComponent(id)}`;

const canGoOn = ({ copy, handover }) => copy || handover.isOver || !handover.lacksPlayers;

export const isUnfinished = ({ copy, handover, isForked }) =>
  isForked || !(copy ? copy.game.phase?.showsPodium : handover.showsPodium);

export function linkTo(known) {
  const { wins = {}, players } = known.copy?.game ?? known.handover;
  const link = fromTemplate("offline-game");
  const progress = link.querySelector("[data-progress]");
  const isCounted = !known.copy && known.handover.isOver;
  const values = {
    round: Object.values(wins).reduce((sum, won) => sum + won, isCounted ? 0 : 1),
    players: players.filter((player) => !player?.isGone).length,
  };
  progress.textContent = progress.textContent.replace(/{(\w+)}/g, (_, name) => values[name]);
  link.querySelector("small").hidden = Boolean(known.copy) || isCounted;
  return Object.assign(link, { href: addressOf(known), className: "resume" });
}

/** A link to each game that has not reached its podium, newest first. */
export const waysBack = () => knownGames().filter(canGoOn).filter(isUnfinished).map(linkTo);

/** The offer to carry on the game at this address. `tap` is the command that did not get through. */
export function handoverOffer(tap = "") {
  const known = knownGame(idInAddress);
  if (!known || !(canGoOn(known) || tap === "show_podium")) return null;
  const offer = fromTemplate("handover");
  offer.querySelector("a").href = `${addressOf(known)}${tap && `&tap=${tap}`}`;
  if (known.copy || !isDealtAgain(known.handover, tap)) offer.querySelector("small").remove();
  return offer;
}

/** Otherwise it goes on to its podium. */
export const isDealtAgain = ({ isOver }, tap) =>
  isOver ? tap === "start_round" : tap !== "show_podium";
