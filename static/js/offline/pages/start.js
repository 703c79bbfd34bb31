// Quick Play without signal.

import { restoreDrafts } from "../../draft.js";
import { withBundle } from "../bundle.js";
import { carryOn, lastTime, startGame } from "../starting.js";
import { read } from "../storage.js";
import { HANDOVER, waysBack } from "../ways.js";

const form = document.querySelector("main form");
const refusal = document.querySelector("#refusal");

withBundle((bundle) => {
  const handover = location.search === "?carry-on" && read(HANDOVER);
  if (handover) return carryOn(bundle, handover);

  const { players } = form.elements;
  const count = lastTime(bundle).names.length;
  if (count) players.defaultValue = Math.max(count, bundle.rules.MIN_PLAYERS);
  restoreDrafts();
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
      startGame(bundle, lastTime(bundle).names, Number(players.value), bundle.defaults);
    } catch (error) {
      Object.assign(refusal, { hidden: false, textContent: bundle.sentenceOf(error) });
    }
  });
});
