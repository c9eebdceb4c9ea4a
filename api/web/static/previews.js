// A form shows what it would record, as the server works it out, and says which entry it has seen.
import { dialog, on } from "./common.js";
import { calm, place } from "./sending.js";

const PAUSE_MS = 120;
const timers = new WeakMap();
const turns = new WeakMap();

async function look(form, unasked) {
  if (!form.isConnected || "sent" in form.dataset) return;
  const turn = Symbol();
  turns.set(form, turn);
  const isComplete = !form.querySelector(":invalid:not(fieldset)");
  const body = new URLSearchParams([...new FormData(form), ["look", "yes"]]);
  const asking = { method: "POST", body, headers: { "HX-Request": "true" } };
  const reply = isComplete ? await fetch(form.getAttribute("action"), asking).catch(() => null) : null;
  // A form that is only half filled in is not yet wrong.
  const isWorthShowing = reply?.headers.has("Delvebook-Page") && [200, 409].includes(reply.status);
  const html = isWorthShowing ? await reply.text().catch(() => "") : "";
  if (turns.get(form) !== turn || "sent" in form.dataset) return;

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
}

function lookSoon(form, unasked) {
  clearTimeout(timers.get(form));
  turns.delete(form);
  timers.set(form, setTimeout(() => look(form, unasked), unasked ? 0 : PAUSE_MS));
}

function lookAtAll() {
  for (const form of document.querySelectorAll("[data-previews]")) {
    if (dialog.open || !dialog.contains(form)) lookSoon(form, !form.querySelector(".stale"));
  }
}

on("input", ({ target }) => {
  if (!target.form?.matches("[data-previews]")) return;
  target.form.querySelector(".forecast")?.classList.add("stale");
  lookSoon(target.form, false);
});
on("refreshed", lookAtAll);
on("htmx:afterSwap", ({ target }) => target === dialog && setTimeout(lookAtAll));
addEventListener("load", lookAtAll);
