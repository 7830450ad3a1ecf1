// Keeps the settings in the address. A file, or a text too long for it, is kept in the
// browser's database, and the address has its key.
import { byId, examples, extras, form, settings } from "./fields.js";

const longestInAddress = 60000;
const mostKept = 30;
const keptSuffix = ".kept";

let lastChanged = null; // the field whose edits share one step of history
let writing = Promise.resolve();
const kept = new Map(); // by field: its value and its key

const done = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function store() {
  const opening = indexedDB.open("croupier");
  opening.onupgradeneeded = () => opening.result.createObjectStore("kept");
  return (await done(opening)).transaction("kept", "readwrite").objectStore("kept");
}

async function put(key, value) {
  const values = await store();
  values.put(value, key);
  const keys = await done(values.getAllKeys()); // which sort by age
  keys.slice(0, -mostKept).forEach((old) => values.delete(old));
  await new Promise((resolve) => (values.transaction.oncomplete = values.transaction.onabort = resolve));
}

/** Returns the key of a value. Edits that share a step of history share a key. */
function keep(name, value, isSameStep) {
  const last = kept.get(name);
  if (last?.value === value) {
    return last.key;
  }
  const key = isSameStep && last ? last.key : `${Date.now()}-${Math.random().toString(36).slice(2, 8)}`;
  kept.set(name, { value, key });
  writing = writing.then(() => put(key, value)).catch(() => {}); // the address then says that it is lost
  return key;
}

export async function remember(changed) {
  const query = new URLSearchParams();
  const isSameStep = changed === lastChanged;
  for (const [name, value] of settings()) {
    if (value.length > longestInAddress || new URLSearchParams({ value }).toString().length > longestInAddress) {
      query.set(name + keptSuffix, keep(name, value, isSameStep));
    } else if (value !== examples.get(name)) {
      query.set(name, value);
    }
  }
  if (extras.upload) {
    query.set(`upload${keptSuffix}`, keep("upload", extras.upload, false));
  }
  const address = `${form.action}${query.size ? "?" : ""}${query}`;
  lastChanged = changed;
  await writing; // so that the address never has a key before the database does
  if (isSameStep || address === location.href) {
    history.replaceState(null, "", address);
  } else {
    history.pushState(null, "", address);
  }
  linkScreens();
}

/** Has each link lead to its screen as that was left. */
function linkScreens() {
  sessionStorage.setItem(new URL(form.action).pathname, location.search);
  for (const link of document.querySelectorAll("nav a")) {
    link.search = sessionStorage.getItem(link.pathname) ?? "";
  }
}

/** Brings back what the address has keys for. What cannot be found is left empty, and not as its example. */
export async function restore() {
  linkScreens();
  for (const [parameter, key] of new URLSearchParams(location.search)) {
    const name = parameter.slice(0, -keptSuffix.length);
    if (!parameter.endsWith(keptSuffix) || !(examples.has(name) || name === "upload")) {
      continue;
    }
    const value = await store().then((values) => done(values.get(key))).catch(() => undefined);
    extras.isLost ||= value === undefined;
    kept.set(name, { value, key });
    if (name === "upload") {
      extras.upload = value ?? null;
    } else {
      byId(name).value = value ?? "";
    }
  }
}
