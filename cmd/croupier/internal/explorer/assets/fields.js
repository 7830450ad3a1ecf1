// What the scripts of every screen share.

export const byId = (id) => document.getElementById(id);
export const form = byId("settings");
export const examples = new URLSearchParams(form.dataset.examples);

/** Holds the file that was chosen, as it then was, and whether a text of the address is lost. */
export const extras = { upload: null, isLost: false };

/** Returns the settings as text. A list of checks has commas. */
export function settings() {
  const data = new FormData(form);
  return new Map([...examples.keys()].map((name) => [name, data.getAll(name).filter(Boolean).join(",")]));
}

/** Changes a setting as if its user had. */
export function set(name, value) {
  const field = form.elements[name];
  field.value = value;
  (field instanceof RadioNodeList ? field[0] : field).dispatchEvent(new Event("input", { bubbles: true }));
}

/** Calls back with what the server sends under a key, for the form to show. */
export function onAnswer(key, show) {
  form.addEventListener("answer", ({ detail }) => detail[key] !== undefined && show(detail[key]));
}

export function saveFile(name, blob) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

export function showWhatApplies() {
  const values = settings();
  const applies = (element) => {
    if (!element.dataset.when) {
      return true;
    }
    const [name, wanted] = element.dataset.when.split("=");
    return values.get(name).split(",").some((value) => wanted.split("|").includes(value)) && applies(byId(`field-${name}`));
  };
  for (const element of form.querySelectorAll("[data-when]")) {
    element.hidden = !applies(element);
  }
}

onAnswer("lists", (lists) => {
  for (const [name, values] of Object.entries(lists)) {
    const list = byId(name);
    const chosen = list.value;
    const found = [...list.querySelectorAll("[data-found]")];
    const isUsual = (value) => [...list.options].some((option) => option.value === value && !found.includes(option));
    const wanted = [...new Set([...values, chosen])].filter((value) => !isUsual(value));
    if (JSON.stringify(wanted) !== JSON.stringify(found.map((option) => option.value))) {
      found.forEach((option) => option.remove());
      wanted.forEach((value) => list.appendChild(new Option(value, value)).toggleAttribute("data-found"));
      list.value = chosen;
    }
  }
});
