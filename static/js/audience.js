// The two pages of a watch link: a phone goes on to the viewer's, where a reaction is seen to leave.

const PHONE = "(max-width: 40em), (max-height: 30em) and (pointer: coarse)";

const playAlong = document.querySelector("#play-along");
if (playAlong && matchMedia(PHONE).matches) location.replace(playAlong.href);

document.addEventListener("submit", ({ target, submitter }) => {
  if (!target.matches("#react")) return;
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const path = { translate: ["0 0", isStill ? "0 0" : "0 -30vh"], opacity: [1, 0] };
  submitter.animate(path, { duration: 500, easing: "ease-out" });
});
