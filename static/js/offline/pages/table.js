// The table without signal: a tap goes to rules.js, where play.js would send it to the server.

import { autosave } from "../../autosave.js";
import { readCardsWith } from "../../card.js";
import { timeIsUp } from "../../clock.js";
import { fieldsOf, showRefusal } from "../../requests.js";
import { show, table } from "../../table.js";
import { gameId, now, withBundle } from "../bundle.js";
import { isAtRest, sendBack } from "../moving.js";
import { cardOf, screensOf } from "../screens.js";
import { isOnlyInTab, readGame } from "../storage.js";

// Longer than a result takes to be revealed.
const QUIET_MS = 3500;
const find = (selector) => document.querySelector(selector);
let timer;
// A browser may say that it is online some seconds before a request gets through.
let isSignalExpected = false;

/** With signal the server gets the scores, and between rounds the game as well. */
async function moveIfPossible() {
  if (find("dialog[open], .confirm[open], input:not([type=radio]):focus")) return moveWhenQuiet();
  try {
    const address = await sendBack(gameId);
    isSignalExpected = false;
    if (address && !readGame(gameId).game?.holder) return location.replace(address);
  } catch (error) {
    // An answer that is not JSON is a refusal, and would be the same until the game changes.
    if (error instanceof SyntaxError) {
      isSignalExpected = false;
      return;
    }
  }
  moveWhenQuiet();
}

function moveWhenQuiet() {
  clearTimeout(timer);
  const { game, revision } = readGame(gameId);
  const isDue = game && (isSignalExpected || (revision !== 0 && isAtRest(game)));
  if (isDue) timer = setTimeout(moveIfPossible, QUIET_MS);
}

withBundle(({ current, change, render, rules, sentenceOf }) => {
  function refresh() {
    try {
      const { game, notes = [] } = current();
      const screens = screensOf(game, rules);
      const [board, panel] = ["board", "panel"].map((one) => render(`table/${one}.html`, screens));
      find("#unsaved-game").hidden = !isOnlyInTab(gameId) || Boolean(game.holder);
      find("#carried-on").hidden = game.step > 1 || !notes.length;
      find("#carried-on").textContent = notes.join(" ");
      show({ board, panel, revision: game.step, now: now() });
      find("#rules-text .notice").outerHTML = render("table/rules.html", screens);
      for (const link of document.querySelectorAll("[data-sheet]")) link.search = location.search;
      moveWhenQuiet();
    } catch (error) {
      sentenceOf(error);
    }
  }

  table.addEventListener("submit", (event) => {
    event.preventDefault();
    const fields = [...fieldsOf(event)].map(([name, value]) => [
      name,
      ["command", "name"].includes(name) ? value : JSON.parse(value),
    ]);
    let refusal = "";
    try {
      change(Object.fromEntries(fields));
    } catch (error) {
      // A double tap needs no explaining.
      if (error.reason !== "stale") refusal = sentenceOf(error);
    }
    refresh();
    autosave(event.target);
    showRefusal(event.target, refusal);
  });

  readCardsWith((step) => {
    const { game } = current();
    if (step === String(game.step))
      return render("table/card_face.html", { card: cardOf(game, rules) });
    refresh();
  });
  for (const type of ["storage", "pageshow", "visibilitychange"]) addEventListener(type, refresh);
  addEventListener("online", () => {
    isSignalExpected = true;
    moveIfPossible();
  });
  setInterval(() => timeIsUp() && refresh(), 500);
  refresh();
});
