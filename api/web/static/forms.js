// Forms: the dialog, steppers, refusals beside their field, and one record for a double tap.

const DOUBLE_TAP_MS = 450;
const TOAST_LENGTH = 180;
const dialog = document.getElementById("dialog");
const on = (type, listener) => document.addEventListener(type, listener);

function toast(text) {
  const box = document.getElementById("toast");
  box.textContent = text.length > TOAST_LENGTH ? `${text.slice(0, TOAST_LENGTH)}…` : text;
  clearTimeout(box.timer);
  box.timer = setTimeout(() => box.replaceChildren(), 5000);
}

function clearAnswer(form) {
  form.querySelectorAll(".refusal").forEach((refusal) => refusal.remove());
  form.querySelectorAll("[aria-invalid]").forEach((input) => input.removeAttribute("aria-invalid"));
}

on("input", ({ target }) => {
  if (!target.form) return;
  const group = target.type === "radio" ? target.form.elements[target.name] : [target];
  for (const input of group.length ? group : [target]) input.dataset.touched = "";
  // A preview, or a warning, was about what the form held before.
  target.form.querySelectorAll("[data-stale-on-input], .lethal, .receipt button").forEach((n) => n.remove());
  if ("switches" in target.dataset) {
    for (const each of target.form.querySelectorAll("[data-case]")) each.hidden = each.dataset.case !== target.value;
  }
});

on("click", ({ target }) => {
  const { dataset } = target;
  if (dataset.step && target.matches("button")) {
    const input = target.parentElement.querySelector("input");
    input.stepUp(Number(dataset.step));
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }
  if ("addRow" in dataset) target.parentElement.querySelector(":scope > [hidden]")?.removeAttribute("hidden");
  if ("dismiss" in dataset) clearAnswer(target.form);
  if ("select" in dataset) target.select();
  if ("close" in dataset) dialog.close();
});

// A repeat of one form is caught by its key. But the second tap of a double tap may land on the
// page that the first tap brought, so for a moment no button records.
let calmAt = 0;

function holdButtons() {
  const wait = calmAt - performance.now();
  if (wait <= 0) return;
  const buttons = [...document.querySelectorAll("form[hx-post] button:not([type])")];
  buttons.forEach((button) => button.setAttribute("aria-disabled", "true"));
  setTimeout(() => buttons.forEach((button) => button.removeAttribute("aria-disabled")), wait);
}

document.addEventListener("submit", (event) => {
  if (performance.now() < calmAt) {
    event.preventDefault();
    event.stopPropagation();
    return;
  }
  calmAt = performance.now() + DOUBLE_TAP_MS;
  holdButtons();
}, { capture: true });
on("refreshed", holdButtons);

on("htmx:beforeSwap", ({ detail }) => {
  const source = detail.requestConfig.elt;
  if (source.matches("form")) clearAnswer(source);
  if (detail.xhr.status < 400) {
    if ("toDialog" in source.dataset) detail.target = dialog;
  } else if (detail.target === dialog) {
    detail.shouldSwap = false;
    toast(new DOMParser().parseFromString(detail.serverResponse, "text/html").body.textContent);
  }
});

on("htmx:afterSwap", ({ target }) => {
  holdButtons();
  if (target === dialog) {
    dialog.showModal();
    dialog.querySelector("form :is(input:not([type=hidden]), select, textarea)")?.focus();
  }
  const refusal = target.matches(".answer") && target.querySelector(".refusal");
  if (refusal) place(refusal, target.closest("form"));
});

/** Moves a refusal beside the field that it names, or that the words of its code point to. */
function place(refusal, form) {
  const inputs = [...form.querySelectorAll("[name]:not([type=hidden], button, :disabled), [data-name]")];
  const path = (input) => (input.name || input.dataset.name).split("/");
  const named = (refusal.dataset.field ?? "").split(".").pop();
  const words = (refusal.dataset.code ?? "").split("_").filter((word) => word.length > 3);
  const hinted = (input) => words.some((word) => path(input).at(-1).startsWith(word.slice(0, 4)));
  const likely = inputs.filter((input) => (named ? path(input).at(-1) === named : hinted(input)));
  // Of several rows with such a field, the refusal names the character whose row it is.
  const owner = (input) => input.closest("fieldset")?.querySelector("legend")?.textContent.trim();
  const field = likely.find((input) => owner(input) && refusal.textContent.includes(owner(input))) ?? likely[0];
  if (field && !form.matches("[data-previews]")) {
    field.closest("details")?.setAttribute("open", "");
    if (field.name) field.setAttribute("aria-invalid", "true");
    (field.closest(".pool, .bid, .field, .check") ?? field).after(refusal);
  }
  refusal.scrollIntoView({ block: "nearest" });
}

on("recorded", ({ target }) => {
  target.querySelectorAll("[data-touched]").forEach((input) => delete input.dataset.touched);
  target.querySelector(".answer")?.replaceChildren();
  target.reset();
  dialog.close();
  // On a phone the log is out of sight, so say what came of it.
  document.addEventListener("refreshed", () => {
    // The button that was pressed may have gone, and the keyboard's place with it.
    if (document.activeElement === document.body) document.getElementById("live").focus({ preventScroll: true });
    // A tall form that has gone would leave the page scrolled past what took its place.
    if (!target.isConnected && target.matches(".card")) return scrollTo({ top: 0 });
    const latest = document.querySelector("#recent .text");
    if (latest && latest.getBoundingClientRect().top > innerHeight) toast(latest.textContent);
  }, { once: true });
});

for (const type of ["htmx:sendError", "htmx:timeout"]) {
  on(type, () => toast("The server did not answer. Tap again: it will not be recorded twice."));
}

for (const input of document.querySelectorAll("[data-time-zone]")) {
  input.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
}

function signInFromLink() {
  const form = document.getElementById("signin");
  if (!form || !location.hash) return;
  form.elements.token.value = decodeURIComponent(location.hash.slice(1));
  history.replaceState(null, "", location.pathname);
  form.requestSubmit();
}
addEventListener("load", signInFromLink);
addEventListener("hashchange", signInFromLink);
