// The player stepper, and the crowd of faces that grows with it.

const players = document.querySelector("#players");
const steps = document.querySelectorAll("[data-step]");
const crowd = [...document.querySelector("[data-crowd]").children];

const withinLimits = (count) => Math.min(players.max, Math.max(players.min, count));

function showCrowd() {
  const count = withinLimits(Math.round(players.value));
  crowd.forEach((face, place) => (face.hidden = place >= count));
  for (const step of steps) {
    // Not `disabled`, which would drop a keyboard's focus on reaching a limit.
    step.setAttribute("aria-disabled", withinLimits(count + Number(step.dataset.step)) === count);
  }
}

for (const step of steps) {
  step.addEventListener("click", () => {
    players.value = withinLimits(Math.round(players.value) + Number(step.dataset.step));
    showCrowd();
  });
}
players.addEventListener("input", showCrowd);
addEventListener("pageshow", showCrowd);
