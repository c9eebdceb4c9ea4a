// A long list of names: narrowing it by what is typed, and counting those that are ticked.
import { on } from "./common.js";

const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const finder = () => document.querySelector("[data-narrows]");

function update() {
  const words = plain(finder()?.value ?? "").split(/\s+/);
  for (const row of document.querySelectorAll("#names > li")) {
    const name = plain(row.querySelector(".name").textContent);
    row.hidden = !words.every((word) => name.includes(word));
  }
  const count = document.getElementById("ticked");
  if (!count) return;
  const ticked = Number(count.dataset.sat) + document.querySelectorAll("#names :checked").length;
  count.textContent = ticked || "nobody yet";
  count.closest("button").classList.toggle("primary", ticked > 0);
}

if (document.querySelector(".roll-call")) {
  for (const type of ["input", "refreshed"]) on(type, update);
  addEventListener("pageshow", update);
  // So that the next name is typed over the last.
  on("click", ({ target }) => target.matches("#names :is(input, button)") && finder()?.value && finder().select());
  // It would send the form, and so start the session or seat the first name.
  on("keydown", (event) => event.key === "Enter" && event.target.matches("#live input") && (event.preventDefault(), event.target.blur()));
  // The keyboard leaves room for the names only below the top of the screen.
  on("input", ({ target }) => target === finder() && document.getElementById("names").scrollIntoView());
  // A form that is one tap takes along what was typed and ticked in another.
  on("htmx:configRequest", ({ detail: { elt, formData } }) => {
    if (!elt.dataset.takes) return;
    for (const [name, value] of new FormData(document.getElementById(elt.dataset.takes))) if (name.startsWith("c/")) formData.append(name, value);
  });
}
