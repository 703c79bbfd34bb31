// Rolls without leaving the page, and copies the result. The form works without any of this.
import "./autosave.js";

const form = document.querySelector("[data-generator]");
const result = form.querySelector("[data-result]");
const copyButton = form.querySelector("[data-copy]");
const copyStatus = form.querySelector("[data-copy-status]");
let latestRoll = 0;

const words = () => [...result.querySelectorAll("[data-rolled]")].map((word) => word.textContent);

function offerCopy() {
  copyButton.hidden = words().length === 0;
  copyStatus.textContent = "";
}

async function roll(event) {
  event.preventDefault();
  const thisRoll = ++latestRoll;
  const query = new URLSearchParams(new FormData(form));
  try {
    const response = await fetch(`${form.action}?${query}`);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    if (thisRoll !== latestRoll) return;
    result.replaceChildren(...page.querySelector("[data-result]").childNodes);
    result.scrollIntoView({ block: "nearest" });
    offerCopy();
  } catch {
    // An ordinary submission lets the browser, or the server's error page, say what is wrong.
    form.submit();
  }
}

/** So that a reload, a bookmark and a shared link all keep the choices. */
function showChoicesInAddress() {
  const choices = new URLSearchParams(new FormData(form));
  choices.delete("last");
  history.replaceState(null, "", `?${choices}`);
}

// navigator.clipboard needs HTTPS, which a home network does not have.
function copyBySelection(text) {
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  copyButton.after(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  copyButton.focus();
  return copied;
}

async function copy() {
  const text = words().join(" / ");
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    copied = copyBySelection(text);
  }
  copyStatus.textContent = copied ? copyStatus.dataset.copied : copyStatus.dataset.failed;
}

form.addEventListener("submit", roll);
form.addEventListener("change", showChoicesInAddress);
copyButton.addEventListener("click", copy);
if (form.dataset.restored) showChoicesInAddress();
offerCopy();
