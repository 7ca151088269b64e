// Asks the server for the game's description, draws it, and sends the player's actions.
// The address holds the game and the player's token, so a reload or a bookmark finds the seat again.

import * as board from "./board.js";
import { language, text, translate } from "./texts.js";
import { $, choose, element, tileElement } from "./widgets.js";

const POLL_MS = 800;
const address = new URLSearchParams(location.hash.slice(1));
const route = `games/${Number(address.get("game"))}`;

let game, shown, clockStart;
let isSending = false;
// Answers can overtake each other, so each question has a number and only the last is heard.
let [refreshes, previews] = [0, 0];

async function ask(path, body) {
  const headers = { "content-type": "application/json", "accept-language": language() };
  headers.token = address.get("token") ?? "";
  const options = body ? { method: "POST", body: JSON.stringify(body) } : { cache: "no-store" };
  const response = await fetch(path, { headers, ...options }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  $("#notice").textContent = !answer ? text("offline") : response.status === 404 ? text("notFound") : "";
  // A preview may have been lost, so the next answer is drawn afresh.
  if (!answer) shown = null;
  if (answer?.message) say(answer.message, "problem");
  return response?.ok ? answer : null;
}

function say(sentence, className = "") {
  Object.assign($("#status"), { textContent: sentence, className });
}

const asJson = (fields) => JSON.stringify({ format: "chevalet/action", version: 1, ...fields });

async function refresh() {
  const number = ++refreshes;
  const answer = await ask(`${route}/description`);
  if (!answer || number !== refreshes) return;
  clockStart = answer.is_waiting ? null : Date.now() - answer.elapsed_ms;
  const [invitation] = answer.invitations;
  const link = invitation ? new URL(`#invitation=${invitation}`, location).href : "";
  $("#invitation").hidden = !link;
  if ($("#invitation input").value !== link) $("#invitation input").value = link;
  if (JSON.stringify(answer.game) === shown) return;
  [game, shown] = [answer.game, JSON.stringify(answer.game)];
  draw();
}

async function poll() {
  if (!isSending) await refresh();
  if (!game?.outcome) setTimeout(poll, POLL_MS);
}

async function preview() {
  const [number, tiles] = [++previews, board.laidTiles()];
  $("#recall").disabled = !tiles.length;
  $("#play")?.toggleAttribute("disabled", !tiles.length);
  if (!tiles.length) return say(game.status);
  const answer = await ask(`${route}/preview`, { action: asJson({ type: "play", tiles }) });
  if (!answer || number !== previews) return;
  const [problem] = answer.problems;
  say(problem?.message ?? answer.text, problem ? "problem" : "score");
  board.markFaults(answer.problems);
}

// Returns the rest of an action, asking the player where needed, or null if they think better of it.
async function complete({ type, label }) {
  const { exchange_counts, challenge_words: words, blank_swaps } = game.choices;
  if (type === "play") return { tiles: board.laidTiles() };
  if (type === "quit") return (await choose(text("reallyQuit"), [], { confirm: label })) && {};
  if (type === "exchange") {
    const [rack, options] = [game.rack, { confirm: label, counts: exchange_counts }];
    const picked = await choose(text("whichTiles"), rack.map(tileElement), options);
    return picked && { tiles: picked.map((index) => rack[index].text).join("") };
  }
  if (type === "challenge") {
    const chosen = [...words.keys()];
    const options = { confirm: label, chosen, counts: chosen.map((index) => index + 1) };
    const picked = await choose(text("whichWords"), words, options);
    return picked && { words: picked.map((index) => words[index]) };
  }
  if (type === "swap-blank") {
    const names = blank_swaps.map(([row, col]) => game.board.squares[row][col].name);
    const picked = await choose(text("whichBlank"), names);
    return picked && { square: blank_swaps[picked[0]] };
  }
  return {};
}

async function act(action, event) {
  if (isSending || event.detail > 1) return;
  const seen = game.history.length;
  const fields = await complete(action);
  if (!fields || isSending) return;
  isSending = true;
  // A player who quits means it, whatever was played meanwhile.
  const at = action.type === "quit" ? null : seen;
  await ask(`${route}/actions`, { action: asJson({ type: action.type, ...fields }), at });
  await refresh();
  isSending = false;
}

function actionButton(action) {
  const className = action.type === "play" ? "main" : "";
  const onclick = (event) => act(action, event);
  return element("button", { id: action.type, className, onclick }, action.label);
}

function playerCard({ name, score }, seat) {
  const isAhead = seat === game.turn || game.outcome?.winners.includes(seat);
  const parts = [element("span", {}, name), element("time"), element("b", {}, score)];
  return element("div", { className: isAhead ? "card awaited" : "card" }, ...parts);
}

function drawClocks() {
  game?.players.forEach(({ clock_ms }, seat) => {
    if (clock_ms === null) return;
    const isRunning = clockStart && seat === game.turn && game.time_left_ms !== null;
    const left = clock_ms - (isRunning ? Math.min(Date.now() - clockStart, game.time_left_ms) : 0);
    const seconds = Math.ceil(Math.abs(left) / 1000);
    const face = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    $("#players").children[seat].querySelector("time").textContent = (left < 0 ? "−" : "") + face;
  });
}

function draw() {
  const events = game.history.filter((event) => event.type !== "time-used").reverse();
  const unseen = game.unseen.map((x) => element("li", {}, x.letter, element("small", {}, x.count)));
  $("#table").hidden = false;
  $("#table").classList.toggle("over", Boolean(game.outcome));
  $("#players").replaceChildren(...game.players.map(playerCard));
  $("#actions").replaceChildren(...game.actions.map(actionButton));
  $("#history").replaceChildren(...events.map((event) => element("li", {}, event.text)));
  $("#unseen").replaceChildren(...unseen);
  $("#bag").textContent = text("bag", game.bag_size);
  document.title = `${game.status} – chevalet`;
  drawClocks();
  board.show(game, `${route} ${game.seat}`, preview);
}

function sitDown(id, token) {
  location.replace(`#${new URLSearchParams({ game: id, token })}`);
}

function openLobby() {
  const form = $("#lobby");
  const { me, friend, level, minutes, challenges } = form.elements;
  form.hidden = false;
  me.value = localStorage.name ?? "";
  Object.assign($("#resume"), { hidden: !localStorage.lastGame, href: localStorage.lastGame });
  level.onchange = () => (friend.required = !($("#friend").hidden = Boolean(level.value)));
  level.onchange();
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (isSending) return;
    isSending = true;
    localStorage.name = me.value;
    const created = await ask("games", {
      players: [me.value, level.value ? text("level", level.value) : friend.value],
      level: Number(level.value) || null,
      invite: true,
      minutes: Number(minutes.value),
      challenges: challenges.checked,
    });
    created ? sitDown(created.id, created.tokens[0]) : (isSending = false);
  };
}

// An invitation works once, so this browser remembers the seat that it was traded for.
async function join(invitation) {
  const key = `invitation ${invitation}`;
  const known = JSON.parse(localStorage[key] ?? "null");
  const seat = known ?? (await ask(`invitations/${encodeURIComponent(invitation)}`, {}));
  if (!seat) return;
  localStorage[key] = JSON.stringify(seat);
  sitDown(seat.id, seat.token);
}

translate();
addEventListener("hashchange", () => location.reload());
$("#new-game").hidden = !location.hash;
$("#gcg").href = `${route}/gcg`;
$("#shuffle").onclick = board.shuffle;
$("#recall").onclick = board.recall;
$("#invitation input").onfocus = ({ target }) => target.select();
$("#language").onclick = () => {
  localStorage.language = language() === "fr" ? "en" : "fr";
  translate();
  if (game) refresh();
};
if (address.has("invitation")) {
  join(address.get("invitation"));
} else if (address.has("game")) {
  if (address.has("token")) localStorage.lastGame = location.hash;
  setInterval(drawClocks, 250);
  poll();
} else {
  openLobby();
}
