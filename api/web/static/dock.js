// Until a tap on the main button has its answer, that button stays as it is, however the table
// moves. Otherwise "Tap again" would land on whatever had taken its place.
import { live, on } from "./common.js";

let held = null;
let isStale = false;

function release() {
  held?.removeAttribute("data-main");
  held = null;
  if (isStale) document.dispatchEvent(new Event("changed"));
  isStale = false;
}

on("htmx:beforeRequest", ({ detail: { elt } }) => {
  if (!elt.matches("form") || elt === held) return;
  release();
  if (document.querySelector("#main-action button:not([type])")?.form !== elt) return;
  held = elt;
  held.dataset.main = "";
});
on("htmx:afterRequest", () => held && !("sent" in held.dataset) && release());
on("click", ({ target }) => "dismiss" in target.dataset && target.form === held && release());

/** Puts the button and its form into a freshly fetched page. */
export function holdMainAction(fresh) {
  const [now, next] = [live(), fresh].map((page) => page.querySelector("#main-action"));
  if (!held?.isConnected || !("sent" in held.dataset) || !next) return;
  isStale = true;
  next.replaceChildren();
  const twin = fresh.querySelector(`#${CSS.escape(held.id)}`);
  if (now.contains(held)) (twin?.closest(".split") ?? twin)?.remove();
  else if (!twin) fresh.querySelector("#doing").prepend(held.cloneNode(true));
  next.replaceWith(now.cloneNode(true));
}
