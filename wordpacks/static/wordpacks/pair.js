import { showCards } from "./cards.js";

const form = document.querySelector("#pair_form");
form.addEventListener("input", () => showCards(form));
showCards(form);
