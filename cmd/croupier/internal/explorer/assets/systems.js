// The script's examples and constants, and the session to replay.
import { replaceScript } from "./editor.js";
import { byId, form, onAnswer, set } from "./fields.js";

const constants = byId("constants");
let isReplayWanted = false;

/** Returns the values in the field "set" or "sweep", by name. */
const valuesIn = (field) => new Map(byId(field).value.split("\n").map((line) => line.split(/=(.*)/s, 2)));

function addRow(name) {
  const row = constants.appendChild(document.createElement("div"));
  row.innerHTML = `<label><code></code><input spellcheck="false" autocapitalize="off"></label>
    <label class="sweep"><input type="checkbox"> Sweep</label>`;
  const [value, sweep] = row.querySelectorAll("input");
  row.dataset.name = row.querySelector("code").textContent = name;
  sweep.ariaLabel = `Sweep ${name}, over values with commas between them`;
  sweep.checked = valuesIn("sweep").has(name);
  value.value = valuesIn(sweep.checked ? "sweep" : "set").get(name) ?? "";
  return row;
}

onAnswer("constants", (found) => {
  const rows = new Map([...constants.children].map((row) => [row.dataset.name, row]));
  for (const { name, value } of found) {
    (rows.get(name) ?? addRow(name)).querySelector("input").placeholder = value.replace(/\s+/g, " ");
    rows.delete(name);
  }
  rows.forEach((row) => row.remove());
});
constants.addEventListener("input", () => {
  const lines = { set: [], sweep: [] };
  for (const row of constants.children) {
    const [value, sweep] = row.querySelectorAll("input");
    if (value.value.trim() || sweep.checked) {
      lines[sweep.checked ? "sweep" : "set"].push(`${row.dataset.name}=${value.value.trim()}`);
    }
  }
  byId("sweep").value = lines.sweep.join("\n");
  set("set", lines.set.join("\n"));
});
onAnswer("units", (text) => (byId("units").textContent = text));

for (const button of form.querySelectorAll("[data-script]")) {
  button.addEventListener("click", () => replaceScript(button.dataset.script));
}

onAnswer("wanted", () => (isReplayWanted = true));
onAnswer("shown", (part) => {
  if (part === "replay" && isReplayWanted) {
    isReplayWanted = false;
    byId("part-replay").scrollIntoView();
  }
});
