// The report's form: a row for each who played, in the order in which they were tapped.
import { on } from "./common.js";
import { folded, readRows } from "./report_rows.js";

const byId = (id) => document.getElementById(id);
const [form, list, blank] = [byId("report"), byId("rows"), byId("row").content.firstElementChild];
const chips = [...byId("who").querySelectorAll("input")];
const numbers = new Map([...blank.querySelectorAll("[data-number]")].map(({ dataset }) => [dataset.number, dataset.part]));
const part = (row, name) => row.querySelector(`[data-part="${name}"]`);
const rows = () => [...list.children];
const needsNames = "needsNames" in form.dataset;
/** Each chip keeps its row, so that a slip of the finger loses no numbers. */
const rowOf = new Map();
let made = 0;

function make(chip) {
  const row = blank.cloneNode(true);
  made += 1;
  for (const input of row.querySelectorAll("[name]")) input.name = input.name.replace("#", made);
  const { character = "", player = "" } = chip?.dataset ?? {};
  row.querySelector("legend").textContent = row.querySelector("b").textContent = character || player || "Somebody new";
  if (character && character !== player) row.querySelector("small").textContent = player;
  if (chip) {
    part(row, "who").value = chip.value;
    (character ? row.querySelector("[data-names]") : part(row, "player").closest("label")).remove();
    rowOf.set(chip, row);
  }
  return row;
}

function settle() {
  for (const chip of chips) chip.checked = Boolean(rowOf.get(chip)?.isConnected);
  byId("for-all").hidden = list.children.length < 2;
}

function add(chip) {
  const row = rowOf.get(chip) ?? make(chip);
  if (!row.isConnected) list.append(row);
  return row;
}

/** A name may be a character's or a player's. Several can share a player. */
function matches({ character, player }) {
  const called = (key, name) => chips.filter(({ dataset }) => name && folded(dataset[key]) === folded(name));
  const own = called("character", character);
  if (own.length) return own;
  if (!character || !player) return called("player", character || player);
  return called("player", player).filter(({ dataset }) => !dataset.character);
}

function paste() {
  const box = byId("paste").querySelector("textarea");
  const { rows: read, left, fault } = readRows(box.value, numbers);
  const say = (words) => Object.assign(byId("pasted"), { textContent: words, hidden: false });
  if (fault) return say(`${fault} Nothing was filled in.`);
  const found = read.map(matches);
  const unclear = read.find((_, n) => found[n].length > 1 || (found[n][0] && found.findIndex(([chip]) => chip === found[n][0]) < n));
  if (unclear) return say(`${unclear.character || unclear.player} has two rows or two characters. Nothing was filled in.`);
  const strangers = [];
  for (const [n, { character, player, died, found: things, ...figures }] of read.entries()) {
    const [chip] = found[n];
    const names = character && player ? { name: character, player } : { [needsNames && character ? "name" : "player"]: character || player };
    const isTyped = (row) => part(row, "player") && Object.entries(names).every(([key, name]) => part(row, key).value === name);
    const row = chip ? add(chip) : rows().find(isTyped) ?? add();
    if (!chip) strangers.push(character || player);
    for (const [name, value] of Object.entries({ ...(!chip || (character && player) ? names : {}), ...figures })) {
      if (part(row, name)) part(row, name).value = value;
    }
    if (died !== undefined) part(row, "died").checked = died;
    if (things) Object.assign(part(row, "found"), { value: things }).closest("label").hidden = false;
  }
  box.value = "";
  showPaste(false);
  say([
    `${read.length} ${read.length === 1 ? "row is" : "rows are"} filled in.`,
    strangers.length ? `New here, so check the spelling: ${strangers.join(", ")}.` : "",
    left.length ? `Left out: ${left.join(", ")}.` : "",
  ].join(" "));
}

function showPaste(is) {
  byId("paste").hidden = !is;
  byId("pasting").ariaExpanded = is;
  if (is) byId("paste").querySelector("textarea").focus();
}

