/** Show on the preview cards what the fields inside `fields` hold. */
export function showCards(fields) {
  for (const slot of document.querySelectorAll("[data-cards] [data-shows]")) {
    slot.textContent = fields.querySelector(`[name="${slot.dataset.shows}"]`).value;
  }
}
