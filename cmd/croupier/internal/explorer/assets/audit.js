// A file, chosen or dropped. A short text goes in the box, so that the address holds it.
import { byId, extras, form, set } from "./fields.js";

const { log, sheet, column } = form.elements;
const chooser = byId("upload");
const longestShown = 200000;

function showChosen() {
  const name = extras.upload?.name;
  log.placeholder = name ? `Reading ${name}` : "";
  byId("chosen").textContent = name ? `${name}, as it was when it was chosen. Choose it again to read any changes.` : "";
}

/** Copies the file, so that a later change to it cannot break a request. */
async function take(file) {
  const copy = new File([await file.arrayBuffer()], file.name);
  const text = copy.size < longestShown ? await copy.text() : "\0";
  const isText = !text.includes("\0") && !text.includes("\ufffd");
  if (file.name !== extras.upload?.name) {
    sheet.value = column.value = "";
  }
  extras.upload = isText ? null : copy;
  chooser.value = ""; // so that choosing it again is a change
  showChosen();
  set("log", isText ? text : "");
}

chooser.addEventListener("change", () => chooser.files[0] && take(chooser.files[0]));
log.addEventListener("input", (event) => {
  if (event.isTrusted && extras.upload) {
    extras.upload = null;
    sheet.value = column.value = "";
    showChosen();
  }
});
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  if (event.dataTransfer.files.length > 0) {
    event.preventDefault();
    take(event.dataTransfer.files[0]);
  }
});
showChosen();
