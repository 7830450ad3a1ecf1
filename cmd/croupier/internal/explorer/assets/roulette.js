// The layout. The text of the bets is the setting, and the chips only show it.
import { form, onAnswer, set } from "./fields.js";

const spots = [...form.querySelectorAll("[data-spot]")];
const tray = [...form.querySelectorAll("[data-chip]")];
let chip = 1;
let chipsOf = new Map(); // by the text of a bet, as the server last read them

const bets = () => form.elements.bet.value.split(/\s+/).filter(Boolean);

onAnswer("chips", ({ totals, bets: read }) => {
  chipsOf = new Map(Object.entries(read));
  for (const button of spots) {
    const { spot } = button.dataset;
    button.dataset.staked = totals[spot] ?? "";
    button.setAttribute("aria-label", totals[spot] ? `${spot}, with $${totals[spot]} on it` : spot);
  }
});

/** Adds a chip to a spot. It joins a bet of whole dollars that has just that name. */
function add(spot, amount) {
  const all = bets();
  const i = all.findLastIndex((bet) => bet.startsWith(`${spot}:`) && /^[^:]*:\d{1,9}$/.test(bet));
  all[i < 0 ? all.length : i] = `${spot}:${amount + Number(all[i]?.split(":")[1] ?? 0)}`;
  set("bet", all.join(" "));
}

/** Clears a spot. A call bet that had a chip there leaves its others. */
function clear(spot) {
  const without = (bet) => {
    const chips = chipsOf.get(bet) ?? [{ spot: bet.split(":")[0] }];
    const others = chips.filter((each) => each.spot !== spot);
    return others.length === chips.length ? [bet] : others.map((each) => `${each.spot}:${each.amount}`);
  };
  set("bet", bets().flatMap(without).join(" "));
}

/** Returns the nearest spot in a direction, as the layout now lies. */
function neighbour(from, [right, down]) {
  const centre = (button) => {
    const box = button.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
  };
  const [x, y] = centre(from);
  const distance = (button) => {
    const [dx, dy] = centre(button).map((value, i) => value - [x, y][i]);
    const ahead = dx * right + dy * down;
    return ahead > 2 ? ahead + 3 * Math.abs(dx * down - dy * right) : Infinity;
  };
  return [...from.parentElement.children].reduce((best, button) => (distance(button) < distance(best) ? button : best), from);
}

const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

for (const button of spots) {
  button.addEventListener("click", () => (chip ? add(button.dataset.spot, chip) : clear(button.dataset.spot)));
  button.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    clear(button.dataset.spot);
  });
  // The whole layout is one stop of the Tab key.
  button.addEventListener("focus", () => {
    for (const other of button.parentElement.children) {
      other.tabIndex = other === button ? 0 : -1;
    }
  });
  button.addEventListener("keydown", (event) => {
    if (event.key in arrows) {
      neighbour(button, arrows[event.key]).focus();
    } else if (event.key === "Delete" || event.key === "Backspace") {
      clear(button.dataset.spot);
    } else {
      return;
    }
    event.preventDefault();
  });
}
for (const button of tray) {
  button.addEventListener("click", () => {
    chip = Number(button.dataset.chip);
    tray.forEach((other) => other.setAttribute("aria-pressed", other === button));
  });
}
document.getElementById("clear").addEventListener("click", () => set("bet", ""));
