// Requests that give up on bad signal, and the toast that says so.

const TIMEOUT_MS = 8000;
const TOAST_MS = 6000;
const WAITING_AFTER_MS = 300;
const TYPED = "input:not([type=hidden], [type=radio])";

let toastTimer;

/** The server was reached, so this is no lack of signal. */
export class ServerError extends Error {
  constructor(response) {
    super(`The server answered ${response.status}`);
    this.response = response;
  }
}

export async function request(url, fields, accept = "*/*") {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), TIMEOUT_MS);
  const response = await fetch(url, {
    method: fields ? "POST" : "GET",
    body: fields,
    headers: {
      Accept: accept,
      "X-Requested-With": "fetch",
      "X-CSRFToken": document.querySelector("[name=csrfmiddlewaretoken]")?.value ?? "",
    },
    signal: patience.signal,
  });
  if (response.status >= 500) throw new ServerError(response);
  return response;
}

export async function pageOf(response) {
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

export function fieldsOf({ target, submitter }) {
  const fields = new URLSearchParams(new FormData(target));
  if (submitter?.name) fields.set(submitter.name, submitter.value);
  return fields;
}

/** On a slow network, show that a tap was taken. Call what this returns when the answer comes. */
export function markTaken(control) {
  const timer = setTimeout(() => control?.toggleAttribute("data-waiting", true), WAITING_AFTER_MS);
  return (isStillWaiting = false) => {
    clearTimeout(timer);
    if (!isStillWaiting) control?.removeAttribute("data-waiting");
  };
}

export function toast(text = "") {
  clearTimeout(toastTimer);
  const element = document.querySelector("#toast");
  // An open sheet covers the page and makes it inert, so the toast goes inside.
  const place = document.querySelector("#sheet[open]") ?? document.querySelector("main");
  // Screen readers miss the text of a live region that has only just been put in the page.
  if (element.parentNode !== place) place.append(element);
  element.textContent = text;
  if (text) toastTimer = setTimeout(toast, TOAST_MS);
  return element;
}

/** Say why a request failed, until something else is said. The page may add a way out. */
export function tellOfFailure(error) {
  const element = toast();
  const { serverTrouble, noSignal } = element.dataset;
  element.append(error instanceof ServerError ? serverTrouble : noSignal);
  document.dispatchEvent(new Event("cut-off"));
  return element;
}

/** Say why a form was refused, if it was, and mark what is at fault: the PIN, or else the text. */
export function showRefusal(form, text, reason) {
  toast(text);
  // A field can belong to a form without being inside it, as a newcomer's name does.
  const fields = [...form.elements].filter((one) => one.matches(TYPED));
  const atFault = fields.filter(
    (one) =>
      text &&
      (one.type === "password") === /^pin/.test(reason) &&
      (form.contains(one) || one.value),
  );
  for (const field of fields) field.setAttribute("aria-invalid", atFault.includes(field));
  atFault[0]?.focus();
}

document.addEventListener("input", ({ target }) => target.removeAttribute("aria-invalid"));

/** Keep the screen as it is, and offer to try again for as long as that takes. */
export function offerRetry(error, retry) {
  const element = tellOfFailure(error);
  const button = document.createElement("button");
  button.className = "button small";
  button.textContent = element.dataset.retry;
  button.addEventListener("click", () => {
    toast();
    retry();
  });
  element.append(" ", button);
}
