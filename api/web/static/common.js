export const on = (type, listener) => document.addEventListener(type, listener);
export const dialog = document.getElementById("dialog");
export const live = () => document.getElementById("live");

/** A word that belongs to no form. A tap puts it away. */
export function toast(text, tapped = () => {}) {
  const box = document.getElementById("toast");
  // Shown afresh, it lies above any open dialog.
  for (const isShown of [false, true]) box.togglePopover?.(isShown);
  box.textContent = text;
  box.onclick = () => (box.replaceChildren(), tapped());
  clearTimeout(box.timer);
  box.timer = setTimeout(() => box.replaceChildren(), 6000);
}

/** A word in a form's own place for answers. */
export function note(form, text, kind) {
  const box = document.createElement("form-refusal");
  box.className = `refusal ${kind}`;
  box.setAttribute("role", "alert");
  box.append(Object.assign(document.createElement("p"), { textContent: text }));
  form.querySelector(`.${kind}`)?.remove();
  form.querySelector(".answer").prepend(box);
  return box;
}
