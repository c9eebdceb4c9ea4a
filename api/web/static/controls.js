// Steppers, keypads, and forms that fill themselves in from the address.
import { dialog, on } from "./common.js";

const typed = (input) => input.dispatchEvent(new Event("input", { bubbles: true }));

function press(key, input) {
  const several = input.type === "text";
  const faces = several ? input.value.split(/[\s,.;]+/).filter(Boolean) : [];
  input.value = (key ? [...faces, key] : faces.slice(0, -1)).join(" ");
  typed(input);
}

on("click", ({ target }) => {
  const { dataset } = target;
  if (dataset.step && target.matches("button")) {
    const input = target.parentElement.querySelector("input");
    input.stepUp(Number(dataset.step));
    typed(input);
  }
  if ("key" in dataset) press(dataset.key, target.form.elements[target.parentElement.dataset.for]);
  if ("addRow" in dataset) target.parentElement.querySelector(":scope > [hidden]")?.removeAttribute("hidden");
  if ("select" in dataset) target.select();
  if ("close" in dataset) dialog.close();
});

on("input", ({ target }) => {
  if (!("switches" in target.dataset)) return;
  for (const each of target.form.querySelectorAll("[data-case]")) each.hidden = !each.dataset.case.split(" ").includes(target.value);
});

// At the table, Enter only puts the keyboard away. A button is what records.
on("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches(".table input")) return;
  event.preventDefault();
  event.target.blur();
});

function fillTimeZones() {
  for (const input of document.querySelectorAll("[data-time-zone]")) {
    input.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
  }
}
fillTimeZones();
on("htmx:afterSwap", fillTimeZones);

/** A link carries its secret after the `#`, which browsers send to no server and no log. */
function followLink() {
  const form = document.querySelector("[data-from-link]");
  if (!form || !location.hash) return;
  form.elements[form.dataset.fromLink].value = decodeURIComponent(location.hash.slice(1));
  // A token leaves the address. An invitation stays, so that the page can be loaded again.
  if (form.dataset.fromLink === "token") history.replaceState(null, "", location.pathname);
  htmx.trigger(form, "submit", { unasked: true });
}
addEventListener("load", followLink);
addEventListener("hashchange", () => (["/join", "/card"].includes(location.pathname) ? location.reload() : followLink()));
