// The rules of a game without signal. game/engine/ is their authority, and
// tests/game/offline/test_agreement.py holds this module to it.
//
// It is pure. A `context` brings in the server's constants (`rules`), the time (`now`), chance
// (`below(n)`, from 0 to n - 1) and the `deck`.

import { characters, namesakeAmong, tidy } from "./names.js";

export class Refusal extends Error {
  constructor(reason, details = {}) {
    super(reason);
    Object.assign(this, { reason, details });
  }
}

export function require(condition, reason, details) {
  if (!condition) throw new Refusal(reason, details);
}

// What follows from a game

export const isLive = ({ phase }) => !["lobby", "result"].includes(phase.kind);
export const members = (game) => game.players.filter(({ isGone }) => !isGone);
/** A result lists those who were playing when the round ended, whoever comes or goes after. */
export const ranked = ({ phase, players }) =>
  players.filter(({ id, isGone }) => phase.ranked?.includes(id) ?? !isGone);
export const isImposter = (round, id) => ["imposter", "mr_white"].includes(round.roles[id]);
export const impostersOf = (round, ids) => ids.filter((id) => isImposter(round, id));
export const votedOut = (round) => round.votes.map(({ out }) => out).filter(Boolean);
export const stillIn = (round) =>
  round.cast.filter((id) => ![...votedOut(round), ...round.left].includes(id));
const caught = (round) => impostersOf(round, votedOut(round));
export const hiding = (round) => impostersOf(round, stillIn(round));
export const unseen = ({ phase, round }) =>
  phase.kind === "dealing" ? stillIn(round).filter((id) => !phase.ready.includes(id)) : [];
export const isBeforeFirstClue = ({ phase, round }) =>
  ["dealing", "clues"].includes(phase.kind) && round.clueRound === 1;

const wantsMrWhite = ({ twists, mode }) => twists.includes("mr_white") && mode === "undercover";

export function impostersAmong(options, players, rules) {
  const { imposters } = options;
  if (typeof imposters === "number") return imposters;
  let twoFrom = rules[`TWO_IMPOSTERS_FROM${imposters === "rulebook" ? "_IN_RULEBOOK" : ""}`];
  if (wantsMrWhite(options)) twoFrom = rules.TWISTS.mr_white.two_imposters_from;
  return 1 + (players >= twoFrom) + (players >= rules.THREE_IMPOSTERS_FROM);
}

export const dealsMrWhite = (options, players, rules) =>
  wantsMrWhite(options) && impostersAmong(options, players, rules) > 1;

/** A Classic imposter and Mr White have none. */
export function wordOf({ roles, mode, word, otherWord }, id) {
  if (roles[id] === "civilian") return word;
  return roles[id] === "imposter" && mode !== "classic" ? otherWord : null;
}

export function endingOf({ round, options }, rules, isAfterVote = true) {
  const [out, left] = [caught(round).length, hiding(round).length];
  if (round.guesses.some(({ isRight }) => isRight)) return "guessed";
  if (out === impostersOf(round, round.cast).length) return "all_caught";
  if (!left) return out ? "last_imposter_left" : "scrapped";
  if (isAfterVote && !options.keep_playing) return out ? "one_caught" : "missed";
  if (2 * left >= stillIn(round).length) return "outnumbered";
  return isAfterVote && round.clueRound >= rules.MAX_CLUE_ROUNDS ? "out_of_votes" : null;
}

// Points

export function winnerOf({ phase: { ending } }) {
  if (!ending || ending === "scrapped") return null;
  return /caught|left/.test(ending) ? "civilians" : "imposters";
}

export function rewards(game, rules) {
  if (!winnerOf(game)) return [];
  const { round } = game;
  const civilians = round.cast.filter((id) => !isImposter(round, id) && !round.left.includes(id));
  const reward = (deed, about, players = [about]) => {
    return { deed, about, players, points: rules[`POINTS_FOR_${deed.toUpperCase()}`] };
  };
  const hasGuessed = (id) => round.guesses.some((guess) => guess.player === id && guess.isRight);
  return [
    ...caught(round).map((id) =>
      hasGuessed(id) ? reward("guess", id) : reward("catch", id, civilians),
    ),
    ...hiding(round).map((id) => reward("escape", id)),
  ];
}

