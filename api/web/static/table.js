// The table: a new result is seen wherever the page is scrolled to.
import { dialog, live, on, toast } from "./common.js";
import { calm } from "./sending.js";

const latest = () => document.querySelector("#latest [data-card]");
const mainAction = () => document.getElementById("main-action")?.textContent.replace(/\s+/g, " ");
const toTop = () => scrollTo({ top: 0 });

let [shown, action, own] = [latest()?.dataset.card, mainAction(), null];

// A laptop has room for your own sheet, and for the results before the latest.
if (matchMedia("(width >= 76rem)").matches) {
  for (const fold of document.querySelectorAll("#earlier, #own > :first-child")) fold.open = true;
}

on("recorded", ({ detail }) => {
  own = detail.seq;
  if (own && document.querySelector(".table")) toTop();
});

on("refreshed", () => {
  if (mainAction() !== action) calm();
  action = mainAction();
  const card = latest();
  if (card && card.dataset.card !== shown) {
    card.classList.add("fresh");
    const isHidden = dialog.open || card.getBoundingClientRect().top < 0;
    if (isHidden && Number(card.dataset.card) !== own) toast(card.querySelector(".headline").textContent, toTop);
  }
  shown = card?.dataset.card;
  // The button that was pressed may have gone, and the keyboard's place with it.
  if (own && document.activeElement === document.body) live().focus({ preventScroll: true });
});
