// Quick Play without signal. With a game in its address, it carries that game on.

import { restoreAutosaves } from "../../autosave.js";
import { gameId, tableOf, withBundle } from "../bundle.js";
import { knownGame } from "../games.js";
import { scored } from "../rules.js";
import { screensOf } from "../screens.js";
import { betweenRounds, carryOn, lastTime, startGame, withoutSignal } from "../starting.js";
import { changed, GAME, write, writeGame } from "../storage.js";
import { waysBack } from "../ways.js";

const form = document.querySelector("main form");
const refusal = document.querySelector("#refusal");

function askWhichToKeep({ defaults, render, rules }, { id, copy, handover }) {
  const choices = {
    offline: [scored(copy.game, rules), keepCopy],
    online: [handover, keepHandover],
  };
  for (const [name, [scores, keep]] of Object.entries(choices)) {
    const place = document.querySelector(`#played-${name}`);
    const screens = screensOf(betweenRounds(scores, defaults), rules);
    place.querySelector("div").innerHTML = render("table/scoreboard.html", screens);
    place.querySelector("button").addEventListener("click", () => {
      // Another tab may have chosen, or played on.
      const now = knownGame(id);
      const isSame = now?.copy?.usedAt === copy.usedAt && now.handover?.mark === handover.mark;
      return isSame ? keep() : location.reload();
    });
  }
  document.querySelector("#start").hidden = true;
  document.querySelector("#forked").hidden = false;

  function keepCopy() {
    writeGame(copy.id, { ...changed(copy, copy.game), base: handover.mark });
    location.replace(tableOf(copy.id));
  }

  function keepHandover() {
    write(GAME + copy.id);
    location.replace(`/play/${id}/`);
  }
}

withBundle((bundle) => {
  const known = knownGame(gameId);
  if (known?.isForked) return askWhichToKeep(bundle, known);
  if (known?.copy) return location.replace(tableOf(known.copy.id));
  if (known)
    return carryOn(bundle, known.handover, new URLSearchParams(location.search).get("tap"));

  const { players } = form.elements;
  const count = lastTime(bundle).names.length;
  if (count) players.defaultValue = Math.max(count, bundle.rules.MIN_PLAYERS);
  restoreAutosaves();
  players.dispatchEvent(new Event("input"));

  function showWaysBack() {
    for (const link of document.querySelectorAll(".resume")) link.remove();
    const [latest = "", ...others] = waysBack();
    form.before(latest);
    form.after(...others);
  }
  showWaysBack();
  addEventListener("pageshow", showWaysBack);

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    try {
      const last = lastTime(bundle);
      const { region } = withoutSignal(bundle, last.options).options;
      startGame(bundle, last.names, Number(players.value), { ...bundle.defaults, region });
    } catch (error) {
      Object.assign(refusal, { hidden: false, textContent: bundle.sentenceOf(error) });
    }
  });
});
