// Playing a session. The page has its outline, and each moment is fetched just before it is due.
import { live, on } from "./common.js";

const RETRY_MS = 1500;
const READING = { least: 1100, perLetter: 28, most: 5000, dice: 700, turn: 1600 };
// In hundredths: how far a crowded card may shrink before it has to be scrolled.
const SMALLEST = 70;
const byId = (id) => document.getElementById(id);

/** Marks each figure that differs from its twin in the template beside it. */
function light() {
  const figures = (within) => [...within.querySelectorAll(".glance > span, a.number")];
  for (const was of document.querySelectorAll("#cast template, #sheets template")) {
    const olds = figures(was.content);
    figures(was.parentElement).forEach((figure, nth) => {
      const [now, then] = [figure, olds[nth]].map((each) => each?.querySelector("b").textContent);
      if (now === then) return;
      const by = parseInt(now) - parseInt(then);
      figure.classList.add("lit", ...(by > 0 ? ["rose"] : by < 0 ? ["fell"] : []));
    });
  }
}

/** Marks the last link that the replay has reached, and scrolls only its own list to it. */
function follow(list, step) {
  const links = [...list.children];
  const reached = links.findLast((link) => Number(link.dataset.to) <= step);
  for (const link of links) link.ariaCurrent = link === reached ? "step" : null;
  list.scrollTop = (reached?.offsetTop ?? 0) - list.clientHeight / 2;
}

