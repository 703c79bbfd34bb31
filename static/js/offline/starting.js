// Starting a game without signal: from last time's names and options, or from an online game.

import { tableOf } from "./bundle.js";
import { copies } from "./games.js";
import { fillIn } from "./jinja.js";
import { foldName, isNumbered, numbered } from "./names.js";
import { members, newGame, Refusal } from "./rules.js";
import { readGame, writeGame } from "./storage.js";
import { isDealtAgain } from "./ways.js";

/** The names, with gaps for "Player 4", and the options of the latest game here or online. */
export function lastTime(bundle) {
  const [[saved], online] = [copies(), bundle.index.last];
  if (!(saved?.usedAt > online.usedAt)) return online;
  const names = members(saved.game).map(({ name }) => (isNumbered(bundle, name) ? "" : name));
  return { names, options: saved.game.options };
}

/** The options as far as they can be played here, and sentences that say what is different. */
export function withoutSignal(bundle, stored) {
  const { defaults, needSignal, sentences, deck } = bundle;
  const asked = deck.upgraded(stored);
  const off = needSignal.filter(([name, value]) => [asked[name]].flat().includes(value));
  const options = { ...defaults };
  for (const name in defaults) {
    if (name !== "language" && !off.some(([one]) => one === name)) {
      options[name] = asked[name] ?? defaults[name];
    }
  }
  if (!bundle.index.regions.includes(options.region)) options.region = defaults.region;
  options.twists = (asked.twists ?? []).filter((twist) => twist in bundle.rules.TWISTS);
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
  const id = crypto.randomUUID();
  writeGame(id, { game: commands.reduce(bundle.play, game), revision: 0 });
  location.assign(tableOf(id));
}

/** A game with these scores and no round to show, from which it can be dealt or finished. */
export function betweenRounds({ players, wins, ranked, lastPlayerId, deals = 0 }, options) {
  const cast = players.map(({ id }) => id);
  const roles = Object.fromEntries(cast.map((id) => [id, "civilian"]));
  const { mode, language } = options;
  return {
    ...{ ...newGame(options), players, wins, deals },
    lastPlayerId: lastPlayerId ?? Math.max(...cast),
    phase: { kind: "result", ending: "scrapped", ranked },
    round: {
      ...{ mode, language, cast, roles, word: { text: "" }, otherWord: null, hint: "" },
      ...{ order: cast, clueRound: 1, votes: [], guesses: [], left: [], looks: {} },
    },
  };
}

/** Make the phone's copy of an online game, and go to it. `tap` is what the table last asked for. */
export function carryOn(bundle, handover, tap) {
  const { id, mark: base } = handover;
  if (readGame(id).mishap === "missing") {
    const asked = bundle.deck.upgraded(handover.options);
    const { options, notes } = withoutSignal(bundle, asked);
    const deals = isDealtAgain(handover, tap);
    const before = betweenRounds(handover, options);
    before.phase.showsPodium = handover.isOver;
    const game = bundle.play(before, { command: deals ? "start_round" : "show_podium" });
    // A deal that nobody has seen is worth less than the server's game. Finishing a match is not.
    const revision = deals ? 0 : 1;
    writeGame(id, { game, notes, base, asked, chosen: [], copyId: crypto.randomUUID(), revision });
  }
  location.replace(tableOf(id));
}
