// What every page of the game without signal begins with: the bundle, and the game in its address.

import { deckOf } from "./deck.js";
import { fillIn, renderer } from "./jinja.js";
import { translateNames } from "./names.js";
import { advance, apply, Refusal } from "./rules.js";
import { changed, HANDOVER, read, readGame, writeGame } from "./storage.js";

export const gameId = new URLSearchParams(location.search).get("game");
export const tableOf = (id) => `/offline/game/?game=${encodeURIComponent(id)}`;
export const now = () => Date.now() / 1000;

/** Uniform: a number from the uneven top of the range is drawn again. */
function below(count) {
  const [number] = crypto.getRandomValues(new Uint32Array(1));
  return number < 2 ** 32 - (2 ** 32 % count) ? number % count : below(count);
}

export function showMishap(mishap) {
  for (const part of document.querySelectorAll("[data-needs-bundle]")) part.hidden = true;
  for (const text of document.querySelectorAll("[data-mishap]")) {
    text.hidden = text.dataset.mishap !== mishap;
  }
  document.querySelector("#mishap").hidden = false;
}

/** Start a page once the bundle is read. What it cannot make sense of must be a damaged game. */
export async function withBundle(start) {
  const load = async (part) => (await fetch(`/offline/bundle/${part}`)).json();
  const parts = await Promise.all(["", "kit/", "words/", "lists/"].map(load)).catch(() => null);
  if (!parts) return showMishap("unready");
  const [index, definitions, packs, lists] = parts;
  definitions.defaults.region = index.region;
  const [{ rules }, deck] = [definitions, deckOf(index, packs, lists)];
  const play = (game, command) => apply(game, command, { rules, deck, below, now: now() });

  /** Read afresh every time, since another tab may have played on. */
  function current() {
    const saved = readGame(gameId);
    if (saved.mishap) throw saved;
    translateNames(definitions, saved.game.players);
    const options = deck.upgraded({ ...definitions.defaults, ...saved.game.options });
    return { ...saved, game: advance({ ...saved.game, options }, now()) };
  }

  /** All the commands, or none. Throws a `Refusal`. */
  function change(...commands) {
    const saved = current();
    writeGame(gameId, changed(saved, commands.reduce(play, saved.game)));
  }

  function sentenceOf(error) {
    if (error instanceof Refusal) return fillIn(definitions.sentences[error.reason], error.details);
    const hasMoved = error.mishap === "missing" && read(`${HANDOVER}:${gameId}`);
    if (hasMoved) location.replace(`/play/${gameId}/`);
    else showMishap(error.mishap ?? "damaged");
    return "";
  }

  for (const part of document.querySelectorAll("[data-needs-bundle]")) part.hidden = false;
  const render = renderer(definitions);
  try {
    start({ ...definitions, index, deck, play, current, change, sentenceOf, render });
  } catch (error) {
    sentenceOf(error);
  }
}
