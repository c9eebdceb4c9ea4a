// The import page: each choice previews the file again.

const form = document.getElementById("import");
const chooser = form.elements.file;
const changed = document.getElementById("file-changed");

// A browser will not send a file that was saved again after it was chosen, and gives no reason.
form.addEventListener("htmx:confirm", async (event) => {
  event.preventDefault();
  const [file] = chooser.files;
  if (!file) return;
  const readable = await file.slice(0, 1).arrayBuffer().then(() => true, () => false);
  changed.hidden = readable;
  if (readable) return event.detail.issueRequest(true);
  chooser.value = "";
  form.querySelector("[data-outcome]")?.remove();
  changed.scrollIntoView({ block: "center" });
});

let chosen = null;

// In the capturing phase, so that it comes before the request.
form.addEventListener("change", (event) => {
  const { target } = event;
  // A new preview would replace the next field while it is being typed in.
  if (["text", "number", "date"].includes(target.type)) event.stopPropagation();
  // The preview that is on its way lacks this answer, and would take it off the page.
  else htmx.trigger(form, "htmx:abort");
  // Until one is ticked, the server chooses the tabs.
  if ("tab" in target.dataset) {
    for (const tab of form.querySelectorAll("[data-tab]")) tab.name = "sheet";
  }
  form.querySelector("[data-outcome]")?.remove();
  const name = chooser.files[0]?.name;
  if (target === chooser && name && name !== chosen) {
    form.querySelector(".answer").replaceChildren();
    chosen = name;
  }
}, { capture: true });

// Otherwise choosing the same file again, once it is mended, would be no change.
chooser.addEventListener("click", () => { chooser.value = ""; });