function watch(replay) {
  const { telling, cast } = replay.dataset;
  const [first, last] = [Number(replay.dataset.first), Number(replay.dataset.last)];
  // Steps run on from `first`, while their entries leap over rows that were imported for other dates.
  const leaps = JSON.parse(replay.dataset.leaps);
  const across = (from, to) => (n) => {
    const leap = leaps.findLast((each) => each[from] <= n);
    return n - leap[from] + leap[to];
  };
  const [stepOf, entryAt] = [across(0, 1), across(1, 0)];
  // The last step of each scene.
  let passed = first - 1;
  const scenes = replay.dataset.lengths.split(" ").map((length) => (passed += Number(length)));
  const [theatre, play, speed, by, finale] = ["theatre", "play", "speed", "by", "finale"].map(byId);
  const isTelevision = () => document.body.classList.contains("television");
  let step = stepOf(Number(byId("shot").dataset.step));
  let [shown, ahead, timer, loading] = [null, null, null, false];

  /** The first and last step of a step's scene. */
  function sceneOf(at) {
    const nth = scenes.findIndex((stop) => stop >= at);
    return [(scenes[nth - 1] ?? first - 1) + 1, scenes[nth]];
  }

  const span = (at) => (by.value === "scene" ? sceneOf(at) : [at, at]);

  function address(where, as = telling) {
    const view = { ...(by.value === "scene" && { by: "scene" }), ...(isTelevision() && { tv: 1 }) };
    return `?${new URLSearchParams({ ...where, as, ...view })}`;
  }

  function fetchSpan([, to]) {
    const asked = { first: entryAt(sceneOf(to)[0]), step: entryAt(to), as: telling, by: by.value, cast };
    const url = `${live().dataset.stream}/replay/moment?${new URLSearchParams(asked)}`;
    if (ahead?.url !== url) {
      const answer = fetch(url, { headers: { Accept: "text/html" } }).then((reply) => {
        const isOurs = reply.headers.has("Delvebook-Page");
        if (isOurs && [401, 403, 404].includes(reply.status)) location.reload();
        return isOurs && reply.ok ? reply.text() : null;
      });
      ahead = { url, html: answer.catch(() => null) };
    }
    return ahead.html;
  }

  function point() {
    const [position, count] = by.value === "scene"
      ? [`Scene ${scenes.findIndex((stop) => stop >= step) + 1}`, scenes.length]
      : [`Step ${step - first + 1}`, last - first + 1];
    byId("position").textContent = byId("scrubber").ariaValueText = `${position} of ${count}`;
    byId("scrubber").value = step;
    theatre.style.setProperty("--played", `${(100 * (step - first)) / (last - first || 1)}%`);
  }

  function settle() {
    light();
    for (const list of document.querySelectorAll(".signposts")) follow(list, entryAt(step));
    for (const link of byId("tellings").children) link.href = address({ step: entryAt(step) }, link.dataset.telling);
    for (const link of document.querySelectorAll("[data-session]")) link.href = address({ session: link.dataset.session });
    // The working, and the scene so far, are shown as far as there is room for them.
    const working = byId("shot").querySelector("details");
    working.open = working.querySelector(".lines").textContent.trim() !== byId("shot").querySelector(".headline").textContent;
    const overflows = () => byId("step").scrollHeight > byId("step").clientHeight;
    const trail = [...byId("shot").querySelectorAll(".trail li")];
    byId("shot").style.fontSize = "";
    for (const line of trail) line.hidden = false;
    working.open &&= !trail.length && !overflows();
    for (const line of trail) line.hidden ||= overflows();
    for (let size = 95; size >= SMALLEST && overflows(); size -= 5) byId("shot").style.fontSize = `${size}%`;
  }

  /** A drag asks for many steps. Only one is fetched at a time, and then the latest. */
  async function load() {
    if (loading) return;
    loading = true;
    while (shown !== `${span(step)}`) {
      const wanted = span(step);
      const html = await fetchSpan(wanted);
      ahead = null;
      byId("offline").hidden = html !== null;
      if (html === null) await new Promise((again) => setTimeout(again, RETRY_MS));
      else show(html, wanted);
    }
    loading = false;
    settle();
    history.replaceState(null, "", address({ step: entryAt(step) }));
    schedule();
  }

  function show(html, wanted) {
    for (const part of [...new DOMParser().parseFromString(html, "text/html").body.children]) byId(part.id).replaceWith(part);
    byId("shot").querySelector(".result").classList.add("fresh");
    theatre.classList.add("landing");
    byId("step").scrollTop = 0;
    shown = `${wanted}`;
  }

  function go(to) {
    clearTimeout(timer);
    byId("billing")?.remove();
    finale.hidden = to <= last;
    if (to > last) setPlaying(false);
    step = span(Math.min(Math.max(to, first), last))[1];
    point();
    load();
  }

  const move = (way) => go(way > 0 ? step + 1 : finale.hidden ? span(step)[0] - 1 : step);

  /** While it plays, a moment stays for as long as it takes to read. */
  function schedule() {
    clearTimeout(timer);
    if (!play.classList.contains("playing") || loading) return;
    const shot = byId("shot");
    const words = [...shot.querySelectorAll(".headline, .note, .shifts")].map((each) => each.innerText).join("");
    const pause = Math.min(READING.least + READING.perLetter * words.length, READING.most)
      + (shot.querySelector(".die") ? READING.dice : 0) + READING.turn * shot.dataset.turns;
    timer = setTimeout(() => move(1), pause / speed.value);
    if (step < last) fetchSpan(span(step + 1));
  }

  function setPlaying(is) {
    play.classList.toggle("playing", is);
    play.ariaLabel = is ? "Pause" : "Play";
    byId("step").ariaLive = is ? "off" : "polite";
    if (is && (byId("billing") || !finale.hidden)) go(first);
    else schedule();
  }

  function setTelevision(is) {
    document.body.classList.toggle("television", is);
    byId("television").ariaPressed = is;
    // An iPhone has no full screen for pages. It still gets the whole window.
    if (is) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
    load();
  }

  const toggle = () => setPlaying(!play.classList.contains("playing"));
  play.onclick = toggle;
  byId("begin")?.addEventListener("click", () => (toggle(), play.focus()));
  byId("television").onclick = () => setTelevision(!isTelevision());
  byId("scrubber").oninput = ({ target }) => go(Number(target.value));
  by.onchange = () => go(step);
  speed.onchange = () => (theatre.style.setProperty("--speed", speed.value), schedule());
  on("fullscreenchange", () => document.fullscreenElement || setTelevision(false));
  on("visibilitychange", () => document.hidden && setPlaying(false));
  on("click", (event) => {
    const { move: way, to } = event.target.closest("[data-move], [data-to]")?.dataset ?? {};
    if ((!way && !to) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (way) return setPlaying(false), move(Number(way));
    go(stepOf(Number(to)));
    if (theatre.getBoundingClientRect().top < 0) scrollTo({ top: 0 });
  });
  on("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey || event.target.matches("select, input:not(#scrubber)")) return;
    const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (way) setPlaying(false), move(way);
    else if (event.key === " " && !event.target.matches("button, summary")) toggle();
    else return;
    event.preventDefault();
  });

  // A browser that comes back to this page may put its own choices in the controls.
  by.value = by.querySelector("[selected]")?.value ?? "entry";
  shown = `${span(step)}`;
  point();
  settle();
}

if (byId("replay")) watch(byId("replay"));