/** The players and the rounds won, with the round on show counted. Feats earn awards. */
export function scored(game, rules, among = members(game)) {
  const [winner, given, wins] = [winnerOf(game), rewards(game, rules), { ...game.wins }];
  if (winner) wins[winner] += 1;
  const players = among.map((player) => {
    const own = given.filter((reward) => reward.players.includes(player.id));
    const feats = [...player.feats, ...own.map(({ deed }) => deed).filter((d) => d !== "catch")];
    const isOut = winner && votedOut(game.round).includes(player.id);
    if (isOut && !isImposter(game.round, player.id)) feats.push("wronged");
    const banked = own.reduce((sum, { points }) => sum + points, player.banked);
    return { ...player, banked, feats };
  });
  return { players, wins };
}

export const roundsIn = (wins) => wins.civilians + wins.imposters + wins.alone;
export const matchIsOver = (game, rules) =>
  roundsIn(scored(game, rules).wins) >= (game.options.match_length ?? Infinity);

// Dealing

export const newGame = (options) => ({
  options,
  players: [],
  lastPlayerId: 0,
  wins: { civilians: 0, imposters: 0, alone: 0 },
  deals: 0,
  step: 0,
  holder: null,
  phase: { kind: "lobby" },
  round: null,
});

/** Returns the next pair's key, and the keys dealt so far. Nothing repeats until all are used. */
export function chooseKey(pool, dealt, preferred, below) {
  const [keys, seen] = [new Set(pool), new Set(dealt)];
  let fresh = [...keys].filter((key) => !seen.has(key));
  let kept = dealt;
  if (!fresh.length) {
    const latest = dealt.findLast((key) => keys.has(key));
    fresh = [...keys].filter((key) => key !== latest || keys.size === 1);
    kept = dealt.filter((key) => !keys.has(key));
  }
  const best = fresh.filter((key) => preferred.has(key));
  const chosen = pick((best.length ? best : fresh).sort(), below);
  return [chosen, [...kept, chosen]];
}

const pick = (items, below) => items[below(items.length)];

function roundTheTable(ids, opener) {
  const place = ids.indexOf(opener);
  return [...ids.slice(place), ...ids.slice(0, place)];
}

/** Returns how many there are. */
function requireImpostersFit(options, players, rules) {
  const imposters = impostersAmong(options, players, rules);
  require(imposters < players, "too_many_imposters", { players, most: players - 1 });
  return imposters;
}

function deal(game, { rules, below, deck }, origin, requests = 0) {
  const isNewMatch = !isLive(game) && (game.phase.showsPodium || matchIsOver(game, rules));
  Object.assign(game, scored(game, rules));
  if (isNewMatch) {
    game.wins = newGame().wins;
    for (const player of game.players) Object.assign(player, { banked: 0, feats: [] });
  }
  const [cast, { options }] = [game.players.map(({ id }) => id), game];
  require(cast.length >= rules.MIN_PLAYERS, "too_few_players", { limit: rules.MIN_PLAYERS });
  const imposters = requireImpostersFit(options, cast.length, rules);

  const { first, second, hint } = deck.draw(options, below);
  const [word, otherWord] = second && below(2) ? [second, first] : [first, second];
  const [hat, roles] = [[...cast], {}];
  for (const place of cast.keys()) {
    const special = !place && dealsMrWhite(options, cast.length, rules) && "mr_white";
    roles[hat.splice(below(hat.length), 1)] =
      special || (place < imposters ? "imposter" : "civilian");
  }
  const dealt = { origin, requests, mode: options.mode, language: options.language, cast, roles };
  game.round = {
    ...{ ...dealt, word, otherWord, hint: options.hint ? hint : "" },
    order: roundTheTable(cast, pick(cast, below)),
    ...{ clueRound: 1, votes: [], guesses: [], left: [], looks: {} },
  };
  game.deals += 1;
  game.phase = { kind: "dealing", ready: [] };
}

// Playing

function requirePhase(game, kind) {
  require(kind ? game.phase.kind === kind : isLive(game), "wrong_phase");
  return game.phase;
}

function requireMember(game, id) {
  const player = members(game).find((member) => member.id === id);
  require(player, "no_such_player");
  return player;
}

/** A new deal that a holder asked for comes once the phone has been round, if it still can. */
function endDeal(game, context) {
  if (!game.phase.asker) return beginClues(game);
  try {
    const dealt = structuredClone(game);
    deal(dealt, context, "requested", game.round.requests + 1);
    Object.assign(game, dealt);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    beginClues(game);
  }
}

function beginClues(game) {
  game.round.order = game.round.order.filter((id) => !game.round.left.includes(id));
  game.phase = { kind: "clues" };
}

function goOn(game, rules, ifOver) {
  const ending = endingOf(game, rules);
  game.phase = ending ? { kind: "result", ending, ...ifOver } : { kind: "verdict" };
}

