// Times in the reader's own zone, and links that lead into a folded scene.

import { on } from "./common.js";

const day = { day: "numeric", month: "short", year: "numeric" };
const time = { hour: "numeric", minute: "2-digit" };
const formats = Object.fromEntries(
  Object.entries({ day, time, both: { ...day, ...time } }).map(([name, parts]) => [name, new Intl.DateTimeFormat(undefined, parts)]),
);

function localise() {
  for (const each of document.querySelectorAll("time[data-as]")) {
    const at = new Date(each.dateTime);
    each.textContent = formats[each.dataset.as].format(at);
    each.title = formats.both.format(at);
  }
}

function unfold() {
  const target = document.querySelector(".beat:target");
  target?.closest("details")?.setAttribute("open", "");
  target?.scrollIntoView({ block: "center" });
}

localise();
on("refreshed", localise);
window.addEventListener("load", unfold);
window.addEventListener("hashchange", unfold);
on("click", ({ target }) => target.closest("[data-print]") && window.print());
