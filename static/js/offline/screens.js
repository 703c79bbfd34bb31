// What the server's templates are given: a board, a panel and a card, as game/screens/ makes them.
// A field that is left out counts as empty, so one that needs signal is simply not here.

import * as engine from "./rules.js";

const { impostersOf, members, stillIn, unseen } = engine;
const AWARDS = { best_liar: "escape", mind_reader: "guess", most_wrongly_accused: "wronged" };

export function screensOf(game, rules) {
  const { phase, round, options, step } = game;
  const people = Object.fromEntries(
    game.players.map(({ id, name, face }) => [id, { id, name, face }]),
  );
  const players = members(game).length;
  const shared = {
    phase: phase.showsPodium ? "podium" : phase.kind,
    step,
    deal: game.deals,
    mode: round.mode,
    clue_style: "spoken",
  };
  const imposters = impostersOf(round, round.cast);
  const board = {
    ...shared,
    on_one_phone: true,
    holder: people[game.holder],
    is_group_vote: phase.kind === "voting",
    ...rulesOf(options, round.cast.length, rules),
    round_number: engine.roundsIn(game.wins) + 1,
    rows: rowsOf(game, people),
    players,
    imposters: imposters.length,
    imposters_in: engine.hiding(round).length,
    origin: round.origin,
    clue_round: round.clueRound,
    language: round.language,
    waiting_for: unseen(game).map((id) => people[id]),
    turn_of: people[phase.kind === "clues" ? round.order[0] : phase.guesser],
    ends_at: phase.endsAt,
    paused_at_seconds: phase.secondsLeft,
    last_vote: round.votes.map((vote) => closedVote(vote, round, people)).at(-1),
  };
  if (phase.kind === "result") {
    board.recap = recapOf(game, rules, people);
    board.scoreboard = scoreboardOf(game, rules, people);
  }
  const game_rules = rulesOf(options, rules.MAX_PLAYERS_ON_ONE_PHONE, rules);
  return { board, game_rules, panel: { ...shared, ...panelOf(game, rules, people) } };
}

function rulesOf(options, players, rules) {
  const twists = engine.dealsMrWhite(options, players, rules) ? ["mr_white"] : [];
  return {
    options: {
      ...options,
      has_last_chance: options.last_chance,
      is_for_kids: isForKids(options, rules),
    },
    clue_style: "spoken",
    twists,
    has_hint: options.hint && (options.mode === "classic" || twists.length),
  };
}

const isForKids = ({ packs }, rules) => packs.includes(rules.KIDS_PACK);

export function cardOf({ round, holder, options }, rules) {
  const word = engine.wordOf(round, holder);
  const has_picture = Boolean(round.word.emoji || round.otherWord?.emoji);
  const is_for_kids = has_picture && isForKids(options, rules);
  const has_meaning = Boolean(round.word.meaning || round.otherWord?.meaning);
  const face = word
    ? { word: word.text, emoji: word.emoji, meaning: word.meaning }
    : { hint: round.hint, emoji: rules.IMPOSTERS_PICTURE };
  return { ...face, language: round.language, has_picture, has_meaning, is_for_kids };
}

function rowsOf(game, people) {
  const { phase, round } = game;
  const cast = phase.kind === "dealing" ? round.cast : new Set([...round.order, ...round.cast]);
  const rows = [...cast].map((id) => {
    const isIn = stillIn(round).includes(id);
    return {
      person: people[id],
      status: isIn ? "in" : round.left.includes(id) ? "left" : "out",
      was_imposter: isIn ? null : engine.isImposter(round, id),
      looks: round.looks[id],
      is_done: phase.ready?.includes(id),
      is_candidate: isIn && phase.kind === "voting",
      mood: moodOf(game, id),
    };
  });
  const waiting = members(game).filter(({ id }) => !round.cast.includes(id));
  return [...rows, ...waiting.map(({ id }) => ({ person: people[id], status: "waiting" }))];
}

