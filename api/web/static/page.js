// What every page does. Each import wires up its own part, if the page has that part.
import "./forms.js";
import "./live.js";
import "./replay.js";