function afterVote(game, out, rules) {
  game.round.votes.push({ clueRound: game.round.clueRound, out });
  if (isImposter(game.round, out) && game.options.last_chance) {
    game.phase = { kind: "last_chance", guesser: out };
  } else goOn(game, rules, { endedOnVote: true });
}

function setTimer(game, { now, rules }, added, isPaused = game.phase.secondsLeft >= 0) {
  const { endsAt, secondsLeft } = requirePhase(game, "discussion");
  require(game.options.discussion_minutes, "option_off");
  const seconds = (secondsLeft ?? Math.max(0, endsAt - now)) + added;
  const most = rules.MAX_TIMER_SECONDS;
  require(seconds <= most, "timer_at_limit", { minutes: most / 60 });
  const timer = isPaused ? { secondsLeft: seconds } : { endsAt: now + seconds };
  game.phase = { kind: "discussion", ...timer };
}

/** A guess that ended the round can be judged the other way, if that would have ended it too. */
function overrule(game, isRight) {
  const { ending, otherEnding, showsPodium } = requirePhase(game, "result");
  require(otherEnding && !showsPodium && isRight !== (ending === "guessed"), "wrong_phase");
  game.round.guesses.at(-1).isRight = isRight;
  Object.assign(game.phase, { ending: otherEnding, otherEnding: ending });
}

function leaveRound(game, leaver, context) {
  const { rules } = context;
  const { round, phase } = game;
  const wasIn = stillIn(round).includes(leaver);
  round.left.push(leaver);
  if (phase.guesser === leaver) return goOn(game, rules, { leaver });
  if (!wasIn || (phase.guesser && !hiding(round).length)) return;
  const ending = endingOf(game, rules, false);
  if (ending) game.phase = { kind: "result", ending, leaver };
  else if (phase.kind === "dealing" && !unseen(game).length) endDeal(game, context);
  else if (phase.kind === "clues" && round.order[0] === leaver) beginClues(game);
}

// Players

function freeName(game, typed, rules, player) {
  const name = tidy(typed);
  require(name, "name_empty", { player });
  const [limit, shown] = [rules.MAX_NAME_LENGTH, characters(name)];
  const isPlain = (character) => [...character].length <= rules.MAX_CODE_POINTS_IN_CHARACTER;
  require(shown.length <= limit && shown.every(isPlain), "name_too_long", { limit, player });
  // A result still lists those who have left, so their names are taken for the others on it.
  const listed = game.phase.ranked?.includes(player) ? game.phase.ranked : [];
  const rivals = game.players.filter(({ id, isGone }) => !isGone || listed.includes(id));
  const namesake = namesakeAmong(rivals, name, rules);
  require(!namesake, "name_taken", { name: namesake?.name, player });
  return name;
}

export const freeFaces = (players, rules) =>
  [...Array(rules.FACES).keys()].filter((face) => players.every((one) => one.face !== face));

