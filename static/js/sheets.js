// Shows an ordinary page, such as setup, in a sheet over the game, which stays connected.

import { autosave, forgetAutosave, restoreAutosaves } from "./autosave.js";
import { morph } from "./morph.js";
import { fieldsOf, markTaken, offerRetry, pageOf, request, toast } from "./requests.js";
import { showSettings } from "./setup.js";
import { guardTaps } from "./taps.js";

const REFRESH_AFTER_MS = 400;

const sheet = document.querySelector("#sheet");
const body = sheet.querySelector("#sheet-body");
const warning = sheet.querySelector("#unsaved");

// The request whose answer is still wanted. Closing the sheet, or asking again, disowns it.
let awaited = null;
let refreshTimer = null;

// A form is unsaved once it is typed in, or if the server sent it back without saving it.
const unsavedForm = () => body.querySelector("form[data-unsaved]");
const autosavedForm = () => body.querySelector("form[data-autosave]");
const liveForm = () => body.querySelector("form[data-live]");

async function open(url, fields, control) {
  const key = `${url} ${fields}`;
  if (awaited?.key === key) return;
  const asked = { key };
  awaited = asked;
  body.ariaBusy = true;
  forgetAutosave(autosavedForm());
  const unmark = markTaken(control);
  const answer = await load(url, fields).catch((error) => ({ error }));
  unmark();
  // Something on the page may have changed the game underneath.
  if (fields) document.dispatchEvent(new Event("behind"));
  if (awaited !== asked) return;
  stopWaiting();
  if (answer.error) {
    autosave(autosavedForm());
    return offerRetry(answer.error, () => open(url, fields));
  }
  forgetAutosave(autosavedForm());
  toast();
  if (answer.url.pathname === location.pathname) sheet.close();
  else fill(answer, control?.hash);
}

/** Throws if the answer is not one of our pages, as from a hotel's Wi-Fi. */
async function load(url, fields) {
  const response = await request(url, fields);
  const main = (await pageOf(response)).querySelector("main#main");
  const heading = main.querySelector("h1");
  heading.remove();
  return { url: new URL(response.url), main, heading };
}

/** A link's `hash` names the row to unfold. */
function fill({ url, main, heading }, hash) {
  const focused = document.activeElement.getAttribute("id");
  const settleTaps = guardTaps(body);
  sheet.querySelector("#sheet-title").textContent = heading.textContent;
  warning.hidden = true;
  body.replaceChildren(...main.children);
  if (!sheet.open) sheet.showModal();
  // So that a reload opens the sheet again.
  history.replaceState(autosavedForm() && { sheet: url.href }, "");
  restoreAutosaves();
  showSettings();
  const atFault = body.querySelector("[aria-invalid=true]");
  if (!sheet.contains(document.activeElement)) {
    (atFault ?? document.getElementById(focused) ?? sheet.querySelector("button")).focus();
  }
  const row = hash && body.querySelector(hash);
  if (row) Object.assign(row, { open: true }).scrollIntoView();
  const error = body.querySelector(".field-error") ?? body.querySelector("[role=alert]");
  error?.scrollIntoView({ block: "center" });
  settleTaps();
}

/** Bring a live page up to date around whatever has been typed in it. */
async function refresh() {
  const form = liveForm();
  const answer = form && (await load(form.getAttribute("action")).catch(() => null));
  refreshTimer = null;
  const fresh = answer?.main.querySelector("form[data-live]");
  if (!fresh || form !== liveForm() || awaited) return;
  for (const input of form.querySelectorAll("input:not([type=hidden])")) {
    const saved = form.elements[input.name.replace(/^name_|^/, "was_")]?.value ?? "";
    // A refused name came in the page's HTML. Once it is set as a value, no new HTML changes it.
    if (input.value !== saved && input.value === input.defaultValue)
      input.value = input.defaultValue;
  }
  const settleTaps = guardTaps(form);
  morph(form, fresh.innerHTML);
  form.dataset.live = fresh.dataset.live;
  settleTaps();
  refreshIfBehind();
}

function refreshIfBehind() {
  const isBehind =
    Number(liveForm()?.dataset.live) < document.querySelector("#table").dataset.revision;
  if (isBehind && !refreshTimer) refreshTimer = setTimeout(refresh, REFRESH_AFTER_MS);
}

function stopWaiting() {
  awaited = null;
  body.ariaBusy = false;
}

/** The first try at closing a sheet with unsaved changes asks what to do with them. */
function askBeforeClosing(event) {
  if (!unsavedForm() || !warning.hidden || !event.cancelable) return;
  event.preventDefault();
  warning.hidden = false;
  warning.querySelector("button").focus();
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-sheet], a[data-sheet-close]");
  if (!link) return;
  event.preventDefault();
  if (link.pathname === location.pathname) sheet.close();
  else open(link.href, undefined, link);
});
document.addEventListener("revision", refreshIfBehind);

body.addEventListener("input", ({ target }) => target.form?.toggleAttribute("data-unsaved", true));
body.addEventListener("submit", (event) => {
  if (event.target.getAttribute("method") !== "post") return;
  event.preventDefault();
  open(event.target.getAttribute("action"), fieldsOf(event), event.submitter);
});

warning.querySelector("[data-save]").addEventListener("click", () => {
  unsavedForm().querySelector(".button.primary").click();
});
warning.querySelector("[data-discard]").addEventListener("click", () => sheet.close());
sheet.querySelector(".sheet-head").addEventListener("submit", askBeforeClosing);
sheet.addEventListener("cancel", askBeforeClosing);
sheet.addEventListener("close", () => {
  stopWaiting();
  // Escape or Back on a page that has had no tap closes a sheet unasked. What was typed stays.
  if (!warning.hidden) forgetAutosave(autosavedForm());
  history.replaceState(null, "");
  toast();
  warning.hidden = true;
  body.replaceChildren();
});

if (history.state?.sheet) open(history.state.sheet);

// The host may have changed the rules since this page was loaded.
document.querySelector("[data-opens=rules-sheet]").addEventListener("click", async () => {
  const page = await request(location.href).then(pageOf, () => null);
  const rules = page?.querySelector("#rules-text");
  if (rules) morph(document.querySelector("#rules-text"), rules.innerHTML);
});

/** The menu's languages are the page's own links, which a panel cannot know. */
function fillMenu() {
  const languages = document.querySelector(".footer .languages");
  if (languages) document.querySelector("#menu-languages:empty")?.append(languages.cloneNode(true));
}

fillMenu();
document.addEventListener("revision", fillMenu);
