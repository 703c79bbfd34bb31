// The controls that any page may have: dialogs, confirmations and buttons that wait.

const FOCUSABLE = "a[href], button, input, select, textarea, summary, [tabindex='0']";
const [WAITING_AFTER_MS, WAITING_UNTIL_MS] = [300, 15000];

document.addEventListener("click", (event) => {
  const { target } = event;
  for (const open of document.querySelectorAll(".confirm[open]")) {
    if (!open.contains(target) || target.closest("[data-fold]")) open.open = false;
  }
  target.closest("[data-fold]")?.closest("details").querySelector("summary").focus();

  if (target.closest("a[data-opens], a[data-closes]")) event.preventDefault();
  document.getElementById(target.closest("[data-opens]")?.dataset.opens)?.showModal();
  target.closest("[data-closes]")?.closest("dialog").close();
  if (target.matches("#rules-sheet, #menu") && isOutside(event)) target.close();
});

function isOutside({ target, clientX: x, clientY: y }) {
  const { left, right, top, bottom } = target.getBoundingClientRect();
  return x < left || x > right || y < top || y > bottom;
}

// Even from a modal dialog, Tab would go on to the browser's own controls.
document.addEventListener("keydown", (event) => {
  const dialog = document.querySelector("dialog[open]");
  if (event.key !== "Tab" || !dialog) return;
  const stops = [...dialog.querySelectorAll(FOCUSABLE)].filter(isReachable);
  if (event.shiftKey) stops.reverse();
  if (document.activeElement === stops.at(-1) || !dialog.contains(document.activeElement)) {
    event.preventDefault();
    stops[0].focus();
  }
});

function isReachable(element) {
  const isFolded = element.matches(
    "details:not([open]) > :not(summary), details:not([open]) > :not(summary) *",
  );
  return !element.disabled && !isFolded && element.getClientRects().length > 0;
}

// A form that loads a page shows that it was taken, as an installed site has no progress bar.
addEventListener("submit", ({ defaultPrevented, submitter, target }) => {
  if (defaultPrevented || !submitter || target.getAttribute("method") !== "post") return;
  const timer = setTimeout(() => submitter.toggleAttribute("data-waiting", true), WAITING_AFTER_MS);
  const unmark = () => {
    clearTimeout(timer);
    submitter.removeAttribute("data-waiting");
  };
  addEventListener("pagehide", unmark, { once: true });
  setTimeout(unmark, WAITING_UNTIL_MS);
});

// The pinned bar may cover the foot of the first screen.
document.querySelector(".field-error")?.scrollIntoView({ block: "center" });
