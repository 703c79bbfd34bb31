// The games that this phone keeps. docs/offline.md describes their format.

const VERSION = 1;
const GAME = "imposter-game:";
const MAX_GAMES = 10;

// A tab's name outlasts a reload, and is there even when storage is full or blocked.
function spare() {
  try {
    return JSON.parse(window.name).imposter ?? {};
  } catch {
    return {};
  }
}

/** Undefined if there is no such item, and null if it is damaged. */
export function read(key) {
  let text;
  try {
    text = spare()[key] ?? localStorage.getItem(key);
    return text ? JSON.parse(text) : undefined;
  } catch {
    return text && null;
  }
}

export function write(key, value) {
  const imposter = { ...spare(), [key]: JSON.stringify(value) };
  try {
    localStorage.setItem(key, imposter[key]);
    delete imposter[key];
  } catch {
    // It stays in the tab's name.
  }
  window.name = Object.keys(imposter).length ? JSON.stringify({ imposter }) : "";
}

export const isOnlyInTab = (id) => GAME + id in spare();

/** Has a `mishap` if the game cannot be played, and is then never written over. */
export function readGame(id) {
  const saved = read(GAME + id);
  if (saved === undefined) return { mishap: "missing" };
  if (saved?.version > VERSION) return { mishap: "newer" };
  return saved?.version === VERSION && saved.game?.players?.map ? saved : { mishap: "damaged" };
}

export function writeGame(id, saved) {
  write(GAME + id, { ...saved, version: VERSION, usedAt: Date.now() / 1000 });
}

/** Newest first. Any beyond the limit are forgotten. */
export function savedGames() {
  const keys = new Set(Object.keys(spare()));
  try {
    for (const key of Object.keys(localStorage)) keys.add(key);
  } catch {
    // Storage is blocked.
  }
  const ids = [...keys].filter((key) => key.startsWith(GAME)).map((key) => key.slice(GAME.length));
  const games = ids.map((id) => ({ id, ...readGame(id) })).filter(({ mishap }) => !mishap);
  games.sort((a, b) => b.usedAt - a.usedAt);
  for (const { id } of games.splice(MAX_GAMES)) {
    if (!isOnlyInTab(id)) localStorage.removeItem(GAME + id);
  }
  return games;
}
