// Reads rows that were copied from a spreadsheet. It guesses at no number.

const HEADINGS = {
  character: ["character", "name", "pc", "who"],
  player: ["player"],
  place: ["place", "position", "pos", "rank"],
  died: ["died", "dead"],
  found: ["found", "items", "item"],
};
const [YES, NO] = [/^(y|yes|true|x|1|✓|died|dead)$/i, /^(|n|no|false|0|-)$/i];

export const folded = (name) => name.normalize("NFKC").replace(/[‘’]/g, "'").replace(/\s+/g, " ").trim().toLowerCase();

/** A quoted cell may hold the mark that parts cells, and line breaks. */
function cellsOf(text) {
  const mark = ["\t", ";", ","].find((each) => text.includes(each)) ?? "\t";
  const cell = new RegExp(`(?:"((?:[^"]|"")*)"|([^${mark}\\n]*))(${mark}|\\n|$)`, "g");
  const lines = [[]];
  for (const [, quoted, plain, end] of text.matchAll(cell)) {
    lines.at(-1).push((quoted?.replaceAll('""', '"') ?? plain).trim());
    if (end !== mark) lines.push([]);
  }
  return lines.filter((line) => line.some(Boolean));
}

function valueOf(part, cell) {
  if (["character", "player", "found"].includes(part)) return cell;
  if (part === "died") return YES.test(cell) ? true : NO.test(cell) ? false : undefined;
  const whole = part === "place" ? /^=?(\d+)(?:st|nd|rd|th|\.|=)?$/i : /^\+?(-?\d+)$/;
  return /^[-–]?$/.test(cell) ? "" : whole.exec(cell.replace("−", "-"))?.[1];
}

/** `numbers` has each number's field by its label. Gives `rows` and the headings `left` out, or a `fault`. */
export function readRows(text, numbers) {
  const lines = cellsOf(text);
  const known = new Map(Object.entries(HEADINGS).flatMap(([part, words]) => words.map((word) => [word, part])));
  for (const [label, field] of numbers) known.set(folded(label), field);
  const named = (lines[0] ?? []).map((cell) => known.get(folded(cell)));
  const headings = named.some(Boolean) ? lines.shift() : null;
  const parts = headings ? named : ["character", ...numbers.values(), "place"];
  if (headings && !parts.includes("character") && !parts.includes("player")) {
    if (parts[0]) return { fault: "No column is headed Name or Player." };
    parts[0] = "character";
  }
  const twice = parts.findIndex((part, n) => part && parts.indexOf(part) < n);
  if (twice >= 0) return { fault: `“${headings[twice]}” says the same as an earlier heading.` };
  const rows = [];
  for (const line of lines) {
    const row = {};
    for (const [n, cell] of line.entries()) {
      if (!parts[n] && !headings && cell) return { fault: `${line[0]} has too many cells. Paste the headings too.` };
      if (!parts[n]) continue;
      row[parts[n]] = valueOf(parts[n], cell);
      if (row[parts[n]] === undefined) return { fault: `“${cell}” is not ${parts[n] === "died" ? "a yes or a no" : "a plain whole number"}.` };
    }
    if (!row.character && !row.player) return { fault: `The row “${line.join(" ").trim()}” names nobody.` };
    rows.push(row);
  }
  if (!rows.length) return { fault: "There are no rows here." };
  return { rows, left: headings?.filter((heading, n) => heading && !parts[n]) ?? [] };
}