const ACTIONS = {
  "#who input": (chip) => (chip.checked ? add(chip) : rowOf.get(chip).remove()),
  "#everyone": () => chips.forEach(add),
  "#newcomer": () => part(add(), "player").focus(),
  "#pasting": () => showPaste(byId("paste").hidden),
  "#paste button": paste,
  "[data-remove]": (button) => button.closest("fieldset").remove(),
  "[data-finds]"(button) {
    const box = part(button.closest("fieldset"), "found");
    box.closest("label").hidden = false;
    box.focus();
  },
  "#same"() {
    // A number that the first has left blank stays each one's own.
    for (const name of numbers.values()) {
      const { value } = part(rows()[0], name);
      for (const row of value ? rows() : []) part(row, name).value = value;
    }
  },
  "#in-order": () => rows().forEach((row, n) => (part(row, "place").value = n + 1)),
};
form.addEventListener("click", ({ target }) => {
  const [, act] = Object.entries(ACTIONS).find(([selector]) => target.matches(selector)) ?? [];
  if (!act) return;
  act(target);
  settle();
  keep();
});

// Enter goes down a column, as in a spreadsheet. Only the button records.
form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("input")) return;
  event.preventDefault();
  const next = event.target.closest(".report-row")?.nextElementSibling;
  const below = next && part(next, event.target.dataset.part);
  below ? below.focus() : event.target.blur();
});

// A second report of a date is asked about, and the answer is for that date alone.
const day = form.elements["c/played_on"];
on("htmx:afterSettle", () => {
  const asked = form.querySelector("[data-code=already_reported]");
  if (!asked) return;
  byId("another").hidden = false;
  byId("another").before(asked);
  asked.scrollIntoView({ block: "center" });
});
day.addEventListener("input", () => {
  form.elements["c/another"].checked = false;
  byId("another").hidden = true;
});
if ("tonight" in day.dataset) {
  // The campaign has no time zone, so it is this phone's evening.
  const evening = new Date(Date.now() - (6 * 60 + new Date().getTimezoneOffset()) * 60_000);
  day.value = evening.toISOString().slice(0, 10);
}

// As a correction is, it is kept in this tab. Its key is too, so that after a lost reply it records once.
const slot = `report:${form.getAttribute("action")}`;
const OWN = ["key", "c/played_on", "c/title", "c/another"].map((name) => form.elements[name]);
const partsOf = (row) => [...row.querySelectorAll("[data-part]")];
const kind = (input) => (input.type === "checkbox" ? "checked" : "value");
const heldBy = (inputs) => Object.fromEntries(inputs.map((input) => [input.dataset.part ?? input.name, input[kind(input)]]));

function keep() {
  if (!list.children.length) return sessionStorage.removeItem(slot);
  sessionStorage.setItem(slot, JSON.stringify({ own: heldBy(OWN), rows: rows().map((row) => heldBy(partsOf(row))) }));
}

function fill(inputs, held) {
  for (const input of inputs) {
    const value = held[input.dataset.part ?? input.name];
    if (!value) continue;
    input[kind(input)] = value;
    input.closest("label")?.removeAttribute("hidden");
  }
}

function resume({ own, rows: kept }) {
  fill(OWN, own);
  for (const held of kept) {
    const chip = chips.find(({ value }) => value === held.who);
    // Somebody who can no longer play has no chip.
    if (chip || !held.who) fill(partsOf(add(chip)), held);
  }
  byId("resumed").hidden = false;
}

on("input", keep);
on("htmx:beforeRequest", ({ target }) => target === form && keep());
on("htmx:afterRequest", ({ target, detail }) => {
  if (target === form) detail.xhr.getResponseHeader("HX-Redirect") ? sessionStorage.removeItem(slot) : keep();
});
byId("resumed").querySelector("button").onclick = () => (sessionStorage.removeItem(slot), location.reload());

if (sessionStorage.getItem(slot)) resume(JSON.parse(sessionStorage.getItem(slot)));
settle();
