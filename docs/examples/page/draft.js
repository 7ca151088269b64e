// Laying tiles by mouse, touch or keyboard. Nothing is judged here.

import { route } from "./server.js";
import { laidOn, lastOwnMove, named, squares, state, update } from "./state.js";
import { text } from "./texts.js";
import { $, choose, element, tileElement } from "./widgets.js";

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const DRAG_DISTANCE = 8;

const game = () => state.table.game;
const canDraft = () => state.table && !game().outcome && !state.isBusy;
const isFree = (square) => !square.tile && !laidOn(square);
const step = ({ row, col }, [down, right]) => game().board.squares[row + down]?.[col + right];
const letters = (tiles) => tiles.map((tile) => tile.text).sort().join();
const takenBack = (...laid) => state.hand.map((held) => (laid.includes(held) ? { tile: held.tile } : held));

// Returns what is left of the draft in a new position. A move spends it, even one that is taken back.
export function fitTo(next) {
  const saved = JSON.parse(sessionStorage[`draft ${route}`] ?? "null");
  const isCurrent = saved?.after === lastOwnMove(next) && !next.outcome;
  if (!isCurrent || letters(saved.hand.map((held) => held.tile)) !== letters(next.rack)) {
    const hand = next.rack.map((tile) => ({ tile }));
    save(hand, next);
    return { hand, cursor: null, lifted: null };
  }
  const filled = next.board.squares.flat().filter((square) => square.tile);
  const isCovered = (held) => filled.some((square) => square.name === held.at);
  if (state.table && !saved.hand.some(isCovered)) return {};
  const hand = saved.hand.map((held) => (isCovered(held) ? { tile: held.tile } : held));
  save(hand, next);
  return { hand, lifted: null };
}

function save(hand, position) {
  sessionStorage[`draft ${route}`] = JSON.stringify({ hand, after: lastOwnMove(position) });
}

function change({ hand = state.hand, ...rest }) {
  save(hand, game());
  update({ hand, lifted: null, notice: null, ...rest });
}

async function lay(held, square, as = held.as) {
  const slot = state.hand.indexOf(held);
  if (held.tile.is_blank && !as) {
    const all = game().choices.blank_letters;
    const picked = await choose(text("whichLetter"), all.map((x) => x.letter));
    // The game may have moved on meanwhile.
    const isStillPossible = canDraft() && state.hand[slot]?.tile.is_blank && isFree(named(square.name));
    if (!picked || !isStillPossible) return change({});
    as = all[picked[0]];
  }
  let next = state.cursor && square;
  while (next && (next === square || !isFree(next))) next = step(next, state.across ? [0, 1] : [1, 0]);
  const hand = state.hand.map((x, at) => (at === slot ? { tile: x.tile, at: square.name, as } : x));
  change({ hand, cursor: state.cursor && (next ?? square).name });
}

function clickSquare(square) {
  if (state.lifted && isFree(square)) return lay(state.lifted, square);
  const turns = state.cursor === square.name && !laidOn(square);
  change({ hand: takenBack(laidOn(square)), cursor: square.name, across: state.across !== turns });
}

// A tile of the rack always waits for its square.
function clickSlot(held) {
  if (held.at) return change({ hand: takenBack(held) });
  change({ lifted: state.lifted === held ? null : held, cursor: null });
}

function type(key, cursor) {
  const letter = key.normalize("NFD")[0].toUpperCase();
  const spare = state.hand.filter((held) => !held.at);
  const as = game().choices.blank_letters.find((x) => x.letter === letter);
  const real = spare.find((held) => held.tile.letter === letter);
  const blank = as && spare.find((held) => held.tile.is_blank);
  change({ cursor: cursor.name });
  if (isFree(cursor) && (real ?? blank)) lay(real ?? blank, cursor, real ? undefined : as);
}

function erase(cursor) {
  let square = cursor;
  while (square && !laidOn(square)) square = step(square, state.across ? [0, -1] : [-1, 0]);
  if (square) change({ hand: takenBack(laidOn(square)), cursor: square.name });
}

function recall() {
  change({ hand: takenBack(...state.hand), cursor: null });
}

function shuffle() {
  const drawn = state.hand.map((held) => [Math.random(), held]);
  change({ hand: drawn.sort((a, b) => a[0] - b[0]).map(([, held]) => held) });
}

function pressKey(event) {
  const { key, target } = event;
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  if (!canDraft() || isShortcut || target.closest("input, dialog")) return;
  const isOnBoard = target === document.body || target.closest("#board");
  const cursor = named(state.cursor) ?? squares().find((square) => square.is_start);
  const moved = key in ARROWS && state.cursor && step(cursor, ARROWS[key]);
  if (key in ARROWS && isOnBoard) update({ cursor: (moved || cursor).name });
  else if (key === " " && isOnBoard && state.lifted) clickSquare(cursor);
  else if (key === " " && isOnBoard) change({ cursor: cursor.name, across: !state.across });
  else if (key === "Enter" && (isOnBoard || target.closest("#rack"))) $("#play").click();
  else if (key === "Backspace" && state.cursor) erase(cursor);
  else if (key === "Escape") recall();
  else if (/^[\p{L}?]$/u.test(key)) type(key, cursor);
  else return;
  event.preventDefault();
  if (!$("dialog").open) $("#board .cursor")?.focus({ preventScroll: true });
}

function drag(held, source, { clientX, clientY }) {
  let ghost;
  const move = (event) => {
    if (Math.hypot(event.clientX - clientX, event.clientY - clientY) < DRAG_DISTANCE && !ghost) return;
    ghost ??= document.body.appendChild(element("div", { id: "ghost" }, tileElement(held.tile)));
    ghost.style.translate = `${event.clientX}px ${event.clientY}px`;
    source.style.opacity = 0.3;
  };
  const drop = (event) => {
    listening.abort();
    if (!ghost) return;
    ghost.remove();
    source.style.opacity = "";
    if (!canDraft() || !state.hand.includes(held) || event.type === "pointercancel") return;
    const under = document.elementFromPoint(event.clientX, event.clientY);
    const { square, slot } = under?.closest("button")?.dataset ?? {};
    update({ cursor: null });
    if (square) return isFree(named(square)) && lay(held, named(square));
    const [hand, from] = [takenBack(held), state.hand.indexOf(held)];
    if (slot) hand.splice(slot, 0, ...hand.splice(from, 1));
    change({ hand });
  };
  const listening = new AbortController();
  addEventListener("pointermove", move, { signal: listening.signal });
  addEventListener("pointerup", drop, { signal: listening.signal });
  addEventListener("pointercancel", drop, { signal: listening.signal });
}

addEventListener("keydown", pressKey);
addEventListener("click", ({ target }) => {
  if (!canDraft()) return;
  if (target.dataset.square) clickSquare(named(target.dataset.square));
  else if (target.dataset.slot) clickSlot(state.hand[target.dataset.slot]);
  else ({ shuffle, recall })[target.id]?.();
});
addEventListener("pointerdown", (event) => {
  if (!canDraft() || event.button) return;
  const { square, slot } = event.target.dataset;
  const held = square ? laidOn(named(square)) : state.hand[slot];
  if (held && (square || !held.at)) drag(held, event.target, event);
});
// A button that was clicked must not keep the focus, or Enter would click it again.
$("#hand").onmousedown = (event) => event.preventDefault();
