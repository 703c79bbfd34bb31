// Prints the cards. If the form was changed first, it deals the new cards and prints those.
const button = document.querySelector("[data-print]");

if (button) {
  const { form } = button;
  const choices = () => String(new URLSearchParams(new FormData(form)));

  button.hidden = false;
  button.addEventListener("click", () => {
    if (choices() === button.dataset.print) print();
    else if (form.reportValidity()) location.assign(`${form.action}?${choices()}#print`);
  });

  if (location.hash === "#print") {
    history.replaceState(null, "", location.search);
    // A warning about the new cards is read before any paper is spent on them.
    const warning = document.querySelector(".printable .notice");
    if (warning) warning.scrollIntoView({ block: "center" });
    else print();
  }
}
