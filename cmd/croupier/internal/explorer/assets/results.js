// The results. Each belongs to the settings on the screen, or is marked as old, with its buttons off.
import { byId } from "./fields.js";

const results = byId("results");
export const sections = [...results.children];

export function markOld(section, isOld) {
  section.classList.toggle("stale", isOld);
  // A disabled button would lose the focus.
  section.querySelectorAll("button").forEach((button) => button.setAttribute("aria-disabled", isOld));
  if (isOld) {
    section.querySelectorAll("figure").forEach((figure) => figure.classList.add("stale"));
  }
}

const controlsOf = (section) => [...section.querySelectorAll("button, summary, [tabindex]")];

/** Replaces a part. It keeps the old charts until the new ones come, so that nothing jumps, and it keeps the focus. */
export function showPart({ part, html }) {
  const section = byId(`part-${part}`);
  const charts = new Map([...section.querySelectorAll("img")].map((img) => [img.dataset.chart, img.parentElement]));
  const wasOpen = section.querySelector("details")?.open;
  const focused = section.contains(document.activeElement) && document.activeElement;
  const alike = (control) => control.tagName === focused.tagName;
  const place = focused && controlsOf(section).filter(alike).indexOf(focused);
  section.innerHTML = html;
  for (const img of section.querySelectorAll("img")) {
    img.parentElement.replaceWith(charts.get(img.dataset.chart) ?? img.parentElement);
  }
  section.querySelector("details")?.toggleAttribute("open", Boolean(wasOpen));
  section.hidden = false;
  markOld(section, false);
  fitTables(section);
  if (focused) {
    (controlsOf(section).filter(alike)[place] ?? byId("finding")).focus({ preventScroll: true });
  }
}

export function showChart({ part, chart, src, alt }) {
  const img = [...byId(`part-${part}`).querySelectorAll("img")].find((each) => each.dataset.chart === chart);
  Object.assign(img, { src, alt: `Chart: ${alt}` });
  img.parentElement.classList.remove("stale");
}

/** Returns the room for a chart. Two stand side by side where the style sheet's columns allow. */
export function chartWidth() {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const room = results.clientWidth - 2 * rem;
  return Math.round(room >= 57 * rem ? (room - rem) / 2 : room);
}

/** Sets each row of a table that is too wide as a block of its own, with a heading on every cell. */
export function fitTables(within = results) {
  for (const table of within.querySelectorAll("table")) {
    table.classList.remove("stacked");
    if (table.offsetWidth <= table.parentElement.clientWidth + 1) {
      continue;
    }
    const headings = [...table.querySelectorAll("th")].map((heading) => heading.textContent);
    for (const cell of table.querySelectorAll("td")) {
      cell.dataset.heading = headings[cell.cellIndex] ?? "";
    }
    table.classList.add("stacked");
  }
}

results.addEventListener("toggle", ({ target }) => fitTables(target), true);
