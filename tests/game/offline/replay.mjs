// Replays the evenings that evenings.py wrote down, and fails at the first move that differs.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { cautionsAbout } from "../../../static/js/offline/cautions.js";
import { renderer } from "../../../static/js/offline/jinja.js";
import * as engine from "../../../static/js/offline/rules.js";
import { cardOf, screensOf } from "../../../static/js/offline/screens.js";

const { definitions, pairs, featured, evenings } = JSON.parse(readFileSync(0, "utf8"));
const { rules } = definitions;
const render = renderer(definitions);

function newDeck() {
  let dealt = [];
  return {
    check() {},
    draw({ mode }, below) {
      const pool = Object.keys(pairs).filter((key) => pairs[key].second || mode === "classic");
      const [key, after] = engine.chooseKey(pool, dealt, new Set(featured), below);
      dealt = after;
      return pairs[key];
    },
  };
}

/** Each draw must be from the same range as the engine's, or the odds would differ. */
const chanceOf = (draws) => (count) => {
  const [range, drawn] = draws.shift();
  assert.equal(count, range);
  return drawn;
};

function factsOf(game) {
  const { step, phase, holder, round } = game;
  const members = engine.members(game);
  const players = members.map(({ id, name, face, banked }) => `${id} ${name} ${face} ${banked}`);
  const facts = { holder, players };
  if (!round) return facts;
  facts.roles = round.cast.map((id) => round.roles[id]);
  facts.cards = round.cast.map((id) => engine.wordOf(round, id)?.text ?? round.hint);
  facts.order = round.order;
  facts.stillIn = engine.stillIn(round);
  if (phase.kind !== "result") return facts;
  const { places, wins, awards } = screensOf(game, rules).board.scoreboard;
  facts.ending = [phase.ending, engine.winnerOf(game)];
  facts.places = places.map(({ place, person, score, gained }) => [place, person.id, score, gained]);
  facts.wins = wins;
  facts.awards = awards.map(({ title, person, count }) => [title, person.id, count]);
  if (members.length >= rules.MIN_PLAYERS) {
    const own = { with_hint: step % 2, without_hint: step % 3 };
    facts.cautions = cautionsAbout(game.options, members.length, rules, own);
  }
  return facts;
}

function markupOf(game) {
  const screens = screensOf(game, rules);
  return [
    render("table/board.html", screens),
    render("table/panel.html", screens),
    render("table/rules.html", screens),
    ...(game.holder ? [render("table/card_face.html", { card: cardOf(game, rules) })] : []),
  ];
}

/** Comparing as text is far quicker, and `deepEqual` says what differs. */
function assertSame(actual, expected) {
  if (JSON.stringify(actual) !== JSON.stringify(expected)) assert.deepEqual(actual, expected);
}

let agreed = 0;
for (const [seed, moves] of evenings.entries()) {
  const deck = newDeck();
  let game = engine.newGame(definitions.defaults);
  for (const [place, { command, now, draws, then }] of moves.entries()) {
    const { screens, facts, ...outcome } = then;
    let refused = null;
    try {
      try {
        const context = { rules, now, deck, below: chanceOf(draws) };
        game = command ? engine.apply(game, command, context) : engine.advance(game, now);
      } catch (error) {
        if (!(error instanceof engine.Refusal)) throw error;
        refused = error.reason;
      }
      assertSame({ refused, step: game.step, phase: game.phase.kind }, outcome);
      if (facts) assertSame(factsOf(game), facts);
      if (screens) assertSame(markupOf(game), screens);
    } catch (error) {
      console.error(`Evening ${seed}, move ${place}: ${JSON.stringify(command)}`);
      console.error(error.code === "ERR_ASSERTION" ? error.message : error.stack);
      process.exit(1);
    }
    agreed += 1;
  }
}
console.log(agreed);
