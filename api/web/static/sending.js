// Sending a form: it keeps its key until it has an answer, and a double tap records once.
import { dialog, live, note, on, toast } from "./common.js";
import { forget } from "./typed.js";

const CALM_MS = 450;
const NO_ANSWER = "The server did not answer. Tap again: it will not be recorded twice.";

function clearAnswer(form) {
  form.querySelectorAll(".refusal, [data-asks]").forEach((each) => each.remove());
  form.querySelectorAll("[aria-invalid]").forEach((input) => input.removeAttribute("aria-invalid"));
}

on("input", ({ target }) => {
  // These were about what the form held before.
  target.form?.querySelectorAll("[data-stale-on-input], [data-asks], [name=confirmed]").forEach((n) => n.remove());
});
// Later, so that other listeners still find the button in its form.
on("click", ({ target }) => "dismiss" in target.dataset && setTimeout(clearAnswer, 0, target.form));

// A repeat of one form is caught by its key. But a tap may land on a button that has only just
// taken another's place, so for a moment after that no button records.
let calmAt = 0;

export function calm() {
  calmAt = performance.now() + CALM_MS;
  holdButtons();
}

function holdButtons() {
  const buttons = () => document.querySelectorAll(":is(form[hx-post] button, button[form]):not([type])");
  const wait = calmAt - performance.now();
  buttons().forEach((button) => (wait > 0 ? button.setAttribute("aria-disabled", "true") : button.removeAttribute("aria-disabled")));
  if (wait > 0) setTimeout(holdButtons, wait);
}

document.addEventListener("submit", (event) => {
  if (event.detail?.unasked) return;
  if (performance.now() >= calmAt) return calm();
  event.preventDefault();
  event.stopPropagation();
}, { capture: true });
on("refreshed", holdButtons);

// From here until its answer comes, no refresh alters the form.
on("htmx:beforeRequest", ({ detail: { elt } }) => {
  if (!elt.matches("form")) return;
  elt.dataset.sent = live().dataset.seq ?? "";
});

// Joining a roster has one key until it has worked, which outlasts the page. So somebody whose
// reply was lost, and who scans again, is not a second person.
const JOINING = "joining";
const JOINING_MS = 23 * 3600_000;
on("htmx:configRequest", ({ detail: { elt, parameters } }) => {
  if (!("joins" in elt.dataset)) return;
  try {
    const kept = JSON.parse(localStorage.getItem(JOINING));
    const { key, at } = Date.now() - kept?.at < JOINING_MS ? kept : { key: elt.elements.key.value, at: Date.now() };
    localStorage.setItem(JOINING, JSON.stringify({ key, at }));
    parameters.joining = key;
  } catch {
    // Without storage, the form's own key still covers a second tap.
  }
});
on("htmx:beforeOnLoad", ({ detail: { elt, xhr } }) => {
  // After a sign-out, whoever joins next is somebody else.
  if (xhr.status !== 204 || !elt.matches("[data-joins], [action='/signout']")) return;
  try {
    localStorage.removeItem(JOINING);
  } catch {
    // Nothing was kept.
  }
});

function unanswered(source) {
  if (!source.matches("form")) return toast("The server did not answer.");
  if (!source.isConnected) return;
  clearAnswer(source);
  const box = note(source, NO_ANSWER, "unanswered");
  if (!("main" in source.dataset)) return box.scrollIntoView({ block: "nearest" });
  box.insertAdjacentHTML("beforeend", `<button type="button" class="small" data-dismiss>Leave it</button>`);
}
for (const type of ["htmx:sendError", "htmx:timeout"]) on(type, ({ detail }) => unanswered(detail.elt));

on("htmx:beforeOnLoad", (event) => {
  const { elt, xhr } = event.detail;
  if (xhr.status !== 204 && !xhr.getResponseHeader("Delvebook-Page")) {
    // A proxy's page. What became of the request is unknown.
    event.preventDefault();
    return unanswered(elt);
  }
  if (!elt.matches("form") || xhr.status >= 500) return;
  elt.shownAt = Number(elt.dataset.sent);
  delete elt.dataset.sent;
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  if (elt.elements.key) elt.elements.key.value = Array.from(bytes, (b) => b.toString(16).padStart(2, "0")).join("");
});

on("htmx:beforeSwap", ({ detail }) => {
  const source = detail.requestConfig.elt;
  if (source.matches("form")) clearAnswer(source);
  if (detail.xhr.status < 400) {
    if (source.dataset.into) detail.target = document.getElementById(source.dataset.into);
  } else if (detail.target === dialog || !source.isConnected) {
    detail.shouldSwap = false;
    toast(new DOMParser().parseFromString(detail.serverResponse, "text/html").body.textContent);
  }
});

on("htmx:afterSwap", ({ target }) => {
  holdButtons();
  if (target === dialog) {
    if (!dialog.open) dialog.showModal();
    dialog.querySelectorAll("form").forEach(forget);
    const first = dialog.querySelector("form :is(input:not([type=hidden]), select, textarea):not(details *)");
    // A keypad stands in for the keyboard, which would cover it.
    if (first && !first.closest(".field")?.nextElementSibling?.matches(".keypad")) first.focus();
  }
  if (!target.matches(".answer")) return;
  const refusal = target.querySelector(".refusal");
  if (refusal) place(refusal, target.closest("form"));
  (refusal ?? target.querySelector("[data-asks]"))?.scrollIntoView({ block: "nearest" });
});

/** Moves a refusal beside the field that it names, or that the words of its code point to. */
export function place(refusal, form) {
  const inputs = [...form.querySelectorAll("[name]:not([type=hidden], button, :disabled), [data-name]")];
  const path = (input) => (input.name || input.dataset.name).split("/");
  // A row that was typed into a box, such as one skill of several, has no field of its own.
  const steps = (refusal.dataset.field ?? "").split(".");
  const named = steps.findLast((step) => inputs.some((input) => path(input).at(-1) === step)) ?? steps.at(-1);
  const words = (refusal.dataset.code ?? "").split("_").filter((word) => word.length > 3);
  const hinted = (input) => words.some((word) => path(input).at(-1).startsWith(word.slice(0, 4)));
  const likely = inputs.filter((input) => (named ? path(input).at(-1) === named : hinted(input)));
  // Of several rows with such a field, the refusal names the character whose row it is.
  const owner = (input) => input.closest("fieldset")?.querySelector("legend")?.textContent.trim();
  const spoken = likely.filter((input) => owner(input) && refusal.textContent.includes(owner(input)));
  // One name may be part of another.
  const field = spoken.sort((one, other) => owner(other).length - owner(one).length)[0] ?? likely[0];
  if (field && !form.matches("[data-previews]:not(dialog *)")) {
    field.closest("details")?.setAttribute("open", "");
    if (field.name) field.setAttribute("aria-invalid", "true");
    (field.closest(".pool, .bid, .field, .check") ?? field).after(refusal);
  }
}

function empty(form) {
  forget(form);
  form.querySelector(".answer")?.replaceChildren();
  const key = form.elements.key?.value;
  form.reset();
  if (key) form.elements.key.value = key;
}

on("recorded", ({ target, detail }) => {
  for (const form of (detail.along ?? []).map((id) => document.getElementById(id))) if (form) empty(form);
  // Only the other forms were recorded, and this one is still to be sent.
  if (detail.waits) return target.querySelector(".answer").replaceChildren();
  if (target.matches?.("form")) {
    if (detail.seq && detail.seq <= target.shownAt) toast("That was already recorded.");
    empty(target);
  }
  dialog.close();
});
