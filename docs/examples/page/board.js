// The board and the rack, and laying tiles by mouse, touch or keyboard. Nothing is judged here.

import { text } from "./texts.js";
import { $, choose, element, tileElement, tileName } from "./widgets.js";

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const DRAG_DISTANCE = 8;

let game, storageKey, onChange;
// Each of the player's tiles: { tile, at: its square's name once laid, as: a blank's letter }.
let hand = [];
let cursor = null;
let across = true;
let lifted = null;
let faulty = [];

const squares = () => game.board.squares.flat();
const named = (name) => squares().find((square) => square.name === name);
const laidOn = (square) => hand.find((held) => held.at === square.name);
const isFree = (square) => !square.tile && !laidOn(square);
const step = ({ row, col }, [down, right]) => game.board.squares[row + down]?.[col + right];
const letters = (tiles) => tiles.map((tile) => tile.text).sort().join();

export const laidTiles = () =>
  hand
    .filter((held) => held.at)
    .map(({ tile, at, as }) => [named(at).row, named(at).col, (as ?? tile).text]);

export function show(description, key, listener) {
  [game, storageKey, onChange] = [description, key, listener];
  hand = JSON.parse(sessionStorage[storageKey] ?? "[]");
  if (letters(hand.map((held) => held.tile)) !== letters(game.rack)) {
    hand = game.rack.map((tile) => ({ tile }));
    cursor = null;
  }
  for (const held of hand) if (held.at && named(held.at).tile) takeBack(held);
  cursor = cursor && named(cursor.name);
  changed();
}

export function markFaults(problems) {
  faulty = problems.flatMap((problem) => problem.squares).map(String);
  draw();
}

export function recall() {
  hand.forEach(takeBack);
  cursor = null;
  changed();
}

export function shuffle() {
  hand = hand.map((held) => [Math.random(), held]).sort((a, b) => a[0] - b[0]).map((x) => x[1]);
  changed();
}

function changed() {
  sessionStorage[storageKey] = JSON.stringify(hand);
  [lifted, faulty] = [null, []];
  draw();
  onChange();
}

function takeBack(held) {
  held.at = held.as = undefined;
}

async function lay(held, square, as = held.as) {
  if (held.tile.is_blank && !as) {
    const all = game.choices.blank_letters;
    const picked = await choose(text("whichLetter"), all.map((x) => x.letter));
    if (!picked) return changed();
    as = all[picked[0]];
  }
  Object.assign(held, { at: square.name, as });
  if (cursor) {
    cursor = square;
    while (cursor && !isFree(cursor)) cursor = step(cursor, across ? [0, 1] : [1, 0]);
    cursor ??= square;
  }
  changed();
}

function clickSquare(square) {
  if (lifted && isFree(square)) return lay(lifted, square);
  if (laidOn(square)) takeBack(laidOn(square));
  else if (cursor === square) across = !across;
  cursor = square;
  changed();
}

function clickTile(held) {
  if (cursor && isFree(cursor)) return lay(held, cursor);
  lifted = lifted === held ? null : held;
  draw();
}

function type(key) {
  const letter = key.normalize("NFD")[0].toUpperCase();
  const spare = hand.filter((held) => !held.at);
  const as = game.choices.blank_letters.find((x) => x.letter === letter);
  const real = spare.find((held) => held.tile.letter === letter);
  const blank = as && spare.find((held) => held.tile.is_blank);
  if (!isFree(cursor) || !(real ?? blank)) return;
  real ? lay(real, cursor) : lay(blank, cursor, as);
}

function erase() {
  let square = cursor;
  while (square && !laidOn(square)) square = step(square, across ? [0, -1] : [-1, 0]);
  if (!square) return;
  takeBack(laidOn(square));
  cursor = square;
  changed();
}

