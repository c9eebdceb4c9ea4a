// What every page does. Each import wires up its own part, if the page has that part.
import "./controls.js";
import "./sending.js";
import "./unsent.js";
import "./previews.js";
import "./live.js";
import "./table.js";
import "./names.js";
import "./replay.js";
