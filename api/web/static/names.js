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
  count.textContent = Number(count.dataset.sat) + document.querySelectorAll("#names :checked").length || "nobody yet";
}

if (document.querySelector(".roll-call")) {
  for (const type of ["input", "refreshed"]) on(type, update);
  addEventListener("pageshow", update);
  // So that the next name is typed over the last.
  on("click", ({ target }) => target.matches("#names :is(input, button)") && finder()?.value && finder().select());
  // It would send the form, and so start the session or seat the first name.
  on("keydown", (event) => event.key === "Enter" && event.target === finder() && (event.preventDefault(), finder().blur()));
  // A form that is one tap takes along what was typed in another.
  on("htmx:configRequest", ({ detail: { elt, formData } }) => {
    if (!elt.dataset.takes) return;
    for (const field of document.querySelectorAll(`#${elt.dataset.takes} [name]`)) formData.append(field.name, field.value);
  });
}
