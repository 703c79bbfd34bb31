// The home page of a phone that has played here: says that it is ready, and leads back to its game.

import { sync } from "../sync.js";
import { isReady, waysBack } from "../ways.js";

const notice = document.querySelector("#offline-ready");
const [link] = waysBack(notice.dataset.days);

if (link) {
  // A game that was carried on without signal has moved past its online self.
  const [online] = new URLSearchParams(link.search).get("game").split(".");
  const stale = [...document.querySelectorAll(".ways > .resume")].find((a) =>
    a.href.includes(online),
  );
  if (stale) stale.replaceWith(link);
  else document.querySelector(".ways > form").after(link);
}

async function showIfReady() {
  notice.hidden = !(await isReady());
  return !notice.hidden;
}

navigator.serviceWorker.addEventListener("message", showIfReady);
showIfReady().then((isShown) => isShown && sync());
