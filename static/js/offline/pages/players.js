// The Players page without signal. As online, whichever button is tapped saves all that was typed.

import { autosave, restoreAutosaves } from "../../autosave.js";
import { morph } from "../../morph.js";
import { fieldsOf } from "../../requests.js";
import { guardTaps } from "../../taps.js";
import { gameId, tableOf, withBundle } from "../bundle.js";
import { isLive, members, scored } from "../rules.js";
import { screensOf } from "../screens.js";

const page = document.querySelector("#players-page");

function changedNames(fields) {
  const ids = [...fields.keys()].flatMap((name) => name.match(/^name_(\d+)$/)?.[1] ?? []);
  const changed = ids.filter((id) => fields.get(`name_${id}`) !== fields.get(`was_${id}`));
  return Object.fromEntries(changed.map((id) => [id, fields.get(`name_${id}`)]));
}

function commandsOf(fields) {
  const leaver = Number(fields.get("action")?.split("=")[1]);
  const name = fields.get("newcomer").trim();
  return [
    { command: "rename_many", names: changedNames(fields) },
    name && { command: "add_player", name },
    leaver && { command: "remove_player", player: leaver },
  ].filter(Boolean);
}

function fieldAtFault({ reason, details }) {
  if (details?.player) return `name_${details.player}`;
  return reason?.startsWith("name_") ? "newcomer" : "";
}

withBundle(({ current, change, render, rules, sentenceOf }) => {
  /** It holds the saved names. What was typed stays in the fields. */
  function markup(refusal) {
    const { game } = current();
    const ids = members(game).map(({ id }) => id);
    const rows = screensOf(game, rules).board.rows;
    return render("play/players.html", {
      form: {
        name: ({ name }) => name,
        data: {},
        field_at_fault: refusal ? fieldAtFault(refusal) : "",
      },
      error: refusal && sentenceOf(refusal),
      rows: ids.map((id) => rows.find(({ person }) => person.id === id)),
      scores: Object.fromEntries(scored(game, rules).players.map((one) => [one.id, one.banked])),
      editable: ids,
      min_players: rules.MIN_PLAYERS,
      is_live: isLive(game),
    });
  }

  page.addEventListener("submit", (event) => {
    event.preventDefault();
    const [fields, settleTaps] = [fieldsOf(event), guardTaps(page)];
    try {
      change(...commandsOf(fields));
      if (fields.has("back")) return location.replace(tableOf(gameId));
      morph(page, markup());
      event.target.reset();
      for (const confirm of page.querySelectorAll("details")) confirm.open = false;
      page.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
    } catch (error) {
      if (!error.reason) return sentenceOf(error);
      morph(page, markup(error));
      autosave(event.target);
      page.querySelector("[aria-invalid=true]")?.focus();
      page.querySelector("#error").scrollIntoView({ block: "center" });
    }
    settleTaps();
  });
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  morph(page, markup());
  restoreAutosaves();
});
