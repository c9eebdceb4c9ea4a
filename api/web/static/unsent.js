// What is filled in at the table and not sent. It goes with each action from this page, and the
// server is told of it, so that an action on any phone knows what it would drop.
import { dialog, live, on } from "./common.js";
import { isFilled } from "./typed.js";

const PAUSE_MS = 100;
const AGAIN_MS = 5 * 60_000;
const atTable = Boolean(document.querySelector(".table"));
// A reload keeps the tab's name, so that it can say that it no longer has anything.
const page = atTable && (sessionStorage.page ??= crypto.getRandomValues(new Uint32Array(2)).join("-"));
const slot = `unsent:${live().dataset.stream}`;

/** The fields that tell of every form but this one. */
export function beside(form) {
  if (!atTable) return [];
  const forms = [...document.querySelectorAll(`.table form${dialog.open ? ", dialog form" : ""}`)];
  const posted = (each) => {
    const fields = [...new FormData(each)].filter(([name]) => /^(c|basket)(\/|$)/.test(name));
    return new URLSearchParams([["form", each.id], ...fields]).toString();
  };
  return [["page", page], ...forms.filter((each) => each !== form && isFilled(each)).map((each) => ["unsent", posted(each)])];
}

on("htmx:configRequest", ({ detail: { elt, formData } }) => {
  if (elt.matches("form") && elt.elements.seen) for (const field of beside(elt)) formData.append(...field);
});

const nothing = new URLSearchParams({ page }).toString();
let told = sessionStorage[slot] ? null : nothing;
let telling = null;

async function put(body, keepalive = false) {
  sessionStorage[slot] = "maybe";
  told = null;
  const asking = { method: "PUT", body: new URLSearchParams(body), keepalive };
  const reply = await fetch(`${live().dataset.stream}/unsent`, asking).catch(() => null);
  if (reply?.ok) told = body;
  if (told === nothing) delete sessionStorage[slot];
}

/** One at a time, so that an old word never overtakes a new one. */
function tell() {
  const before = telling;
  const mine = (telling = (async () => {
    await Promise.all([before, new Promise((done) => setTimeout(done, PAUSE_MS))]);
    const body = new URLSearchParams(beside(null)).toString();
    if (mine === telling && body !== told) await put(body);
  })());
}

/** The server stops believing a page that has fallen silent. */
function tellAgain() {
  if (told === nothing) return;
  told = null;
  tell();
}

if (atTable) {
  setInterval(tellAgain, AGAIN_MS);
  document.addEventListener("visibilitychange", () => document.hidden || tellAgain());
  for (const type of ["input", "recorded", "refreshed"]) on(type, tell);
  dialog.addEventListener("close", tell);
  addEventListener("pageshow", tell);
  addEventListener("pagehide", () => told !== nothing && put(nothing, true));
}
