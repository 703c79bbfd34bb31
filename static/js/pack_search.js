// Narrows the pack picker to what is typed, whatever its capitals and accents.

const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

export function searchPacks(search) {
  const words = fold(search.value).split(/\s+/);
  const tiles = [...search.closest("details").querySelectorAll(".packs .tile")];
  for (const tile of tiles) {
    const text = fold(`${tile.textContent} ${tile.title}`);
    tile.classList.toggle("unmatched", !words.every((word) => text.includes(word)));
  }
  const status = document.getElementById(search.getAttribute("aria-describedby"));
  status.textContent = tiles.some((tile) => tile.offsetParent) ? "" : status.dataset.none;
  // Or the keyboard and the pinned bar would cover what was found.
  search.scrollIntoView();
}
