// A correction that is under way is kept in this tab, so that Back or a reload loses none of it.
import { live, on } from "./common.js";

const form = document.getElementById("correction");
const slot = `correction:${live().dataset.stream}/${form.dataset.draft}`;
const resumed = document.getElementById("resumed");
const keep = () => sessionStorage.setItem(slot, new URLSearchParams(new FormData(form)));

/** The server draws the form again from what it held, as that may include other entries and actions. */
async function resume(body) {
  form.inert = true;
  const asking = { method: "POST", body: new URLSearchParams(body), headers: { "HX-Request": "true" } };
  const reply = await fetch(form.getAttribute("hx-post"), asking).catch(() => null);
  const isOurs = reply?.headers.has("Delvebook-Page") && reply.status < 500;
  const html = isOurs ? await reply.text().catch(() => null) : null;
  document.getElementById("offline").hidden = html !== null;
  if (html === null) return void setTimeout(resume, 1500, body);
  if (reply.ok) htmx.swap("#changes", html, { swapStyle: "innerHTML" });
  resumed.hidden = !reply.ok;
  form.inert = false;
}

on("input", keep);
on("htmx:afterSettle", ({ target, detail }) => {
  if (target.id !== "changes") return;
  keep();
  if (detail.requestConfig && form.querySelector("#result :is(.refusal, h2)")) document.getElementById("result").scrollIntoView();
});
on("htmx:beforeOnLoad", ({ detail }) => detail.xhr.getResponseHeader("HX-Redirect") && sessionStorage.removeItem(slot));
resumed.querySelector("button").onclick = () => (sessionStorage.removeItem(slot), location.replace(location.pathname + location.search));

if (sessionStorage.getItem(slot)) resume(sessionStorage.getItem(slot));
