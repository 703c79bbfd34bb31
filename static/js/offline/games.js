// The games that this phone knows of. Each has the server's latest handover, the phone's own copy,
// or both.

import { baseOf, gameIdOf } from "./moving.js";
import { GAME, HANDOVER, keys, read, readGame, write } from "./storage.js";

const MAX_GAMES = 10;

/** Newest first. Any beyond the limit are forgotten. */
function newest(prefix, readItem) {
  const ids = keys().flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));
  const items = ids.map((id) => ({ ...readItem(id), id })).filter((item) => item.usedAt);
  items.sort((a, b) => b.usedAt - a.usedAt);
  for (const { id } of items.splice(MAX_GAMES)) write(prefix + id);
  return items;
}

export const copies = () => newest(GAME, readGame);

function handovers() {
  // A phone may also hold one with no id in its key, whose own id ends in a deal's number.
  const single = read(HANDOVER);
  const [id, mark] = String(single?.id).split(".");
  const all = newest(`${HANDOVER}:`, (one) => read(`${HANDOVER}:${one}`));
  return [...all, { ...single, id, mark }].filter((one) => one.players?.map && one.wins);
}

export function noteHandover(handover) {
  write(`${HANDOVER}:${handover.id}`, { ...handover, usedAt: Date.now() / 1000 });
}

/** Newest first. A game `isForked` if it was played on both with and without signal. */
export function knownGames() {
  const [own, online] = [copies(), handovers()];
  const games = [...new Set([...own.map(gameIdOf), ...online.map(({ id }) => id)])].map((id) => {
    const handover = online.find((one) => one.id === id);
    let copy = own.find((one) => gameIdOf(one) === id);
    const isOvertaken = Boolean(copy && handover) && baseOf(copy) !== handover.mark;
    if (isOvertaken && copy.revision === 0) {
      write(GAME + copy.id);
      copy = undefined;
    }
    const usedAt = Math.max(copy?.usedAt ?? 0, handover?.usedAt ?? 0);
    return { id, copy, handover, usedAt, isForked: isOvertaken && Boolean(copy) };
  });
  return games.sort((a, b) => b.usedAt - a.usedAt);
}

export const knownGame = (id) => knownGames().find((game) => game.id === id);