/** By their names in forms. Each changes the copy of the game that it is given. */
const COMMANDS = {
  add_player(game, { name }, { rules }) {
    const limit = rules.MAX_PLAYERS_ON_ONE_PHONE;
    require(members(game).length < limit, "too_many_players", { limit });
    const face = freeFaces(game.players, rules)[0] ?? freeFaces(members(game), rules)[0];
    game.lastPlayerId += 1;
    const id = game.lastPlayerId;
    game.players.push({ id, name: freeName(game, name, rules), face, banked: 0, feats: [] });
  },
  rename_many(game, { names }, { rules }) {
    const renamed = Object.keys(names).map((id) => requireMember(game, Number(id)));
    for (const player of renamed) player.name = "";
    for (const player of renamed) player.name = freeName(game, names[player.id], rules, player.id);
  },
  remove_player(game, { player: id }, context) {
    const { rules } = context;
    const [player, limit] = [requireMember(game, id), rules.MIN_PLAYERS];
    require(isLive(game) || members(game).length > limit, "too_few_players", { limit });
    if (game.holder === id) game.holder = null;
    player.isGone = true;
    const isNamed = game.round?.cast.includes(id) || game.phase.ranked?.includes(id);
    if (!isNamed) game.players.splice(game.players.indexOf(player), 1);
    else if (isLive(game)) leaveRound(game, id, context);
  },
  configure(game, { options }, { rules, deck }) {
    require(!isLive(game), "round_in_progress");
    if (options.imposters !== game.options.imposters) {
      requireImpostersFit(options, members(game).length, rules);
    }
    deck.check(options);
    game.options = options;
  },
  start_round(game, _, context) {
    require(!isLive(game), "round_in_progress");
    deal(game, context, "next_round");
  },
  ask_for_new_deal(game, _, context) {
    const limit = context.rules.MAX_NEW_DEALS_IN_A_ROW;
    require(isBeforeFirstClue(game), "wrong_phase");
    require(game.round.requests < limit, "no_more_new_deals", { limit });
    if (game.holder && game.phase.kind === "dealing") game.phase.asker = game.holder;
    else deal(game, context, "requested", game.round.requests + 1);
  },
  scrap_round(game, _, context) {
    requirePhase(game);
    deal(game, context, "scrapped");
  },
  take_phone(game, { player: id, name = "", face }, context) {
    require(!game.holder, "phone_in_use");
    const [player, { round }] = [requireMember(game, id), game];
    requirePhase(game);
    require(round.cast.includes(id), "not_in_round");
    if (unseen(game).includes(id)) {
      require(id === unseen(game)[0], "not_yours");
      if (name.trim()) COMMANDS.rename_many(game, { names: { [id]: name } }, context);
      const faces = [player.face, ...freeFaces(members(game), context.rules)];
      player.face = face ?? player.face;
      require(faces.includes(player.face), "face_taken");
    } else round.looks[id] = (round.looks[id] ?? 0) + 1;
    game.holder = id;
  },
  pass_phone(game, _, context) {
    require(game.holder, "wrong_phase");
    if (game.phase.kind === "dealing") {
      game.phase.ready.push(game.holder);
      if (!unseen(game).length) endDeal(game, context);
    }
    game.holder = null;
  },
  end_clues(game, _, { now }) {
    requirePhase(game, "clues");
    const { silent_first_clue, discussion_minutes: minutes } = game.options;
    if (silent_first_clue && game.round.clueRound === 1) game.phase = { kind: "voting" };
    else game.phase = { kind: "discussion", ...(minutes && { endsAt: now + 60 * minutes }) };
  },
  pause_timer: (game, { on }, context) => setTimer(game, context, 0, on),
  add_time: (game, _, context) => setTimer(game, context, context.rules.EXTRA_SECONDS),
  open_vote(game) {
    if (game.phase.kind !== "clues" || game.options.discussion_minutes) {
      requirePhase(game, "discussion");
    }
    game.phase = { kind: "voting" };
  },
  accuse(game, { target }, { rules }) {
    requirePhase(game, "voting");
    require(stillIn(game.round).includes(target), "not_a_candidate");
    afterVote(game, target, rules);
  },
  close_vote(game, _, { rules }) {
    requirePhase(game, "voting");
    afterVote(game, null, rules);
  },
  judge_spoken_guess(game, { is_right: isRight }, { rules }) {
    const { guesser } = requirePhase(game, "last_chance");
    const otherEnding = isRight ? endingOf(game, rules) : "guessed";
    game.round.guesses.push({ player: guesser, isRight });
    goOn(game, rules, { otherEnding });
  },
  pass_last_chance(game, _, { rules }) {
    requirePhase(game, "last_chance");
    goOn(game, rules);
  },
  next_clue_round(game, _, { below }) {
    requirePhase(game, "verdict");
    const { round } = game;
    const openers = stillIn(round).filter((id) => id !== round.order[0]);
    round.order = roundTheTable(stillIn(round), pick(openers, below));
    round.clueRound += 1;
    beginClues(game);
  },
  reveal_imposters(game) {
    requirePhase(game, "verdict");
    game.phase = { kind: "result", ending: "revealed" };
  },
  count_guess: (game) => overrule(game, true),
  reject_guess: (game) => overrule(game, false),
  show_podium(game) {
    requirePhase(game, "result").showsPodium = true;
  },
};

/** The game after a command. Throws a `Refusal` if the rules do not allow it. */
export function apply(game, command, context) {
  require((command.step ?? game.step) === game.step, "stale");
  const after = JSON.parse(JSON.stringify(game));
  if (after.phase.kind === "result") after.phase.ranked = ranked(after).map(({ id }) => id);
  COMMANDS[command.command](after, command, context);
  return countStep(game, after);
}

/** The game once the clock has acted. */
export function advance(game, now) {
  return game.phase.endsAt <= now ? countStep(game, { ...game, phase: { kind: "voting" } }) : game;
}

function countStep(before, after) {
  const turnOf = ({ phase, deals, round }) =>
    [phase.kind, deals, round?.votes.length, round?.order[0], phase.showsPodium].join();
  const isNewTurn = turnOf(before) !== turnOf(after);
  // The phone goes back to the table, except that the clock does not snatch a card.
  const keepsCard = before.phase.kind === "discussion" && after.phase.kind === "voting";
  if (isNewTurn && !keepsCard) after.holder = null;
  if (isNewTurn || before.holder !== after.holder) after.step += 1;
  return after;
}
