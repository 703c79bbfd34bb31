// The ways into the game without signal, from pages that are not part of it.

import { read, readGame, savedGames } from "./storage.js";

export const HANDOVER = "imposter-handover";
export const isAtGame = /^\/(play\/[\w-]{36}|r)\//.test(location.pathname);
const EVENING_SECONDS = 12 * 60 * 60;

const copyOf = (id) =>
  document.importNode(document.getElementById(id).content.firstElementChild, true);

/** The worker stores the bundle's index last. */
export async function isReady() {
  if (!navigator.serviceWorker?.controller) return false;
  return Boolean(await caches.match("/offline/bundle/", { ignoreVary: true }).catch(() => null));
}

/** A link to each game that has not reached its podium, newest first. */
export function waysBack(days = Infinity) {
  const since = Date.now() / 1000 - days * 24 * 60 * 60;
  const games = savedGames().filter(
    ({ game, usedAt }) => !game.phase?.showsPodium && usedAt > since,
  );
  return games.map(({ id, game }) => {
    const link = copyOf("offline-game");
    const progress = link.querySelector("[data-progress]");
    const values = {
      round: Object.values(game.wins ?? {}).reduce((sum, wins) => sum + wins, 1),
      players: game.players.filter((player) => !player?.isGone).length,
    };
    progress.textContent = progress.textContent.replace(/{(\w+)}/g, (_, name) => values[name]);
    const href = `${link.dataset.table}?${new URLSearchParams({ game: id })}`;
    return Object.assign(link, { href, className: "resume" });
  });
}

/** The offer to carry on an online game: the one at this address, or else this evening's. */
export function handoverOffer() {
  const { id, usedAt } = read(HANDOVER) ?? {};
  const [online] = String(id).split(".");
  const [latest] = savedGames();
  const isThisEvenings =
    usedAt > Math.max(Date.now() / 1000 - EVENING_SECONDS, latest?.usedAt ?? 0) &&
    !latest?.id.startsWith(id);
  if (isAtGame ? !location.pathname.includes(online) : !isThisEvenings) return null;
  const offer = copyOf("handover");
  offer.querySelector("a").search = "carry-on";
  // A game that was carried on before goes on where it was, with no new deal.
  if (!readGame(id).mishap) offer.querySelector("small").remove();
  return offer;
}
