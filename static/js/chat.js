// Keeps the chat scrolled to its end, and within reach of a phone whose roster pushes it off screen.

const chat = document.querySelector("#chat");
const shortcut = document.querySelector("#to-chat");

const log = () => chat?.querySelector("#chat-lines");
const lines = () => [...chat.querySelectorAll("[id^=line-]")];
const serialOf = (line) => Number(line?.id.replace("line-", "") ?? 0);

let isInSight = false;
let lastRead = chat ? serialOf(lines().at(-1)) : 0;

/** Call before a change to the chat, and call what it returns afterwards. */
export function followChat() {
  const old = log();
  const isReadingBack = old && old.scrollHeight - old.scrollTop - old.clientHeight > 40;
  return () => showChat(isReadingBack);
}

function showChat(isReadingBack) {
  if (!shortcut) return;
  shortcut.hidden = !log();
  if (!log()) return;
  if (!isReadingBack) log().scrollTop = log().scrollHeight;
  if (isInSight) lastRead = serialOf(lines().at(-1));
  const unread = lines().filter((line) => serialOf(line) > lastRead && !line.matches(".is-you"));
  shortcut.querySelector("[data-unread]").textContent = unread.length || "";
}

if (shortcut) {
  const watch = (entries) => {
    isInSight = entries.at(-1).isIntersecting;
    showChat(true);
  };
  // The margins are those of the pinned masthead and action bar, which hide what is under them.
  new IntersectionObserver(watch, { rootMargin: "-100px 0px -180px" }).observe(chat);
  shortcut.addEventListener("click", () => {
    chat.scrollIntoView({ block: "center" });
    log().focus({ preventScroll: true });
  });
  showChat(false);
}
