// Draws the page from the state, and from nothing else.

import { elapsed, isOutOfTime, laidOn, laidTiles, lastOwnMove, previewKey, state, update } from "./state.js";
import { text } from "./texts.js";
import { $, element, tileElement, tileName } from "./widgets.js";

const drawn = new WeakMap();

// Fills a node only when what it shows has changed, so that focus, touches and selections last.
function fill(node, subject, children) {
  const key = JSON.stringify([subject, state.lang]);
  if (drawn.get(node) === key) return;
  drawn.set(node, key);
  node.replaceChildren(...(children ? children(subject) : [subject]));
}

function clockFace(ms) {
  const seconds = Math.ceil(Math.abs(ms) / 1000);
  return `${ms < 0 ? "−" : ""}${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function drawPlayers({ players, turn, outcome, time_left_ms: left }) {
  const cards = players.map(({ name, score, clock_ms }, seat) => {
    const used = seat === turn && left !== null ? Math.min(elapsed(), left) : 0;
    const isMarked = seat === turn || outcome?.winners.includes(seat);
    return { name, score, isMarked, clock: clock_ms === null ? "" : clockFace(clock_ms - used) };
  });
  const card = ({ name, score, isMarked, clock }) => {
    const parts = [element("span", {}, name), element("time", {}, clock), element("b", {}, score)];
    return element("div", { className: isMarked ? "card awaited" : "card" }, ...parts);
  };
  fill($("#players"), cards, () => cards.map(card));
}

function drawStatus({ game, limit_ms: limit, is_waiting }) {
  const left = game.time_left_ms;
  // Past the clock, the server waits a little for a challenge and then passes.
  const isGrace = limit !== null && elapsed() >= (left ?? 0) && limit > (left ?? 0);
  const seconds = Math.max(0, Math.ceil((limit - elapsed()) / 1000));
  const status = isOutOfTime() ? text("timeUp") : game.status;
  const aside = game.outcome ? "" : game.seat === null ? text("watching") : is_waiting ? text("waiting") : "";
  fill($("#status"), `${status} ${aside}`.trim());
  fill($("#countdown"), isGrace ? text(game.choices.challenge_words.length ? "countdown" : "seconds", seconds) : "");
  document.title = `${status} – chevalet`;
}

function drawNews({ game, invitations }) {
  const told = (events) => events.filter((event) => event.type !== "time-used").map((event) => event.text);
  const since = told(game.history.slice(lastOwnMove(game) + 1));
  const news = since.length && game.seat !== null ? since : told(game.history).slice(-1);
  const links = game.outcome ? [] : invitations.map((x) => new URL(`#invitation=${x}`, location).href);
  const input = (value) => element("input", { value, readOnly: true, onfocus: ({ target }) => target.select() });
  fill($("#news"), news.join(" "));
  fill($("#invitation div"), links, () => links.map(input));
  $("#invitation").hidden = !links.length;
  $("#news").hidden = links.length > 0;
  fill($("#history"), told(game.history).reverse(), (lines) => lines.map((x) => element("li", {}, x)));
}

// The board as it stands, with the draft; or in a review, as it stood with one move.
function contentOf(square, faults) {
  const isHere = ([row, col]) => row === square.row && col === square.col;
  if (state.reviewed) {
    const mistake = state.mistakes[state.reviewed.index];
    const added = mistake[state.reviewed.side].tiles.find(isHere);
    return { tile: (added ?? mistake.tiles.find(isHere))?.[2], last: added };
  }
  const held = laidOn(square);
  return {
    tile: held ? { ...held.tile, letter: (held.as ?? held.tile).letter } : square.tile,
    laid: held,
    last: square.is_last,
    fault: faults.some(isHere),
    cursor: square.name === state.cursor,
    down: !state.across,
  };
}

function drawBoard({ row_labels: rows, col_labels: cols, squares }, faults) {
  const label = (name) => element("span", { ariaHidden: true }, name);
  const line = (name) => [label(name), ...cols.map(() => element("button"))];
  $("#board").style.setProperty("--columns", cols.length);
  fill($("#board"), [rows, cols], () => [label(""), ...cols.map(label), ...rows.flatMap(line)]);
  const buttons = $("#board").querySelectorAll("button");
  squares.flat().forEach((square, index) => {
    const { tile, ...states } = contentOf(square, faults);
    const classes = Object.keys(states).filter((name) => states[name]);
    fill(buttons[index], [tile, classes, square.label, state.cursor === null], () => {
      Object.assign(buttons[index], {
        className: [`letter${square.letter_premium} word${square.word_premium}`, ...classes].join(" "),
        title: square.name,
        ariaLabel: `${square.name} ${tile ? tileName(tile) : square.label}`,
        tabIndex: (state.cursor ? states.cursor : square.is_start) ? 0 : -1,
      }).dataset.square = square.name;
      return [tile ? tileElement(tile) : square.is_start ? "★" : square.label];
    });
  });
}

