// Starting a game without signal: from last time's names and options, or from an online game.

import { tableOf } from "./bundle.js";
import { fillIn } from "./jinja.js";
import { foldName, isNumbered, numbered } from "./names.js";
import { members, newGame, Refusal } from "./rules.js";
import { readGame, savedGames, writeGame } from "./storage.js";

/** The names, with gaps for "Player 4", and the options of the latest game here or online. */
export function lastTime(bundle) {
  const [[saved], online] = [savedGames(), bundle.index.last];
  if (!(saved?.usedAt > online.usedAt)) return online;
  const names = members(saved.game).map(({ name }) => (isNumbered(bundle, name) ? "" : name));
  return { names, options: saved.game.options };
}

/** The options as far as they can be played here, and sentences that say what is different. */
export function withoutSignal(bundle, stored) {
  const { defaults, needSignal, sentences, deck } = bundle;
  const asked = deck.upgraded(stored);
  const off = needSignal.filter(([name, value]) => asked[name] === value);
  const options = { ...defaults };
  for (const name in defaults) {
    if (name !== "language" && !off.some(([one]) => one === name)) {
      options[name] = asked[name] ?? defaults[name];
    }
  }
  // A player's own words are the same in every language.
  const usesPacks = options.packs.length || !options.lists.length;
  let lacksWords = usesPacks && asked.language !== defaults.language;
  for (const kind of ["packs", "lists"]) {
    lacksWords ||= !options[kind].every(deck.has[kind]);
    options[kind] = options[kind].filter(deck.has[kind]);
  }
  try {
    deck.check(options);
  } catch {
    Object.assign(options, { packs: [], lists: [], difficulties: [] });
    lacksWords = true;
  }
  const labels = off.map(([, , label]) => label).join(", ");
  const notes = [
    labels && fillIn(sentences.switched_off, { options: labels }),
    lacksWords && sentences.other_words,
  ];
  return { options, notes: notes.filter(Boolean) };
}

/** Deal the first round and go to it. A refusal's `player` is the place of the name at fault. */
export function startGame(bundle, typed, count, options) {
  const names = Array.from({ length: count }, (_, place) => typed[place]?.trim() ?? "");
  let game = newGame(bundle.defaults);
  for (const place of names.keys()) {
    for (let number = place + 1; !names[place]; number++) {
      const name = numbered(bundle, number);
      if (!names.map(foldName).includes(foldName(name))) names[place] = name;
    }
    try {
      game = bundle.play(game, { command: "add_player", name: names[place] });
    } catch ({ reason, details }) {
      throw new Refusal(reason, { ...details, player: place + 1 });
    }
  }
  const commands = [{ command: "configure", options }, { command: "start_round" }];
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  writeGame(id, { game: commands.reduce(bundle.play, game) });
  location.assign(tableOf(id));
}

/** Asking twice leads to the same game, and not to another deal. */
export function carryOn(bundle, { id, players, wins, options: asked }) {
  if (readGame(id).mishap === "missing") {
    const { options, notes } = withoutSignal(bundle, asked);
    const lastPlayerId = Math.max(...players.map((player) => player.id));
    const game = { ...newGame(options), players, lastPlayerId, wins };
    writeGame(id, { game: bundle.play(game, { command: "start_round" }), notes });
  }
  location.replace(tableOf(id));
}
