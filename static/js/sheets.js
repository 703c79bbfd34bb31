// Shows an ordinary page, such as setup, in a sheet over the game, which stays connected.

import { fieldsOf, offerRetry, pageOf, request, toast } from "./requests.js";
import { showSettings } from "./setup.js";

const sheet = document.querySelector("#sheet");
const body = sheet.querySelector("#sheet-body");

async function open(url, fields) {
  let response, page;
  try {
    response = await request(url, fields);
    page = await pageOf(response);
  } catch {
    return offerRetry(() => open(url, fields));
  }
  // Something on the page may have changed the game underneath.
  if (fields) document.dispatchEvent(new Event("behind"));
  if (new URL(response.url).pathname === location.pathname) return sheet.close();

  const main = page.querySelector("main");
  const heading = main.querySelector("h1");
  sheet.querySelector("#sheet-title").textContent = heading.textContent;
  heading.remove();
  body.replaceChildren(...main.children);
  if (!sheet.open) sheet.showModal();
  showSettings();
  const alert = body.querySelector("[role=alert]");
  alert?.scrollIntoView({ block: "center" });
  if (!sheet.contains(document.activeElement)) sheet.querySelector("button").focus();
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]:not([target])");
  if (!link || !(link.matches("[data-sheet]") || body.contains(link))) return;
  event.preventDefault();
  if (link.pathname === location.pathname) sheet.close();
  else open(link.href);
});

body.addEventListener("submit", (event) => {
  event.preventDefault();
  const { target, submitter } = event;
  const action = submitter?.getAttribute("formaction") ?? target.getAttribute("action");
  if (target.getAttribute("method") === "post") open(action, fieldsOf(event));
  else open(`${action}?${fieldsOf(event)}`);
});

sheet.addEventListener("close", () => {
  toast();
  body.replaceChildren();
});