function drawRack() {
  fill($("#rack"), state.hand.length, () => state.hand.map(() => element("button")));
  state.hand.forEach((held, slot) => {
    const className = held.at ? "empty" : held === state.lifted ? "lifted" : "";
    const button = Object.assign($("#rack").children[slot], { className, ariaLabel: tileName(held.tile) });
    button.dataset.slot = slot;
    fill(button, held.tile, (tile) => [tileElement(tile)]);
  });
}

// Every button keeps its place, so that a tap never lands on another.
function drawButtons({ actions, choices }) {
  const hasDraft = laidTiles().length > 0;
  for (const button of document.querySelectorAll("[data-action]")) {
    const open = actions.find((action) => action.type === button.id);
    const isLate = isOutOfTime() && ["play", "exchange"].includes(button.id);
    button.disabled = !open || isLate || state.isBusy || (button.id === "play" && !hasDraft);
    fill(button, open?.label ?? text(button.id));
  }
  $("#recall").disabled = !hasDraft;
  $("#challenge").hidden = !choices.challenge_cost;
  $("#swap-blank").hidden = !choices.blank_swaps.length;
}

function drawReview({ players }) {
  const { mistakes, reviewed } = state;
  const figure = (value) => value.toLocaleString(state.lang, { maximumFractionDigits: 0 });
  const option = (index, side) => {
    const { text: move, points } = mistakes[index][side];
    const isShown = () => state.reviewed?.index === index && state.reviewed.side === side;
    const onclick = () => {
      update({ reviewed: isShown() ? null : { index, side } });
      $("#board").scrollIntoView({ block: "nearest" });
    };
    const parts = [element("small", {}, text(side)), move === "pass" ? text("pass") : `${move} (${points})`];
    return element("button", { id: `${side}-${index}`, onclick }, ...parts);
  };
  const row = ({ turn, seat, rack, grade, loss, chance_lost }, index) => {
    const title = `${turn}. ${players[seat].name}, ${rack}`;
    const cost = text("lost", text(grade), figure(loss), figure(100 * chance_lost));
    const heading = element("p", {}, title, element("small", { className: grade }, cost));
    return element("li", {}, heading, option(index, "played"), option(index, "better"));
  };
  fill($("#review p"), text(!mistakes ? "reviewing" : mistakes.length ? "mistakes" : "noMistake"));
  fill($("#review ol"), mistakes ?? [], (all) => all.map(row));
  for (const button of $("#review").querySelectorAll("button")) {
    button.ariaPressed = button.id === `${reviewed?.side}-${reviewed?.index}`;
  }
}

function drawTable({ game }) {
  const preview = laidTiles().length && state.preview?.key === previewKey() ? state.preview : null;
  const [problem] = preview?.problems ?? [];
  const awaitsDraw = game.rack.length < game.players[game.seat]?.rack_size;
  const unseen = (x) => element("li", {}, x.letter, element("small", {}, x.count));
  $("#table").className = game.outcome ? "over" : game.seat === null ? "watching" : "";
  drawPlayers(game);
  drawStatus(state.table);
  drawNews(state.table);
  drawBoard(game.board, problem?.squares ?? []);
  drawRack();
  drawButtons(game);
  fill($("#preview"), problem?.message ?? preview?.text ?? (awaitsDraw ? text("drawLater") : ""));
  $("#preview").className = problem ? "problem" : preview && !isOutOfTime() ? "score" : "";
  fill($("#unseen"), game.unseen, (all) => all.map(unseen));
  fill($("#bag"), text("bag", game.bag_size));
  if (game.outcome) drawReview(game);
}

function drawInvitation({ id, host, guest, isHost }) {
  fill($("#welcome p"), text(isHost ? "ownInvitation" : "invited", host, guest));
  fill($("#join"), text("join", guest));
  Object.assign($("#join"), { className: isHost ? "" : "main", disabled: state.isBusy });
  Object.assign($("#back"), { hidden: !isHost, href: `#game=${id}` });
}

export function draw() {
  const { lang, screen, notice, isOffline, isBusy } = state;
  document.documentElement.lang = lang;
  for (const node of document.querySelectorAll("[data-text]")) fill(node, text(node.dataset.text, node.value));
  for (const node of document.querySelectorAll("[data-label]")) node.ariaLabel = text(node.dataset.label);
  fill($("#notice"), notice?.name ? text(notice.name) : (notice?.message ?? ""));
  fill($("#connection"), isOffline ? text("offline") : isBusy ? text("busy") : "");
  $("#connection").className = isOffline ? "offline" : "";
  $("#new-game").hidden = screen === "lobby";
  $("#lobby").hidden = screen !== "lobby";
  $("#welcome").hidden = screen !== "invitation";
  $("#table").hidden = screen !== "table";
  if (screen === "invitation") drawInvitation(state.invitation);
  if (screen === "table") drawTable(state.table);
}
