// Sends the form whenever it changes, and shows what comes back.
import { remember, restore } from "./address.js";
import { showErrors } from "./errors.js";
import { byId, examples, extras, form, saveFile, set, showWhatApplies } from "./fields.js";
import { chartWidth, fitTables, markOld, sections, showChart, showPart } from "./results.js";

const typingPause = 120; // milliseconds

let running = null; // the AbortController of the latest request
let timer = 0;
let unremembered = null; // the field that has changed since the address did
let drawnWidth = 0;

async function post(query, signal) {
  const body = new FormData(form);
  if (extras.upload) {
    body.set("upload", extras.upload);
  }
  const response = await fetch(`${form.action}?${new URLSearchParams(query)}`, { method: "POST", body, signal });
  if (!response.ok) {
    throw new Error(await response.text());
  }
  return response;
}

async function* events(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop();
    yield* lines.filter((line) => line.endsWith("}")).map((line) => JSON.parse(line));
  }
}

const explain = (error) =>
  error instanceof TypeError ? "The explorer is not answering. Start croupier explore again." : error.message;

const answer = (detail) => form.dispatchEvent(new CustomEvent("answer", { detail }));

/** Sets the state: "working", "done" or "halted". An offer is the label of a button that runs again. */
function enter(state, offer = "") {
  const hadFocus = byId("lead").contains(document.activeElement);
  document.body.dataset.state = state;
  byId("working").hidden = state !== "working";
  Object.assign(byId("run"), { hidden: !offer, textContent: offer });
  if (hadFocus) {
    byId(offer ? "run" : "finding").focus({ preventScroll: true });
  }
}

function showFinding(text, isOld = false) {
  byId("finding").textContent = text;
  byId("finding").classList.toggle("stale", isOld);
}

/** Marks as old whatever a run will replace: one part, or all. */
function invalidate(part) {
  running?.abort();
  clearTimeout(timer);
  sections.filter((section) => !part || section.id === `part-${part}`).forEach((section) => markOld(section, true));
  if (!part) {
    showFinding(byId("finding").textContent, true);
    form.querySelector(".picture")?.classList.add("stale");
  }
  enter("working");
}

/** Ends any request, and says why there is no finding. */
function halt(reason, offer) {
  running?.abort();
  clearTimeout(timer);
  showFinding(reason);
  enter("halted", offer);
}

/** Asks for every part, or for just one. */
async function run(part = "") {
  invalidate(part);
  const { signal } = (running = new AbortController());
  const progress = document.querySelector("progress");
  const shown = part ? sections.filter((section) => !section.hidden && section.id !== `part-${part}`) : [];
  const errors = {};
  let hasFinding = Boolean(part);
  let prompt = "";
  progress.removeAttribute("value");
  drawnWidth = chartWidth();
  answer({ line: 0 });
  try {
    for await (const event of events(await post({ part, width: drawnWidth }, signal))) {
      signal.throwIfAborted();
      answer(event);
      prompt = event.prompt ?? prompt;
      if (event.progress) {
        progress.value = event.progress;
      } else if (event.errors) {
        showErrors(Object.assign(errors, event.errors));
      } else if (event.chart) {
        showChart(event);
      } else if (event.part) {
        showPart(event);
        showErrors(errors);
        progress.removeAttribute("value");
        shown.push(byId(`part-${event.part}`));
        if (!hasFinding && Object.keys(errors).length === 0) {
          hasFinding = true;
          showFinding(event.headline);
          shown[0].querySelector(".headline").remove();
        }
        answer({ shown: event.part });
      }
    }
  } catch (error) {
    errors[""] = explain(error);
  }
  if (signal.aborted) {
    return;
  }
  showErrors(errors);
  if (hasFinding || prompt) {
    sections.forEach((section) => (section.hidden = !shown.includes(section)));
  }
  if (hasFinding) {
    enter("done", errors[""] ? "Try again" : "");
  } else {
    halt(prompt, errors[""] ? "Try again" : "");
  }
}

async function download(button) {
  const { part, download: name } = button.dataset;
  const message = button.closest(".again").querySelector(".error");
  button.setAttribute("aria-busy", true);
  message.textContent = "";
  try {
    const asked = running;
    saveFile(name, await (await post({ part, download: name })).blob());
    if (running === asked && !asked.signal.aborted) { // the settings are still those of the file
      answer({ downloaded: name });
    }
  } catch (error) {
    message.textContent = explain(error);
  }
  button.removeAttribute("aria-busy");
}

// A script may come from anyone's link, so it runs only once its user has edited it,
// picked it, or said to run it.
const approved = () => JSON.parse(sessionStorage.getItem("approved") ?? "[]");
function approveScript() {
  const [mostApproved, longest] = [12, 1 << 17];
  const script = byId("script")?.value;
  if (script?.length <= longest) {
    sessionStorage.setItem("approved", JSON.stringify([script, ...approved().filter((other) => other !== script)].slice(0, mostApproved)));
  }
}
function scriptMustWait() {
  const script = byId("script");
  const isKnown = () => script.value === examples.get("script") || script.value.length > 1 << 17 || approved().includes(script.value);
  return script && !script.closest("[hidden]") && !isKnown();
}

function start(part) {
  if (extras.isLost) {
    extras.isLost = false;
    halt("This address was too short for its text or file, and this browser does not have it. Paste it or choose it again.");
  } else if (scriptMustWait()) {
    halt("This address holds a script. Read it below, and run it if you want to.", "Run the script");
  } else {
    run(part);
  }
}

function rememberChange() {
  if (unremembered) {
    remember(unremembered);
    unremembered = null;
  }
}

form.addEventListener("input", ({ target }) => {
  if (!target.name) {
    return; // a screen's own control, which sets a field in its turn
  }
  // A session to replay changes no other part, so long as those are up to date.
  const isRestCurrent = sections.every((section) => section.hidden || section.id === "part-replay" || !section.matches(".stale, :has(.stale, img:not([src]))"));
  const part = target.name === "replay" && isRestCurrent && !sections[0].hidden ? "replay" : "";
  const isTyped = document.activeElement.matches("textarea, input:not([type])");
  showWhatApplies();
  invalidate(part);
  if (target.id === "script") {
    approveScript();
  }
  unremembered = isTyped ? document.activeElement : Symbol();
  timer = setTimeout(() => {
    rememberChange();
    start(part);
  }, isTyped ? typingPause : 0);
});
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("focusout", rememberChange);
byId("stop").addEventListener("click", () => halt("Stopped.", "Run again"));
byId("run").addEventListener("click", () => {
  approveScript();
  run();
});
byId("results").addEventListener("click", ({ target }) => {
  if (!target.matches("button") || target.ariaDisabled === "true" || target.ariaBusy === "true") {
    return;
  }
  if (target.dataset.download) {
    download(target);
  } else {
    answer({ wanted: "replay" });
    set("replay", target.dataset.replay);
  }
});
addEventListener("popstate", () => location.reload());
addEventListener("resize", () => {
  fitTables();
  if (document.body.dataset.state === "done" && Math.abs(Math.log(chartWidth() / drawnWidth)) > 0.2) {
    run();
  }
});

await restore();
showWhatApplies();
await import(`./${form.dataset.screen}.js`);
start();
