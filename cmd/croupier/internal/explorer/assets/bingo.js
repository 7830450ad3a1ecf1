// The card. It shows a named pattern's first shape, and a press makes that your own.
import { byId, form, onAnswer, set } from "./fields.js";

const card = form.querySelector(".card");
const cells = [...card.querySelectorAll("button")];
const isMarked = (cell) => cell.getAttribute("aria-pressed") === "true";
const shapeOnCard = () => cells.map((cell) => (isMarked(cell) ? "X" : ".")).join("").match(/.{5}/g).join("/");

for (const cell of cells) {
  cell.addEventListener("click", () => {
    cell.setAttribute("aria-pressed", !isMarked(cell));
    form.elements.pattern.value = "drawn";
    set("shape", shapeOnCard());
  });
}
form.elements.pattern.addEventListener("input", ({ target }) => {
  if (target.value === "drawn" && cells.some(isMarked)) {
    form.elements.shape.value = shapeOnCard();
  }
});
onAnswer("cells", (rows) => {
  cells.forEach((cell, i) => cell.setAttribute("aria-pressed", rows.join("")[i] === "X"));
  card.classList.remove("stale");
});

// A second PDF carries on from the last card. Until it is asked for, the other downloads are of the first one's cards.
const { game, sold, seed, first } = form.elements;
const printKey = () => `printed ${[game.value, sold.value, seed.value, first.value]}`;
const pdfButton = () => document.querySelector("[data-download$='.pdf']");
let nextFirst = 0;
let isPrintDue = false;

onAnswer("nextFirst", (number) => (nextFirst = number));
onAnswer("downloaded", (name) => name.endsWith(".pdf") && sessionStorage.setItem(printKey(), nextFirst));
onAnswer("shown", (part) => {
  if (part === "cards" && isPrintDue) {
    isPrintDue = false;
    pdfButton().click();
  }
});
first.addEventListener("input", (event) => event.isTrusted && sessionStorage.removeItem(printKey()));
form.addEventListener("input", () => (isPrintDue = false));
byId("results").addEventListener("click", (event) => {
  const next = sessionStorage.getItem(printKey());
  if (event.target === pdfButton() && event.target.ariaDisabled !== "true" && next) {
    event.stopPropagation();
    set("first", next);
    isPrintDue = true;
  }
}, true);