addEventListener("keydown", (event) => {
  const { key, target } = event;
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  if (!game || isShortcut || target.closest("input, dialog")) return;
  const isOnBoard = target === document.body || target.closest("#board");
  const start = () => (cursor ??= squares().find((square) => square.is_start));
  if (key in ARROWS && isOnBoard) cursor = cursor ? (step(cursor, ARROWS[key]) ?? cursor) : start();
  else if (key === " " && isOnBoard && start()) across = !across;
  else if (key === "Enter" && isOnBoard) $("#play")?.click();
  else if (key === "Backspace" && cursor) erase();
  else if (key === "Escape") recall();
  else if (/^[\p{L}?]$/u.test(key) && start()) type(key);
  else return;
  event.preventDefault();
  draw();
  if (!$("dialog").open) $("#board .cursor")?.focus({ preventScroll: true });
});

function drag(held, { clientX, clientY, currentTarget: source }) {
  let ghost;
  const move = (event) => {
    if (Math.hypot(event.clientX - clientX, event.clientY - clientY) < DRAG_DISTANCE && !ghost) return;
    ghost ??= document.body.appendChild(element("div", { id: "ghost" }, tileElement(held.tile)));
    ghost.style.translate = `${event.clientX}px ${event.clientY}px`;
    source.classList.add("dragged");
  };
  const drop = (event) => {
    listening.abort();
    if (!ghost) return;
    ghost.remove();
    const { square, slot } = document.elementFromPoint(event.clientX, event.clientY)
      ?.closest("button")?.dataset ?? {};
    cursor = null;
    if (square && isFree(named(square))) return lay(held, named(square));
    if (!square) takeBack(held);
    if (slot) hand.splice(slot, 0, ...hand.splice(hand.indexOf(held), 1));
    changed();
  };
  const listening = new AbortController();
  addEventListener("pointermove", move, { signal: listening.signal });
  addEventListener("pointerup", drop, { signal: listening.signal });
  addEventListener("pointercancel", drop, { signal: listening.signal });
}

// The buttons are kept from one drawing to the next, so that focus and touches stay with them.
function buttons(parent, count) {
  if (parent.children.length !== count) {
    parent.replaceChildren(...Array.from({ length: count }, () => element("button")));
  }
  return parent.children;
}

function drawSquare(button, square) {
  const held = laidOn(square);
  const tile = held ? { ...held.tile, letter: (held.as ?? held.tile).letter } : square.tile;
  const states = {
    laid: held,
    last: square.is_last,
    fault: faulty.includes(`${square.row},${square.col}`),
    cursor: square === cursor,
    down: !across,
  };
  const classes = Object.keys(states).filter((name) => states[name]);
  button.className = [`letter${square.letter_premium} word${square.word_premium}`, ...classes].join(" ");
  button.dataset.square = square.name;
  button.title = square.name;
  button.ariaLabel = `${square.name} ${tile ? tileName(tile) : square.label}`;
  button.tabIndex = (cursor ? square === cursor : square.is_start) ? 0 : -1;
  button.onclick = () => clickSquare(square);
  button.onpointerdown = held ? (event) => drag(held, event) : null;
  button.replaceChildren(tile ? tileElement(tile) : square.is_start ? "★" : square.label);
}

function drawSlot(button, held, slot) {
  button.className = held.at ? "empty" : held === lifted ? "lifted" : "";
  button.dataset.slot = slot;
  button.ariaLabel = tileName(held.tile);
  button.onclick = () => (held.at ? (takeBack(held), changed()) : clickTile(held));
  button.onpointerdown = held.at ? null : (event) => drag(held, event);
  button.replaceChildren(tileElement(held.tile));
}

function draw() {
  $("#board").style.setProperty("--columns", game.board.col_labels.length);
  $("#board").ariaLabel = text("board");
  const cells = buttons($("#board"), squares().length);
  squares().forEach((square, index) => drawSquare(cells[index], square));
  const slots = buttons($("#rack"), hand.length);
  hand.forEach((held, slot) => drawSlot(slots[slot], held, slot));
}
