// What people have typed. When a form is drawn afresh it is put back by field, never by position.
import { note, on, toast } from "./common.js";

/** By form's id: the fields that were touched, each with what the server had put in it. */
const touched = new Map();
const controls = (form, name) => [...form.elements].filter((each) => each.name === name);
const isChoice = (input) => ["radio", "checkbox"].includes(input.type);

/** What a field holds, or what it held when it was drawn. */
function held(inputs, drawn = false) {
  const values = inputs.map((input) => {
    if (isChoice(input)) return (drawn ? input.defaultChecked : input.checked) ? input.value : null;
    if (!drawn) return input.value;
    return input.options ? ([...input.options].find((each) => each.defaultSelected) ?? input.options[0]).value : input.defaultValue;
  });
  return values.filter((value) => value).join("\n");
}

on("input", ({ target }) => {
  // A chosen file cannot be copied, so a refresh leaves its field alone.
  if (!target.form?.id || !target.name || target.type === "file") return;
  const fields = touched.get(target.form.id) ?? new Map();
  if (!fields.has(target.name)) fields.set(target.name, held(controls(target.form, target.name), true));
  touched.set(target.form.id, fields);
});

export const forget = (form) => touched.delete(form.id);
export const isTouched = (input) => touched.get(input.form.id)?.has(input.name) ?? false;
/** A field that was changed and then changed back does not count. */
export const isFilled = (form) => [...(touched.get(form.id) ?? [])].some(([name, drawn]) => {
  const inputs = controls(form, name);
  return inputs.length > 0 && held(inputs) !== drawn;
});

function describe(input) {
  const chosen = input.selectedOptions?.[0]?.textContent;
  return (chosen ?? input.getAttribute("aria-label") ?? input.labels?.[0]?.textContent ?? "").trim();
}

/** Copies one field into the fresh form. Returns whatever it has no place for. */
function carry(old, fresh) {
  if (isChoice(old[0])) {
    const chosen = old.filter((input) => input.checked);
    const lost = chosen.filter((input) => !fresh.some(({ value }) => value === input.value));
    for (const input of fresh) {
      input.toggleAttribute("checked", chosen.some(({ value }) => value === input.value));
      input.checked = input.hasAttribute("checked");
      // With its choice gone, a group must be answered again, and not fall back to another.
      if (lost.length && input.type === "radio") input.required = true;
    }
    return lost;
  }
  return old.flatMap((input, nth) => carryOne(input, fresh[nth]));
}

function carryOne(input, twin) {
  if (!twin) return input.value && input.value !== "0" ? [input] : [];
  if (twin.matches("select")) {
    const option = [...twin.options].find(({ value }) => value === input.value);
    const shown = option ?? twin.insertBefore(new Option("Choose again…", ""), twin.firstChild);
    for (const each of twin.options) each.toggleAttribute("selected", each === shown);
    shown.selected = true;
    twin.required ||= !option || (input.required && !input.value);
    return option ? [] : [input];
  }
  if (twin.matches("textarea")) twin.textContent = input.value;
  else twin.setAttribute("value", input.value);
  twin.value = input.value;
  return [];
}

/** Fills in the forms of a freshly fetched page. Returns what to do once that page is in place. */
export function carryInto(page, fresh) {
  const words = [];
  for (const form of page.querySelectorAll("form[id]")) {
    const twin = fresh.querySelector(`#${CSS.escape(form.id)}`);
    const names = touched.get(form.id)?.keys() ?? [];
    if (!twin) {
      // An action on its way has taken it along, or has said that it would drop it.
      const wasSent = "sent" in form.dataset || document.querySelector("form.htmx-request");
      if (form.querySelector(".unanswered, [data-asks], .refusal[data-code]")) toast("The table has moved on. See what happened before you tap again.");
      else if (isFilled(form) && !wasSent) toast("What you were filling in no longer applies.");
      forget(form);
    } else if (!("sent" in form.dataset)) {
      const lost = [...names].flatMap((name) => {
        const old = controls(form, name);
        return old.length ? carry(old, controls(twin, name)) : [];
      });
      if (lost.length) words.push([form.id, lost.map(describe).join("; ")]);
    }
  }
  return () => {
    for (const [id, what] of words) note(document.getElementById(id), `No longer possible: ${what}.`, "lapsed");
  };
}
