// Marks your ballot in a room. A tap votes, since a ballot can be changed, but the last one in
// closes the vote: there a tap only picks, and a button confirms.

const table = document.querySelector("#table");

let picked;

export function showBallot() {
  const confirm = table.querySelector("#last-ballot");
  const buttons = [...table.querySelectorAll("button.vote")];
  if (!confirm || !buttons.some(({ value }) => value === picked)) picked = undefined;
  if (confirm) Object.assign(confirm, { value: picked ?? "", disabled: !picked });
  const ballot = picked ?? table.querySelector("[data-ballot]")?.dataset.ballot;
  for (const button of buttons) {
    button.setAttribute("aria-pressed", button.value === ballot);
    button.hidden = button.value === table.dataset.you || !button.form;
  }
}

table.addEventListener("click", (event) => {
  if (!event.target.matches("button.vote") || !table.querySelector("#last-ballot")) return;
  event.preventDefault();
  picked = event.target.value;
  showBallot();
});
