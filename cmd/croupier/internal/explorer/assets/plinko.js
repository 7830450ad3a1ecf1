// The board, with chips falling along the paths that the server's chips took.
import { onAnswer, set } from "./fields.js";

const svg = document.getElementById("pegs");
const rowHeight = 0.62;
let board = null;

function add(tag, attributes, text = "") {
  const element = document.createElementNS(svg.namespaceURI, tag);
  Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, value));
  element.textContent = text;
  return svg.appendChild(element);
}

function draw() {
  const { rows, prizes, paths, bins } = board;
  const floor = rows * rowHeight;
  const centre = (bin) => bin - rows / 2;
  svg.replaceChildren();
  svg.setAttribute("viewBox", `${-rows / 2 - 0.6} -1 ${rows + 1.2} ${floor + 2.3}`);
  for (let row = 0; row < rows; row++) {
    for (let peg = 0; peg <= row; peg++) {
      add("circle", { class: "peg", cx: peg - row / 2, cy: row * rowHeight, r: 0.08 });
    }
  }
  const counts = prizes.map((prize, bin) => {
    add("rect", { class: prize.multiple >= 1 ? "pays" : "loses", x: centre(bin) - 0.47, y: floor, width: 0.94, height: 0.62, rx: 0.1 });
    add("text", { class: "prize", x: centre(bin), y: floor + 0.42, "font-size": Math.min(0.32, 1.3 / prize.label.length) }, prize.label);
    return add("text", { class: "count", x: centre(bin), y: floor + 1.1, "font-size": 0.34 });
  });
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  paths.forEach((path, i) => {
    const chip = add("circle", { class: "chip", r: 0.19, opacity: 0 });
    const stops = [[path[0], -0.9], ...path.map((x, row) => [x, row * rowHeight - 0.27])];
    const frames = stops.map(([x, y]) => ({ transform: `translate(${x}px, ${y}px)`, opacity: 1, easing: "ease-in" }));
    const fall = chip.animate(frames, isStill ? {} : { duration: 130 * stops.length, delay: 160 * i });
    fall.onfinish = () => (counts[bins[i]].textContent = Number(counts[bins[i]].textContent) + 1);
  });
}

onAnswer("board", (answer) => {
  board = answer;
  svg.parentElement.classList.remove("stale");
  draw();
});
document.getElementById("drop").addEventListener("click", () => board && draw());
document.getElementById("edit").addEventListener("click", () => {
  if (board && !svg.closest(".stale")) {
    document.getElementById("board").value = board.prizes.map((prize) => prize.multiple).join(", ");
    set("mode", "own");
    document.getElementById("board").focus();
  }
});
