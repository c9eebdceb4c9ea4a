// This browser as a witness: it keeps the last checkpoint, and holds each new one against it.
import { isConsistent, isSigned, readCheckpoint } from "./proof.js";

const { stream } = document.getElementById("live").dataset;
const slot = `checkpoint:${stream}`;
const alarm = document.getElementById("alarm");
const say = (text) => document.getElementById("witness")?.replaceChildren(text);

class Unreachable extends Error {}

async function ask(path) {
  const reply = await fetch(`/api/v1${stream}${path}`).catch(() => null);
  if (!reply?.ok) throw new Unreachable();
  return reply.text();
}

/** What is wrong with the checkpoint `note`, if anything. */
async function fault(kept, note, key) {
  const now = readCheckpoint(note);
  if (!isSigned(note, key)) return "The server's checkpoint is not properly signed.";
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
    why = await fault(kept, note, await ask("/key"));
  } catch (error) {
    if (error instanceof Unreachable) return say("The server gave no proof, so nothing was checked.");
    why = "The server's checkpoint or its proof is malformed.";
  }
  alarm.hidden = !why;
  alarm.querySelector("[data-why]").textContent = why ?? "";
  if (why) return say(why);
  const { size } = readCheckpoint(note);
  if (size >= readCheckpoint(localStorage.getItem(slot) ?? note).size) localStorage.setItem(slot, note);
  say(kept
    ? `✓ The ${readCheckpoint(kept).size} entries that this browser had seen are unchanged. It now keeps a checkpoint of ${size}.`
    : `This browser now keeps a checkpoint of ${size} entries, and will check every later one against it.`);
}

document.addEventListener("click", ({ target }) => {
  const kept = localStorage.getItem(slot);
  if (target.dataset.witness === "download" && kept) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([kept], { type: "text/plain" }));
    link.download = `checkpoint-${readCheckpoint(kept).size}.txt`;
    link.click();
  }
  if (target.dataset.witness === "accept" && confirm("This forgets your checkpoint. Have you downloaded it?")) {
    localStorage.removeItem(slot);
    check();
  }
});

let checked = null;

function checkIfGrown() {
  const { seq } = document.getElementById("live").dataset;
  if (seq !== checked) check();
  checked = seq;
}

checkIfGrown();
document.addEventListener("refreshed", checkIfGrown);
