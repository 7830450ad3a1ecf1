// The script's editor: a text area with line numbers, which marks a fault and indents.
import { byId, onAnswer, saveFile } from "./fields.js";

const area = byId("script");
const indent = "    ";
const gutter = Object.assign(document.createElement("div"), { className: "gutter", ariaHidden: true });
const frame = Object.assign(document.createElement("div"), { className: "frame" });
let faultyLine = 0;
let mayLeave = false;

function number() {
  const lines = area.value.split("\n").length;
  while (gutter.children.length < lines) {
    gutter.appendChild(document.createElement("div")).textContent = gutter.children.length;
  }
  [...gutter.children].slice(lines).forEach((extra) => extra.remove());
  gutter.querySelector(".fault")?.classList.remove("fault");
  gutter.children[faultyLine - 1]?.classList.add("fault");
  gutter.scrollTop = area.scrollTop;
}

/** Replaces the selection as typing would, so that Undo takes it back. */
function type(text) {
  area.focus();
  document.execCommand(text ? "insertText" : "delete", false, text);
}

export function replaceScript(text) {
  area.select();
  type(text);
  area.setSelectionRange(0, 0);
  area.scrollTop = 0;
}

const lineStart = () => area.value.slice(0, area.selectionStart).lastIndexOf("\n") + 1;

/** Indents the lines that are selected, or moves them back. */
function shift(isBack) {
  const { selectionStart, selectionEnd, value } = area;
  if (selectionStart === selectionEnd && !isBack) {
    type(indent);
    return;
  }
  const start = lineStart();
  const end = `${value}\n`.indexOf("\n", Math.max(selectionStart, selectionEnd - 1));
  const before = value.slice(start, end);
  const after = isBack ? before.replace(/^( {1,4}|\t)/gm, "") : before.replace(/^(?=.)/gm, indent);
  if (after !== before) {
    area.setSelectionRange(start, end);
    type(after);
    area.setSelectionRange(selectionStart === selectionEnd ? start + after.length : start, start + after.length);
  }
}

area.addEventListener("keydown", (event) => {
  const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey && !event.isComposing;
  if (event.key === "Tab" && isPlain && !mayLeave) {
    event.preventDefault();
    shift(event.shiftKey);
  } else if (event.key === "Enter" && isPlain) {
    const line = area.value.slice(lineStart(), area.selectionStart);
    event.preventDefault();
    type(`\n${line.match(/^\s*/)[0]}${line.trimEnd().endsWith(":") ? indent : ""}`);
  }
  mayLeave = event.key === "Escape" || (mayLeave && event.key === "Shift");
});
area.addEventListener("input", number);
area.addEventListener("scroll", () => (gutter.scrollTop = area.scrollTop));
byId("save-script").addEventListener("click", () => saveFile("script.star", new Blob([area.value])));
onAnswer("line", (line) => {
  faultyLine = line;
  number();
  if (line > 0 && document.activeElement !== area) {
    area.scrollTop = (gutter.children[line - 1]?.offsetTop ?? 0) - area.clientHeight / 2;
  }
});

area.replaceWith(frame);
frame.append(gutter, area);
number();
