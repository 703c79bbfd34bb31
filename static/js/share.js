// Shares or copies the link of a room or a list, or a result. Plain HTTP has neither the
// share sheet nor the clipboard.

import { toast } from "./requests.js";

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-share]");
  if (!button) return;
  const { share: url, copied, copyOnly } = button.dataset;
  let { text } = button.dataset;
  // A board is rendered for no request, so it knows only the path of its link.
  if (text && url) text += `\n${new URL(url, location)}`;
  try {
    if (copyOnly === undefined) return await navigator.share(text ? { text } : { url });
  } catch ({ name }) {
    // The player closed the share sheet. Any other failure means that there is none to be had.
    if (name === "AbortError") return;
  }
  try {
    await navigator.clipboard.writeText(text ?? url);
  } catch {
    const link = button.closest(":has([data-link])").querySelector("[data-link]");
    if (link.select) link.select();
    else getSelection().selectAllChildren(link);
    if (!document.execCommand("copy")) return;
  }
  toast(copied);
});
