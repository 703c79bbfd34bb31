// Shows an ordinary page, such as setup, in a sheet over the game, which stays connected.

import { takeDraft } from "./draft.js";
import { fieldsOf, offerRetry, pageOf, request, toast } from "./requests.js";
import { showSettings } from "./setup.js";

const sheet = document.querySelector("#sheet");
const body = sheet.querySelector("#sheet-body");

// The request whose answer is still wanted. Closing the sheet, or asking again, disowns it.
let awaited = null;

async function open(url, fields) {
  const key = `${url} ${fields}`;
  if (awaited?.key === key) return;
  const asked = { key };
  awaited = asked;
  body.ariaBusy = true;
  const answer = await load(url, fields).catch(() => null);
  // Something on the page may have changed the game underneath.
  if (fields) document.dispatchEvent(new Event("behind"));
  if (awaited !== asked) return;
  stopWaiting();
  if (!answer) return offerRetry(() => open(url, fields));
  toast();
  if (answer.path === location.pathname) sheet.close();
  else fill(answer);
}

/** Throws if the answer is not one of our pages, as from a hotel's Wi-Fi. */
async function load(url, fields) {
  const response = await request(url, fields);
  const main = (await pageOf(response)).querySelector("main#main");
  return { path: new URL(response.url).pathname, main, heading: main.querySelector("h1") };
}

function fill({ main, heading }) {
  const focused = document.activeElement.getAttribute("id");
  sheet.querySelector("#sheet-title").textContent = heading.textContent;
  heading.remove();
  body.replaceChildren(...main.children);
  if (!sheet.open) sheet.showModal();
  showSettings();
  if (!sheet.contains(document.activeElement)) {
    (document.getElementById(focused) ?? sheet.querySelector("button")).focus();
  }
  body.querySelector("[role=alert]")?.scrollIntoView({ block: "center" });
}

function stopWaiting() {
  awaited = null;
  body.ariaBusy = false;
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-sheet], a[data-sheet-close]");
  if (!link) return;
  event.preventDefault();
  if (link.pathname === location.pathname) sheet.close();
  else open(link.href);
});

body.addEventListener("submit", (event) => {
  if (event.target.getAttribute("method") !== "post") return;
  event.preventDefault();
  open(event.target.getAttribute("action"), fieldsOf(event));
});

sheet.addEventListener("close", () => {
  stopWaiting();
  takeDraft();
  toast();
  body.replaceChildren();
});
