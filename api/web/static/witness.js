// This browser as a witness: it keeps the last checkpoint, and holds each new one against it.
import { isConsistent, isSigned, readCheckpoint } from "./proof.js";

const { stream } = document.getElementById("live").dataset;
const slot = `checkpoint:${stream}`;
const diarySlot = `checking:${stream}`;
const AGAIN_MS = 30_000;
// A table that has been quiet for this long is taken to have ended its session.
const QUIET_MS = 20 * 60_000;
const alarm = document.getElementById("alarm");
const say = (text) => document.getElementById("witness")?.replaceChildren(text);

/** Since when this browser has been checking, when the log last grew, and the size last offered. */
const diary = () => JSON.parse(localStorage.getItem(diarySlot) ?? "{}");
const jot = (facts) => localStorage.setItem(diarySlot, JSON.stringify({ ...diary(), ...facts }));
const when = (time) => new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

/** A word above the page. Each button does its deed and puts the word away. */
function remind(id, text, deeds) {
  if (document.getElementById(id)) return;
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const box = make("div", { id, className: "reminder", role: "status" });
  box.append(make("p", { textContent: text }));
  for (const [textContent, deed] of Object.entries(deeds)) {
    box.append(make("button", { type: "button", className: "small", textContent, onclick: () => (deed(), box.remove()) }));
  }
  alarm.after(box);
}

let key = null;

class Unreachable extends Error {}

async function ask(path) {
  const reply = await fetch(`/api/v1${stream}${path}`).catch(() => null);
  if (!reply?.ok) throw new Unreachable();
  return reply.text();
}

/** What is wrong with the checkpoint `note`, if anything. */
async function fault(kept, note) {
  const now = readCheckpoint(note);
  if (!key || !isSigned(note, key)) {
    key = await ask("/key");
    if (!isSigned(note, key)) return "The server's checkpoint is not properly signed.";
  }
  if (!kept) return null;
  const old = readCheckpoint(kept);
  if (old.origin !== now.origin) return "The server's checkpoint is for another log.";
  if (now.size < old.size) return `It had ${old.size} entries, and now has only ${now.size}.`;
  const { proof } = JSON.parse(await ask(`/proofs/consistency?old=${old.size}&size=${now.size}`));
  return isConsistent(old, now, proof) ? null : `Its first ${old.size} entries have been changed.`;
}

async function check() {
  // Read before asking: another tab may keep a newer one while this answer is on its way.
  const kept = localStorage.getItem(slot);
  let why;
  let note;
  try {
    note = await ask("/checkpoint");
    why = note === kept ? null : await fault(kept, note);
  } catch (error) {
    if (error instanceof Unreachable) return say("The server gave no proof, so nothing was checked.");
    why = "The server's checkpoint or its proof is malformed.";
  }
  alarm.hidden = !why;
  alarm.querySelector("[data-why]").textContent = why ?? "";
  if (why) return say(why), document.getElementById("keep-checkpoint")?.remove();
  const { size } = readCheckpoint(note);
  if (size >= readCheckpoint(localStorage.getItem(slot) ?? note).size) localStorage.setItem(slot, note);
  if (!kept || !diary().since) begin(size, kept);
  else if (size > readCheckpoint(kept).size) jot({ grew: Date.now() });
  const { since, from } = diary();
  say(`${kept ? `✓ The ${readCheckpoint(kept).size} entries that this browser had seen are unchanged. It` : "This browser"} now keeps a checkpoint of ${size}. `
    + `It has been checking since ${when(since)}, when there were ${from} entries, and would not know of a rewrite before then.`);
  offer(size);
}

function begin(size, kept) {
  const isNew = size === 1 || diary().excused;
  jot({ since: Date.now(), from: size, grew: null, offered: 0, excused: false });
  if (kept || isNew) return;
  const text = "This browser has no checkpoint from an earlier visit, so it cannot tell whether the history has been rewritten. It is checking from now on.";
  remind("no-checkpoint", text, { "I see": () => {} });
}

function offer(size) {
  const { grew, offered } = diary();
  const isDue = stream.startsWith("/campaigns/") && grew && Date.now() - grew >= QUIET_MS && size > offered;
  if (!isDue) return document.getElementById("keep-checkpoint")?.remove();
  const text = "Is the session over? Keep its checkpoint as a file, as a browser may forget its own within a week.";
  remind("keep-checkpoint", text, { "Keep the checkpoint": download, "Not now": () => jot({ offered: size }) });
}

function download() {
  const kept = localStorage.getItem(slot);
  if (!kept) return;
  const { size } = readCheckpoint(kept);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([kept], { type: "text/plain" }));
  link.download = `checkpoint-${size}.txt`;
  link.click();
  jot({ offered: size });
}

let checking = null;
let wanted = false;

/** Calls made during a check are answered together by the next. */
function checkSoon() {
  wanted = !document.hidden;
  checking ??= (async () => {
    while (wanted) {
      wanted = false;
      await check();
    }
  })().finally(() => (checking = null));
}

document.addEventListener("click", ({ target }) => {
  if (target.dataset.witness === "download") download();
  if (target.dataset.witness === "accept" && confirm("This forgets your checkpoint. Have you downloaded it?")) {
    localStorage.removeItem(slot);
    jot({ excused: true });
    checkSoon();
  }
});

// Somebody who has only just taken a seat had no checkpoint to lose.
const arrival = performance.getEntriesByType("navigation")[0]?.type;
if (arrival === "navigate" && /^\/(signin|join|recover)/.test(document.referrer.replace(location.origin, ""))) jot({ excused: true });
// A rewrite need not change the log's length, so no entry is waited for.
checkSoon();
for (const name of ["refreshed", "visibilitychange"]) document.addEventListener(name, checkSoon);
setInterval(checkSoon, AGAIN_MS);
