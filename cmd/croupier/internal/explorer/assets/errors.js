// Shows each message over the page beside its field, so that nothing has to move for it.
import { byId, form } from "./fields.js";

/** Takes messages by field, with "" for the whole form. Returns them as one text for the top of the page. */
export function showErrors(errors) {
  for (const field of form.querySelectorAll(".field[id]")) {
    const name = field.id.slice("field-".length);
    byId(`error-${name}`).textContent = errors[name] ?? "";
    byId(name)?.setAttribute("aria-invalid", name in errors);
    if (name in errors) {
      field.closest("details")?.setAttribute("open", "");
    }
  }
  keepClearOfFocus();
  const label = (name) => (name ? `${byId(`field-${name}`).dataset.label.replace(/, [$%]$/, "")}: ` : "");
  byId("error-").textContent = Object.entries(errors).map(([name, message]) => label(name) + message).join(" ");
}

/** Puts a message above its field if it would hide the control that is being used. */
function keepClearOfFocus() {
  const focused = document.activeElement.getBoundingClientRect();
  for (const message of form.querySelectorAll(".error:not(:empty)")) {
    message.style.translate = "";
    const box = message.getBoundingClientRect();
    const field = message.closest(".field");
    if (form.contains(document.activeElement) && !field.contains(document.activeElement) &&
      box.top < focused.bottom && box.bottom > focused.top && box.left < focused.right && box.right > focused.left) {
      message.style.translate = `0 ${field.getBoundingClientRect().top - box.bottom}px`;
    }
  }
}

form.addEventListener("focusin", keepClearOfFocus);
