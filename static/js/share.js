// Shares or copies a room's link. Plain HTTP has neither the share sheet nor the clipboard.

import { toast } from "./requests.js";

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-share]");
  if (!button) return;
  const { share: url, copied } = button.dataset;
  // A rejection only means that the player closed the share sheet.
  if (navigator.share) return navigator.share({ url }).catch(() => {});
  try {
    await navigator.clipboard.writeText(url);
  } catch {
    getSelection().selectAllChildren(button.closest(".invite").querySelector("[data-link]"));
    if (!document.execCommand("copy")) return;
  }
  toast(copied);
});
