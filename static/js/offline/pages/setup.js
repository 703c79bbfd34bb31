// The usual setup page, without signal: what needs the server is greyed out, and says so.

import { autosave } from "../../autosave.js";
import { CHOICES, isChosen, nameOf, showSettings } from "../../setup.js";
import { gameId, tableOf, withBundle } from "../bundle.js";
import { cautionsAbout } from "../cautions.js";
import { fillIn } from "../jinja.js";
import { impostersAmong, members } from "../rules.js";
import { lastTime, startGame, withoutSignal } from "../starting.js";

const form = document.querySelector("[data-setup]");
const notice = document.querySelector("#refusal");
const inputsOf = (name) =>
  [...form.querySelectorAll(CHOICES)].filter((one) => nameOf(one) === name);
const nameFields = [...form.querySelectorAll("[name^=name_]")];
const { players } = form.elements;

/** An input's value as the options hold it. Only a switch has no value of its own. */
function choiceOf(input) {
  const value = input.getAttribute("value") ?? "True";
  if (input.name === "packs") return value.split("/")[1];
  const named = { True: true, False: false, "": null };
  return value in named ? named[value] : /^\d+$/.test(value) ? Number(value) : value;
}

function chosenOptions(defaults) {
  const chosen = Object.entries(defaults).map(([name, usual]) => {
    const values = inputsOf(name).flatMap((input) => (isChosen(input) ? [choiceOf(input)] : []));
    return [
      name,
      Array.isArray(usual) ? values : values.length ? values[0] : !inputsOf(name)[0] && usual,
    ];
  });
  return Object.fromEntries(chosen);
}

function choose(options, { renamed }) {
  const moved = (slug) => renamed[slug] ?? slug;
  for (const [name, value] of Object.entries(options)) {
    const same = name === "packs" ? moved : (one) => one;
    for (const input of inputsOf(name)) {
      input[input.matches("option") ? "defaultSelected" : "defaultChecked"] = [value]
        .flat()
        .map(same)
        .includes(same(choiceOf(input)));
    }
  }
}

function greyOut(needSignal) {
  for (const [name, value] of needSignal) {
    const input = inputsOf(name).find((one) => choiceOf(one) === value);
    input.disabled = true;
    const label = input.closest("label");
    const note = document.querySelector("#needs-signal").content.cloneNode(true);
    if (label) (label.querySelector(".switch > span") ?? label).append(note);
    else input.append(` (${note.textContent})`);
  }
}

function showCautions({ cautions, deck, defaults, rules }) {
  const options = chosenOptions(defaults);
  const count = Math.max(players?.value ?? form.dataset.players, rules.MIN_PLAYERS);
  const hints = deck.ownPairs(options).map((pair) => pair[3]);
  const own = {
    with_hint: hints.some(Boolean),
    without_hint: hints.includes(""),
  };
  const enough = impostersAmong(options, count, rules) + 1;
  const places = [...form.querySelectorAll("[data-cautions]")];
  const said = new Map(places.map((place) => [place, []]));
  for (const caution of cautionsAbout(options, count, rules, own)) {
    const [option, text] = cautions[caution];
    const follows = (place) =>
      inputsOf(option)[0].compareDocumentPosition(place) & Node.DOCUMENT_POSITION_FOLLOWING;
    said.get(places.find(follows)).push(fillIn(text, { enough }));
  }
  for (const [place, texts] of said) {
    if (place.textContent === texts.join("")) continue;
    const paragraph = (textContent) =>
      Object.assign(document.createElement("p"), { className: "notice", textContent });
    place.replaceChildren(...texts.map(paragraph));
  }
}

function refuse(text, field) {
  Object.assign(notice, { hidden: false, textContent: text });
  if (field) {
    field.closest("details").open = true;
    field.setAttribute("aria-invalid", true);
    field.parentNode.after(notice);
    field.focus();
  } else form.prepend(notice);
  notice.scrollIntoView({ block: "center" });
}

withBundle((bundle) => {
  const { game } = players ? {} : bundle.current();
  const last = game ?? lastTime(bundle);
  if (game) form.dataset.players = members(game).length;
  else {
    const { names } = last;
    const count = Number(new URLSearchParams(location.search).get("players")) || names.length;
    if (count) players.defaultValue = Math.max(count, bundle.rules.MIN_PLAYERS);
    for (const [place, field] of nameFields.entries()) field.defaultValue = names[place] ?? "";
  }
  const { options: usual, notes } = withoutSignal(bundle, last.options);
  choose(usual, bundle.index);
  const changed = document.querySelector("#changed");
  Object.assign(changed, { hidden: !notes.length, textContent: notes.join(" ") });
  greyOut(bundle.needSignal);
  showSettings();
  players?.dispatchEvent(new Event("input"));
  showCautions(bundle);

  // On the document, so that it runs after setup.js has made its own changes.
  document.addEventListener("input", () => showCautions(bundle));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const options = chosenOptions(bundle.defaults);
    try {
      if (game) {
        bundle.change({ command: "configure", options });
        location.replace(tableOf(gameId));
      } else {
        const names = nameFields.map(({ value }) => value);
        startGame(bundle, names, Number(players.value), options);
      }
    } catch (error) {
      autosave(form);
      refuse(bundle.sentenceOf(error), nameFields[error.details?.player - 1]);
    }
  });
});
