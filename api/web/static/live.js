// Keeps a page current. The feed only says when to look: the page is always fetched whole,
// so one that was cut off for a while catches up in a single step.

import { live, on } from "./common.js";
import { holdMainAction } from "./dock.js";
import { carryInto } from "./typed.js";

const RETRY_MS = 1500;
// A connection that has died in silence would hold up every later load.
const PATIENCE_MS = 20_000;
const offline = (is) => document.getElementById("offline")?.toggleAttribute("hidden", !is);

const keepers = {
  beforeAttributeUpdated(name, node) {
    if (name === "open" || name === "aria-invalid") return false;
    // A form that shows a forecast has seen what that forecast has.
    return !(node.name === "seen" && node.form?.querySelector(".forecast"));
  },
  // A form that awaits its answer stays exactly as it was sent.
  beforeNodeMorphed: (node) => !node.matches?.(".answer, .refusal, [data-keep], [data-sent], [type=file]"),
  beforeNodeRemoved: (node) => !node.matches?.(".refusal"),
};

/** The address of this page as it is now unfolded. */
function unfolded() {
  const url = new URL(location.href);
  if (document.querySelector("[data-fold]")) url.searchParams.delete("open");
  for (const fold of document.querySelectorAll("[data-fold][open]")) url.searchParams.append("open", fold.id);
  return url;
}

function show(fresh) {
  const { form, name, selectionStart, selectionEnd } = document.activeElement;
  holdMainAction(fresh);
  const afterwards = carryInto(live(), fresh);
  const [docked, top] = [document.activeElement.closest("#dock"), scrollY];
  Idiomorph.morph(live(), fresh, { callbacks: keepers });
  // The button just pressed may have moved from the dock into the page, which would follow it.
  if (docked) scrollTo({ top });
  afterwards();
  // An element may now stand for another field, and must not get the next keystroke.
  if (name && form?.isConnected && document.activeElement.name !== name) {
    document.activeElement.blur();
    const same = form.querySelector(`[name="${CSS.escape(name)}"]:not([type=radio]:not(:checked))`);
    same?.focus({ preventScroll: true });
    if (selectionStart != null) same?.setSelectionRange(selectionStart, selectionEnd);
  }
  htmx.process(live());
  document.dispatchEvent(new Event("refreshed"));
}

let loading = null;
let wanted = false;

/** Shows the page afresh. Calls made while it is loading are answered together by the next load. */
export function refresh() {
  wanted = true;
  loading ??= (async () => {
    while (wanted) {
      wanted = false;
      await load();
    }
  })().finally(() => (loading = null));
}

async function load() {
  const { href } = unfolded();
  const asking = { headers: { Accept: "text/html" }, signal: AbortSignal.timeout(PATIENCE_MS) };
  const reply = await fetch(href, asking).catch(() => null);
  const page = reply?.headers.has("Delvebook-Page") ? await reply.text().catch(() => null) : null;
  if (page && [401, 403, 404].includes(reply.status)) return location.reload();
  offline(!page || !reply.ok);
  if (!page || !reply.ok) return void setTimeout(refresh, RETRY_MS);
  // This page would empty a fold that has been opened meanwhile.
  if (unfolded().href !== href) return refresh();
  const fresh = new DOMParser().parseFromString(page, "text/html");
  // These are outside the live part, and a rename changes them.
  for (const name of ["title", ".top .where", ".top .me"]) {
    document.querySelector(name)?.replaceChildren(fresh.querySelector(name)?.textContent ?? "");
  }
  // And joining or leaving a league changes these.
  const tabs = [document, fresh].map((each) => each.querySelector(".top .tabs"));
  if (tabs.every(Boolean)) Idiomorph.morph(...tabs);
  show(fresh.getElementById("live"));
}

let feed = null;

function follow() {
  feed?.close();
  // A browser allows few connections to one host, so a hidden tab gives its own up.
  if (document.hidden) return;
  const { stream, seq, feed: standings } = live().dataset;
  feed = new EventSource(standings ?? `/api/v1${stream}/feed?after=${seq}`);
  feed.onopen = () => offline(false);
  feed.onmessage = () => refresh();
  feed.onerror = () => {
    feed.close();
    setTimeout(() => (refresh(), follow()), RETRY_MS);
  };
}

if ("follows" in live().dataset || "feed" in live().dataset) {
  follow();
  document.addEventListener("visibilitychange", follow);
  window.addEventListener("online", follow);
}
// No feed tells of what is on another server, so such a page says when to look again.
let again = null;
function lookAgain() {
  clearTimeout(again);
  if (live().dataset.again) again = setTimeout(document.hidden ? lookAgain : refresh, live().dataset.again);
}
lookAgain();
on("refreshed", lookAgain);
for (const name of ["recorded", "changed"]) on(name, refresh);
document.addEventListener("toggle", ({ target }) => {
  if (target.matches("[data-fold][open]:has(> .unfolding)")) refresh();
}, { capture: true });
