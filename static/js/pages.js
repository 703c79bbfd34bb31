// Nobody can scroll a television, so a list that is too long for it is shown a page at a time.

const SECONDS_A_PAGE = 6;

const table = document.querySelector("#table");
const pageNumber = document.querySelector("#page-number");

let turns = 0;
let scene;
let timer;

/** The list's items, in runs of whole rows that each fit it. */
function pagesOf(list) {
  const pages = [];
  const rows = new Map();
  for (const item of list.children) {
    const bottom = item.offsetTop + item.offsetHeight;
    const row = [...rows.keys()].find((one) => item.offsetTop < one.bottom - 1 && bottom > one.top);
    const span = row ?? { top: item.offsetTop, bottom };
    Object.assign(span, {
      top: Math.min(span.top, item.offsetTop),
      bottom: Math.max(span.bottom, bottom),
    });
    rows.set(span, [...(rows.get(span) ?? []), item]);
  }
  for (const [{ top, bottom }, items] of rows) {
    const page = pages.at(-1);
    if (page && bottom - page.top <= list.clientHeight + 1) page.items.push(...items);
    else pages.push({ top: page ? top : 0, items });
  }
  return pages;
}

export function showPages() {
  const { id, dataset } = table.querySelector("[data-phase]");
  if (scene !== id + dataset.deal) {
    [scene, turns] = [id + dataset.deal, 0];
    clearInterval(timer);
    timer = setInterval(turn, SECONDS_A_PAGE * 1000);
  }
  pageNumber.textContent = "";
  for (const list of table.querySelectorAll("#roster, .unmasked, .podium, .scoreboard")) {
    const pages = getComputedStyle(list).overflowY === "hidden" ? pagesOf(list) : [];
    const speakers = pages.find(({ items }) => items.some((item) => item.matches(".has-turn")));
    const page = speakers ?? pages[turns % pages.length];
    for (const item of list.children) {
      item.toggleAttribute("data-later", Boolean(page) && !page.items.includes(item));
    }
    list.scrollTop = page?.top ?? 0;
    if (pages.length > 1) pageNumber.textContent = `${pages.indexOf(page) + 1}/${pages.length}`;
  }
}

function turn() {
  turns += 1;
  showPages();
}
