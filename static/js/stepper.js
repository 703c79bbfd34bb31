// The player stepper, and the home page's crowd of faces that grows with it.

const players = document.querySelector(".stepper input");
const steps = document.querySelectorAll("[data-step]");
const crowd = document.querySelectorAll("[data-crowd] > *");

const countAfter = (step) =>
  Math.min(players.max, Math.max(players.min, Math.round(players.value) + Number(step)));

function showCount() {
  for (const [place, face] of crowd.entries()) face.hidden = place >= countAfter(0);
  for (const button of steps) {
    // Not `disabled`, which would drop a keyboard's focus on reaching a limit.
    button.ariaDisabled = countAfter(button.dataset.step) === Number(players.value);
  }
}

for (const button of steps) {
  button.addEventListener("click", () => {
    players.value = countAfter(button.dataset.step);
    players.dispatchEvent(new Event("input", { bubbles: true }));
  });
}
players?.addEventListener("input", showCount);
addEventListener("pageshow", showCount);
