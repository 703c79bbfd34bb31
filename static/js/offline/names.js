// Players' names as text, as wordpacks/text/ and game/storage/numbered_names.py have them.

import { fillIn } from "./jinja.js";

// Emoji sequences, flags and letters with their marks each count once.
const CHARACTER = /\p{RI}{2}|\P{M}(?:[\p{M}\p{EMod}\u{e0020}-\u{e007f}]|\u200d\P{M})*/gu;

export const characters = (text) => text.match(CHARACTER);

export const foldName = (name) =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{DI}]/gu, "");

/** The name as it is stored and shown; empty if nothing in it can be seen. */
export function tidy(typed) {
  const name = typed
    .replace(/\s+/g, " ")
    .replace(/\p{Cc}|\p{Bidi_C}/gu, "")
    .trim()
    .normalize();
  return /[\p{L}\p{N}\p{P}\p{S}]/u.test(foldName(name)) ? name : "";
}

/** The player whose name this one would pass for, as Sam does with a Cyrillic a. */
export function namesakeAmong(players, name, { LATIN_TWINS: twins }) {
  const asLatin = (text) => text.replace(/./gu, (letter) => twins[letter] ?? letter);
  // An upright stroke is read as I at the start of a word, and as l inside it: "BiII".
  const asRead = (text) =>
    asLatin(text)
      .normalize("NFKC")
      .replaceAll("0", "o")
      .replace(/(^|\s)[Il1|]/g, "$1i")
      .replace(/[I1|]/g, "l");
  const looksAlike = (other) =>
    [String, asLatin, asRead].some((way) => foldName(way(other.name)) === foldName(way(name)));
  return players.find(looksAlike);
}

export const numbered = ({ sentences }, number) => fillIn(sentences.numbered_name, { number });
export const isNumbered = ({ numberedPattern }, name) => new RegExp(numberedPattern).test(name);

/** Put each "Player 4" into the bundle's language, unless that would give two players one name. */
export function translateNames(definitions, players) {
  for (const player of players.filter(({ name }) => isNumbered(definitions, name))) {
    const name = numbered(definitions, player.name.match(/\d+/));
    const present = players.filter(({ isGone }) => !isGone);
    if (!namesakeAmong(present, name, definitions.rules)) player.name = name;
  }
}
