// Stepping through a session: the scrubber, the arrow keys, and an address for every step.
import { refresh } from "./live.js";

const replay = () => document.getElementById("replay");
let step = Number(replay()?.dataset.step);

function go(to) {
  const { last, telling } = replay().dataset;
  step = Math.min(Math.max(to, 1), Number(last));
  history.replaceState(null, "", `?step=${step}&as=${telling}`);
  refresh();
}

function showInTimeline() {
  const timeline = document.getElementById("timeline");
  const current = timeline.querySelector("[aria-current]");
  timeline.scrollTop = current.offsetTop - timeline.clientHeight / 2;
  document.getElementById("scrubber").value = step;
}

if (replay()) {
  showInTimeline();
  document.addEventListener("refreshed", showInTimeline);
  document.addEventListener("input", ({ target }) => go(Number(target.value)));
  document.addEventListener("click", (event) => {
    const { move, to } = event.target.closest("[data-move], [data-to]")?.dataset ?? {};
    if ((!move && !to) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    go(to ? Number(to) : step + Number(move));
  });
  document.addEventListener("keydown", (event) => {
    const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!move || event.altKey || event.metaKey) return;
    event.preventDefault();
    go(step + move);
  });
}
