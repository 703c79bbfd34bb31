// Marks your ballot in a room. A tap votes, since a ballot can be changed, but the last one in
// closes the vote: there a tap only picks, and a button confirms.

const table = document.querySelector("#table");

let picked;
// The fields of the ballot that the server has yet to answer.
let unsent;

export function showBallot() {
  const confirm = table.querySelector("#last-ballot");
  const buttons = [...table.querySelectorAll("button.vote")];
  if (!confirm || !buttons.some(({ value }) => value === picked)) picked = undefined;
  if (confirm) Object.assign(confirm, { value: picked ?? "", disabled: !picked });
  const sending = unsent?.get("target");
  const ballot = picked ?? sending ?? table.querySelector("[data-ballot]")?.dataset.ballot;
  const name = table.querySelector(`#player-${sending} .row-name`)?.textContent ?? "";
  table.querySelector("#unsent-ballot")?.replaceChildren(name);
  for (const button of buttons) {
    button.setAttribute("aria-pressed", button.value === ballot);
    button.hidden = button.value === table.dataset.you || !button.form;
  }
}

/** Mark a ballot from the tap until its `reply` comes, which without signal may be long. */
export async function followBallot(fields, reply) {
  if (String(fields) === String(unsent)) return;
  unsent = fields;
  showBallot();
  await reply;
  if (unsent === fields) unsent = undefined;
  showBallot();
}

table.addEventListener("click", (event) => {
  if (!event.target.matches("button.vote") || !table.querySelector("#last-ballot")) return;
  event.preventDefault();
  picked = event.target.value;
  showBallot();
  // A keyboard would have every later suspect to get past.
  if (!event.detail) table.querySelector("#last-ballot").focus();
});