function moodOf({ phase, round }, id) {
  if (phase.kind === "clues" && id === round.order[0]) return "speaking";
  if (!engine.votedOut(round).includes(id)) return "";
  return engine.isImposter(round, id) ? "caught" : "wronged";
}

const closedVote = ({ clueRound, out }, round, people) => ({
  clue_round: clueRound,
  out: people[out],
  was_imposter: engine.isImposter(round, out),
});

function recapOf(game, rules, people) {
  const { phase, round } = game;
  return {
    winner: engine.winnerOf(game),
    ending: phase.ending,
    ended_on_vote: phase.endedOnVote,
    leaver: people[phase.leaver],
    imposters: impostersOf(round, round.cast).map((id) => people[id]),
    roles: round.cast.flatMap((id) =>
      rules.TWISTS[round.roles[id]] ? [[people[id], round.roles[id]]] : [],
    ),
    word: round.word,
    other_word: round.otherWord,
    mode: round.mode,
    points: engine.rewards(game, rules).map((one) => ({ ...one, about: people[one.about] })),
    votes: round.votes.map((vote) => closedVote(vote, round, people)),
    guesses: round.guesses.map((one) => ({ person: people[one.player], is_right: one.isRight })),
  };
}

function scoreboardOf(game, rules, people) {
  const ranked = engine.ranked(game);
  const { players, wins } = engine.scored(game, rules, ranked);
  const places = players.map(({ id, banked: score }, seat) => ({
    place: 1 + players.filter(({ banked }) => banked > score).length,
    person: people[id],
    score,
    gained: score - ranked[seat].banked,
  }));
  const awards = Object.entries(AWARDS).flatMap(([title, feat]) => {
    const counts = players.map(({ feats }) => feats.filter((one) => one === feat).length);
    const count = Math.max(...counts);
    const leaders = players.filter((_, seat) => counts[seat] === count);
    return count && leaders.length === 1 ? [{ title, person: people[leaders[0].id], count }] : [];
  });
  return { places: places.sort((a, b) => a.place - b.place), wins, awards };
}

function panelOf(game, rules, people) {
  const { phase, round, options, holder } = game;
  const [players, waiting] = [members(game).length, unseen(game)];
  const fewest = Math.max(rules.MIN_PLAYERS, engine.impostersAmong(options, players, rules) + 1);
  const mayOverrule = phase.otherEnding && !phase.showsPodium;
  const isFirstDeal = waiting.length > 0 && !engine.roundsIn(game.wins);
  const has_turn = phase.kind === "last_chance";
  const lookers =
    has_turn || phase.kind === "result" ? [] : stillIn(round).filter((id) => !waiting.includes(id));
  return {
    is_host: true,
    has_turn,
    has_card: holder,
    players_needed: players < fewest ? fewest : null,
    may_ask_for_new_deal:
      players >= fewest &&
      engine.isBeforeFirstClue(game) &&
      round.requests < rules.MAX_NEW_DEALS_IN_A_ROW,
    controls: {
      may_skip_discussion: !options.discussion_minutes,
      has_timer: options.discussion_minutes,
      is_paused: phase.secondsLeft >= 0,
      is_group_vote: true,
      guess_is_final: engine.endingOf(game, rules),
      may_count_guess: mayOverrule && phase.ending !== "guessed",
      may_reject_guess: mayOverrule && phase.ending === "guessed",
      match_is_over: engine.matchIsOver(game, rules),
    },
    phone: holder
      ? {
          holder: people[holder],
          is_last_holder: waiting.join() === String(holder),
          is_first_look: waiting.includes(holder),
          has_asked: phase.asker === holder,
        }
      : {
          next_holder: people[waiting[0]],
          asks_name: isFirstDeal && /^[\p{L}\p{N}_]+ [0-9]+$/u.test(people[waiting[0]].name),
          free_faces: isFirstDeal ? engine.freeFaces(members(game), rules) : [],
          may_look_again: lookers.map((id) => people[id]),
        },
  };
}
