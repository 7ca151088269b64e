// Elements and dialogs. Strings only ever go in as text, so a name cannot become HTML.

import { text } from "./texts.js";

export const $ = (selector) => document.querySelector(selector);

export function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

export function tileElement({ letter, points, is_blank }) {
  const className = is_blank ? "tile blank" : "tile";
  return element("span", { className }, letter, element("sub", {}, points || ""));
}

export const tileName = ({ letter }) => (letter === "?" ? text("blank") : letter);

// Resolves to the indices chosen, or null. With no `confirm` button, one click chooses.
export function choose(title, options, { confirm, counts, note = "" } = {}) {
  const dialog = $("dialog");
  const picked = new Set();
  const refresh = () => {
    buttons.forEach((button, index) => (button.ariaPressed = picked.has(index)));
    $("#confirm").disabled = counts ? !counts.includes(picked.size) : false;
  };
  const pick = (index) => {
    picked.delete(index) || picked.add(index);
    confirm ? refresh() : dialog.close("yes");
  };
  const buttons = options.map((x, index) => element("button", { onclick: () => pick(index) }, x));
  dialog.onkeydown = ({ key }) => {
    if (!confirm && options.includes(key.toUpperCase())) pick(options.indexOf(key.toUpperCase()));
  };
  $("dialog h2").textContent = title;
  $("dialog p").textContent = note;
  $("#options").replaceChildren(...buttons);
  Object.assign($("#confirm"), { textContent: confirm, hidden: !confirm });
  // The second half of a double click may land on the dialog that the first half opened.
  $("#confirm").onclick = (event) => event.detail < 2;
  refresh();
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === "yes" ? [...picked] : null);
  });
}
