// Holds the log against checkpoints as copied from a chat, with whatever was copied around them.
import { isConsistent, isSigned, readCheckpoint } from "./proof.js";

const { stream } = document.getElementById("live").dataset;
const box = document.getElementById("pasted");
// The same as in infra/proof/copied.py.
const NOTE = /(delvebook\/[0-9a-f]+)[\s>]+(\d+)[\s>]+([A-Za-z0-9+/]{43}=)[\s>]+[—–-]+\s+\1[\s>]+([A-Za-z0-9+/]{91}=)/g;

async function ask(path) {
  const reply = await fetch(`/api/v1${stream}${path}`);
  if (!reply.ok) throw new Error();
  return reply.text();
}

async function judge(text) {
  const notes = [...text.matchAll(NOTE)].map(([, name, size, root, signature]) => `${name}\n${size}\n${root}\n\n— ${name} ${signature}\n`);
  if (!notes.length) return "There is no whole checkpoint in that. Copy all of the message.";
  const [current, key] = await Promise.all([ask("/checkpoint"), ask("/key")]);
  if (!isSigned(current, key)) return "✗ The server's checkpoint is not properly signed.";
  const now = readCheckpoint(current);
  const own = notes.filter((note) => readCheckpoint(note).origin === now.origin);
  if (!own.length) return "That checkpoint is for another campaign.";
  for (const note of own) {
    const old = readCheckpoint(note);
    const doubt = isSigned(note, key) ? "" : " The server's present key did not sign that checkpoint, so it may have been copied wrongly.";
    if (now.size < old.size) return `✗ The log had ${old.size} entries then, and now has only ${now.size}.${doubt}`;
    const { proof } = JSON.parse(await ask(`/proofs/consistency?old=${old.size}&size=${now.size}`));
    if (!isConsistent(old, now, proof)) return `✗ The first ${old.size} entries have been changed since then.${doubt}`;
  }
  return `✓ The first ${Math.max(...own.map((note) => readCheckpoint(note).size))} entries are unchanged since that was posted.`;
}

box.addEventListener("input", async ({ target }) => {
  const text = target.value;
  const verdict = text.trim() && (await judge(text).catch(() => "The server gave no proof, so nothing was checked."));
  if (text === target.value) box.querySelector("[role=status]").textContent = verdict;
});
