// Keeps a page current. The feed only says when to look: the page is always fetched whole,
// so one that was cut off for a while catches up in a single step.

const POLL_MS = 3000;
const RETRY_MS = 1500;
const live = () => document.getElementById("live");
const offline = (is) => document.getElementById("offline")?.toggleAttribute("hidden", !is);

const purpose = (element) => element.matches("form")
  ? element.querySelector("[name=c]")?.value
  : `${element.getAttribute("name")} ${element.type === "radio" && element.value}`;

// What somebody has typed, opened or been told outlasts a refresh.
const keepers = {
  beforeAttributeUpdated(name, node) {
    if (name === "open" || name === "data-touched" || name === "aria-invalid") return false;
    const input = node.closest("select") ?? node;
    return !(["value", "checked", "selected"].includes(name) && "touched" in input.dataset);
  },
  beforeNodeMorphed(node, fresh) {
    // An element may be reused for another field or another move, and must then start clean.
    if (node.nodeType === Node.ELEMENT_NODE && purpose(node) !== purpose(fresh)) {
      delete node.dataset.touched;
      node.querySelectorAll(".refusal").forEach((refusal) => refusal.remove());
    }
    return !node.matches?.(".answer, [data-keep]");
  },
  beforeNodeRemoved: (node) => !node.matches?.(".refusal"),
  afterNodeAdded: (node) => node.nodeType === Node.ELEMENT_NODE && htmx.process(node),
};

let loading = null;
let wanted = null;

/** Shows `url` in place. Calls made while one is loading are answered together by the next. */
export function refresh(url = location.href) {
  wanted = url;
  loading ??= (async () => {
    while (wanted) {
      const next = wanted;
      wanted = null;
      await load(next);
    }
    loading = null;
  })();
}

async function load(url) {
  const reply = await fetch(url, { headers: { Accept: "text/html" } }).catch(() => null);
  const page = await reply?.text().catch(() => null);
  if ([401, 403, 404].includes(reply?.status)) return location.reload();
  offline(!reply?.ok);
  if (!reply?.ok || !page) return void setTimeout(refresh, RETRY_MS);
  const fresh = new DOMParser().parseFromString(page, "text/html").getElementById("live");
  Idiomorph.morph(live(), fresh, { callbacks: keepers });
  htmx.process(live());
  document.dispatchEvent(new Event("refreshed"));
}

let feed = null;

function follow() {
  feed?.close();
  // A browser allows few connections to one host, so a hidden tab gives its own up.
  if (document.hidden) return;
  const { stream, seq } = live().dataset;
  feed = new EventSource(`/api/v1${stream}/feed?after=${seq}`);
  feed.onopen = () => offline(false);
  feed.onmessage = () => refresh();
  feed.onerror = () => {
    feed.close();
    setTimeout(() => (refresh(), follow()), RETRY_MS);
  };
}

if ("follows" in live().dataset) {
  follow();
  document.addEventListener("visibilitychange", follow);
  window.addEventListener("online", follow);
}
if ("polls" in live().dataset) setInterval(() => document.hidden || refresh(), POLL_MS);
for (const name of ["recorded", "changed"]) document.addEventListener(name, () => refresh());
