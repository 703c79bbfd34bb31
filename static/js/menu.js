// The panel's menu. Its languages are the page's own links, which a panel cannot know.

const table = document.querySelector("#table");

export function fillMenu() {
  const [slot, languages] = ["#menu-languages:empty", ".footer .languages"].map((selector) =>
    document.querySelector(selector),
  );
  if (languages) slot?.append(languages.cloneNode(true));
}

// Without a script, these links open and close the menu by changing the address.
document.addEventListener("click", (event) => {
  if (event.target.closest("#to-menu, #menu [data-closes]")) event.preventDefault();
});
table.addEventListener("submit", ({ target }) => target.closest("#menu")?.close());
