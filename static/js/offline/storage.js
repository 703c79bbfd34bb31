// The games that this phone keeps. An item holds its `version`, `usedAt` (the last tap) and `game`
// (the state of rules.js). Its other fields are optional: see `Copy` in game/offline/copies.py.
// docs/compatibility.md says how the format may change.

const VERSION = 2;
export const GAME = "imposter-game:";
export const HANDOVER = "imposter-handover";
export const DEALT = "imposter-dealt";

// A tab's name outlasts a reload, and is there even when storage is full or blocked.
function spare() {
  try {
    return JSON.parse(window.name).imposter ?? {};
  } catch {
    return {};
  }
}

/** Format 1 had a switch for the one twist that it played, and another name for lone wins. */
function upgraded(_key, value) {
  const { mr_white, jesters: alone, ...rest } = Object(value);
  if (alone !== undefined) return { ...rest, alone };
  return mr_white === undefined ? value : { ...rest, twists: mr_white ? ["mr_white"] : [] };
}

/** Undefined if there is no such item, and null if it is damaged. */
export function read(key) {
  let text;
  try {
    text = spare()[key] ?? localStorage.getItem(key);
    return text ? JSON.parse(text, upgraded) : undefined;
  } catch {
    return text && null;
  }
}

/** With no value, the item is removed. */
export function write(key, value) {
  const imposter = { ...spare(), [key]: JSON.stringify(value) };
  try {
    if (value) localStorage.setItem(key, imposter[key]);
    else localStorage.removeItem(key);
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
  const isWhole = saved?.version && saved.game?.players?.map;
  return isWhole ? { ...saved, version: VERSION } : { mishap: "damaged" };
}

/** The copy with its game changed. It counts its revisions, and names the options that it chose. */
export function changed(saved, game) {
  const choiceOf = ({ options }, name) => [options[name]].flat().sort().join();
  const isChosen = (name) =>
    saved.chosen.includes(name) || choiceOf(game, name) !== choiceOf(saved.game, name);
  const chosen = saved.chosen && Object.keys(game.options).filter(isChosen);
  return { ...saved, game, chosen, revision: (saved.revision ?? 1) + 1 };
}

export function writeGame(id, saved) {
  write(GAME + id, { ...saved, version: VERSION, usedAt: Date.now() / 1000 });
}

export function keys() {
  try {
    return Object.keys({ ...spare(), ...localStorage });
  } catch {
    return Object.keys(spare());
  }
}
