// A form shows what it would record, as the server works it out, and says which entry it has seen.
import { dialog, on } from "./common.js";
import { calm, place } from "./sending.js";
import { beside } from "./unsent.js";

const PAUSE_MS = 120;
const timers = new WeakMap();
const turns = new WeakMap();
/** The forms that were typed into after their answer was shown. */
const altered = new WeakSet();

async function look(form) {
  if (!form.isConnected || "sent" in form.dataset) return;
  const turn = Symbol();
  turns.set(form, turn);
  const isComplete = !form.querySelector(":invalid:not(fieldset)");
  const body = new URLSearchParams([...new FormData(form), ...beside(form), ["look", "yes"]]);
  const asking = { method: "POST", body, headers: { "HX-Request": "true" } };
  const reply = isComplete ? await fetch(form.getAttribute("action"), asking).catch(() => null) : null;
  // A form that is only half filled in is not yet wrong.
  const isWorthShowing = reply?.headers.has("Delvebook-Page") && [200, 409].includes(reply.status);
  const html = isWorthShowing ? await reply.text().catch(() => "") : "";
  if (turns.get(form) !== turn || "sent" in form.dataset) return;

  const unasked = !altered.delete(form);
  const old = form.querySelector(".forecast, .refusal[data-code]");
  let fresh = new DOMParser().parseFromString(html, "text/html").body.firstElementChild;
  if (form.elements[`c/${fresh?.dataset.field}`]?.value === "") fresh = null;
  if (unasked && old?.matches(fresh ? "[data-asks]" : "[data-asks], .refusal")) return;
  if (fresh?.dataset.seen) form.elements.seen.value = fresh.dataset.seen;
  if (unasked && old && old.textContent !== fresh?.textContent) {
    fresh?.classList.add("fresh");
    calm();
  }
  form.querySelectorAll(".forecast, .refusal[data-code]").forEach((each) => each.remove());
  form.querySelectorAll("[aria-invalid]").forEach((input) => input.removeAttribute("aria-invalid"));
  if (fresh) form.querySelector(".answer").append(fresh);
  if (fresh?.matches(".refusal")) place(fresh, form);
  sumUp(form, fresh);
}

/** A form that is sent from the dock may have its total there, beside the button. */
function sumUp(form, answer) {
  const output = document.querySelector(`output[for="${CSS.escape(form.id)}"]`);
  const isRefused = answer?.matches(".refusal") ?? false;
  const parts = isRefused ? [answer] : [...(answer?.querySelectorAll(".shifts li") ?? [])];
  output?.replaceChildren(parts.map((part) => part.textContent.trim()).join("; "));
  output?.classList.toggle("down", isRefused);
}

function stopLooking(form) {
  clearTimeout(timers.get(form));
  turns.delete(form);
}

function lookSoon(form) {
  stopLooking(form);
  timers.set(form, setTimeout(look, altered.has(form) ? PAUSE_MS : 0, form));
}

function lookAtAll() {
  for (const form of document.querySelectorAll("[data-previews]")) {
    if (dialog.open || !dialog.contains(form)) lookSoon(form);
  }
}

on("input", ({ target: { form } }) => {
  if (!form?.matches("[data-previews]")) return;
  form.querySelector(".forecast")?.classList.add("stale");
  altered.add(form);
  lookSoon(form);
});
// The answer to a tap is newer than any look that began before it.
on("htmx:beforeRequest", ({ detail: { elt } }) => (stopLooking(elt), altered.delete(elt)));
on("refreshed", lookAtAll);
on("htmx:afterSwap", ({ target }) => target === dialog && setTimeout(lookAtAll));
addEventListener("load", lookAtAll);
