// Speed Dungeon's challenge forms: the hits on offer, and a running count. The server has the
// last word on every rule; this only keeps the form in step with what has been tapped.

import { isTouched } from "../typed.js";

const HITS_PER_TREASURE = 3;
const number = (input) => Number(input?.value) || 0;
const plural = (count, word) => `${count} ${word}${count === 1 ? "" : "s"}`;

function offerHits(pool) {
  const dice = number(pool.querySelector("[type=number]"));
  for (const pick of pool.querySelectorAll("[data-hits]")) {
    // One that is chosen stays in sight, to be refused rather than quietly rolled instead.
    pick.hidden = Number(pick.dataset.hits) > dice && !pick.control.checked;
  }
}

/** Ticking stats counts their dice. Treasures are then added by hand. */
function countStats({ target }) {
  if (!target.matches("[data-pool] [data-dice]")) return;
  const pool = target.closest("[data-pool]");
  const ticked = [...pool.querySelectorAll("[data-dice]:checked")];
  if (!ticked.length) return;
  const dice = pool.querySelector("[type=number]");
  dice.value = ticked.reduce((sum, stat) => sum + Number(stat.dataset.dice), 0);
  dice.dispatchEvent(new Event("input", { bubbles: true }));
}

function tally(form) {
  const rows = [...form.querySelectorAll("[data-character]")];
  const cancels = (row) => number(row.querySelector(".stepper input"));
  const isHero = (row) => row.querySelector("[type=radio]").checked;
  const spare = (row) => Number(row.dataset.hits) - cancels(row) - isHero(row);
  const cancelled = rows.reduce((sum, row) => sum + cancels(row), 0);
  const gmHits = Number(form.dataset.gmHits);
  const short = Number(form.dataset.toCancel) - cancelled;
  const succeeds = short <= 0 && rows.some(isHero);
  const due = Math.max(gmHits - cancelled, 0);
  const left = rows.reduce((sum, row) => sum + Math.max(spare(row), 0), 0);

  // Left unsaid, a player's bid for the success would stand.
  form.elements["c/no_success"].value = rows.some(isHero) ? "" : "yes";

  const output = form.querySelector("output");
  const verdict = succeeds ? "Success" : short > 0 ? `Failure: ${plural(short, "more hit")} needed` : "Failure: 1 hit needed for the success";
  const text = `${verdict}. ${cancelled} of ${gmHits} cancelled, ${plural(due, "consequence")}, ${left} spare.`;
  if (output.value !== text) output.value = text;
  output.classList.toggle("succeeds", succeeds);

  const pays = succeeds || "paysFailure" in form.dataset;
  for (const row of rows) reward(row.querySelector("[data-rewards]"), pays ? spare(row) : 0);
  form.querySelectorAll("[data-consequence]").forEach((consequence, index) => {
    consequence.hidden = consequence.disabled = index >= due;
    const told = consequence.querySelector("input");
    told.hidden = told.disabled = consequence.querySelector("select").value !== "{}";
  });
}

/** Spare hits become LOOT, less whatever the GM spends them on instead. */
function reward(box, hits) {
  if (!box) return;
  box.hidden = hits <= 0;
  box.querySelectorAll("input").forEach((input) => (input.disabled = box.hidden));
  box.querySelector("[data-spare]").textContent = `${hits} spare`;
  const field = (name) => box.querySelector(`[data-reward=${name}]`);
  const treasures = [...box.querySelectorAll("[data-reward=treasure]")];
  const named = treasures.filter((input) => input.value.trim());
  const rest = hits - number(field("exp")) - number(field("stories")) - HITS_PER_TREASURE * named.length;
  // There is one empty field for a Treasure, for as long as the hits would pay for another.
  const next = rest >= HITS_PER_TREASURE && treasures.find((input) => !named.includes(input));
  for (const input of treasures) input.parentElement.hidden = !(named.includes(input) || input === next || input === document.activeElement);
  if (!isTouched(field("loot"))) field("loot").value = Math.max(rest, 0);
}

function update() {
  document.querySelectorAll("[data-pool]").forEach(offerHits);
  const form = document.getElementById("resolve");
  if (form) tally(form);
}

update();
document.addEventListener("input", countStats);
for (const type of ["input", "refreshed"]) document.addEventListener(type, update);
