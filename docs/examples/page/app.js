// What happens when: the lobby, an invitation, following a game, and sending the player's actions.

import * as draft from "./draft.js";
import { draw } from "./draw.js";
import { ask, forgetSeat, gameId, insist, keepSeat, refusal, route, tokenOf, whileBusy } from "./server.js";
import { laidTiles, onUpdate, previewKey, state, update } from "./state.js";
import { text } from "./texts.js";
import { $, choose, tileElement } from "./widgets.js";

const POLL_MS = 800;
const TICK_MS = 250;
const REVIEW_MS = 300_000;
// The events that show that an action of each type went through.
const EVENTS = {
  play: ["played"],
  exchange: ["exchanged"],
  pass: ["passed"],
  challenge: ["challenged"],
  "swap-blank": ["blank-swapped"],
  quit: ["left", "ended"],
};

const asJson = (fields) => JSON.stringify({ format: "chevalet/action", version: 1, ...fields });
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

function receive({ status, body: table }, lang) {
  if (status !== 200) return update({ notice: refusal({ status, body: table }) });
  // Answers can overtake each other.
  const isOld = table.game.history.length < state.table?.game.history.length;
  if (isOld || lang !== state.lang) return;
  const now = Date.now();
  update({ screen: "table", table, now, turnStart: now - table.elapsed_ms, ...draft.fitTo(table.game) });
}

async function refresh() {
  const { lang } = state;
  const answer = await insist(`${route}/description`);
  receive(answer, lang);
  return answer.body.game;
}

async function follow() {
  setInterval(() => update({ now: Date.now() }), TICK_MS);
  while ((await refresh()) && !state.table?.game.outcome) await pause(POLL_MS);
  if (!state.table?.game.outcome) return;
  const review = await insist(`${route}/review`, null, { timeout: REVIEW_MS });
  update(review.status === 200 ? { mistakes: review.body } : { notice: refusal(review) });
}

let previewAsked = null;

async function keepPreviewCurrent() {
  if (!state.table || !laidTiles().length) return;
  const key = previewKey();
  if (key === state.preview?.key || key === previewAsked) return;
  previewAsked = key;
  const answer = await ask(`${route}/preview`, { action: asJson({ type: "play", tiles: laidTiles() }) });
  if (answer && key === previewKey()) {
    update({ preview: { key, problems: [answer.body], ...answer.body } });
  }
  if (!answer) await pause(POLL_MS);
  if (previewAsked === key) previewAsked = null;
}

// Returns the rest of an action, asking the player where needed, or null if they think better of it.
async function complete(type, game) {
  const { exchange_counts, challenge_words: words, challenge_cost, blank_swaps } = game.choices;
  const confirm = game.actions.find((action) => action.type === type).label;
  if (type === "play") return { tiles: laidTiles() };
  if (type === "exchange") {
    const options = { confirm, counts: exchange_counts };
    const picked = await choose(text("whichTiles"), game.rack.map(tileElement), options);
    return picked && { tiles: picked.map((index) => game.rack[index].text).join("") };
  }
  if (type === "challenge") {
    const options = { confirm, counts: words.map((_, index) => index + 1), note: challenge_cost };
    const picked = await choose(text("whichWords"), words, options);
    return picked && { words: picked.map((index) => words[index]) };
  }
  if (type === "swap-blank") {
    const names = blank_swaps.map(([row, col]) => game.board.squares[row][col].name);
    const picked = await choose(text("whichBlank"), names);
    return picked && { square: blank_swaps[picked[0]] };
  }
  const question = type === "quit" ? "reallyQuit" : game.phase === "last-play" ? "reallyAccept" : "reallyPass";
  const note = question === "reallyPass" && laidTiles().length ? text("notPlayed") : "";
  return (await choose(text(question), [], { confirm, note })) && {};
}

async function act(type) {
  const { game } = state.table;
  const fields = await complete(type, game);
  if (!fields) return;
  await whileBusy(async () => {
    // A player who quits means it, whatever was played meanwhile.
    const at = type === "quit" ? null : game.history.length;
    const answer = await insist(`${route}/actions`, { action: asJson({ type, ...fields }), at });
    const since = (await refresh())?.history.slice(game.history.length) ?? [];
    const isDone = since.some((event) => event.seat === game.seat && EVENTS[type].includes(event.type));
    // A repeat is refused if the first request went through after all.
    if (answer.status !== 200 && !(answer.isRepeat && isDone)) update({ notice: refusal(answer) });
    else if (!isDone && type !== "quit") update({ notice: { name: "tooLate" } });
  });
}

function sitDown(id) {
  location.replace(`#game=${id}`);
}

function openLobby() {
  const form = $("#lobby");
  const { me, friend, level, language, minutes, challenges } = form.elements;
  me.value = localStorage.name ?? "";
  language.value = state.lang;
  Object.assign($("#resume"), { hidden: !localStorage.lastGame, href: localStorage.lastGame });
  level.onchange = () => (friend.required = !($("#friend").hidden = Boolean(level.value)));
  level.onchange();
  form.onsubmit = (event) => {
    event.preventDefault();
    localStorage.name = me.value;
    whileBusy(async () => {
      const answer = await ask("games", {
        // The name is saved with the game, so it has to suit both languages.
        players: [me.value, level.value ? `Robot ${level.value}` : friend.value],
        language: language.value,
        level: Number(level.value) || null,
        invite: true,
        minutes: Number(minutes.value),
        challenges: challenges.checked,
      });
      if (answer?.status !== 200) return update({ notice: answer ? refusal(answer) : { name: "noAnswer" } });
      forgetSeat(answer.body.id);
      keepSeat(answer.body.id, answer.body.tokens[0]);
      sitDown(answer.body.id);
      await pause(POLL_MS);
    });
  };
  update({ screen: "lobby" });
}

// The guest draws their own token, and keeps it before asking, so that a join can be repeated.
async function join(invitation) {
  const digits = [...crypto.getRandomValues(new Uint8Array(32))].map((x) => (x % 16).toString(16));
  const token = (localStorage[`guest ${invitation}`] ??= digits.join(""));
  const answer = await insist(`invitations/${encodeURIComponent(invitation)}`, { token });
  if (answer.status !== 200) return update({ notice: refusal(answer) });
  keepSeat(answer.body.id, token);
  sitDown(answer.body.id);
}

async function openInvitation(invitation) {
  const answer = await insist(`invitations/${encodeURIComponent(invitation)}`);
  if (answer.status !== 200) {
    // It may be this browser that used it, or version 0.2.0 of this page in this browser.
    const known = JSON.parse(localStorage[`invitation ${invitation}`] ?? "null");
    if (known) return location.replace(`#game=${known.id}&token=${known.token}`);
    const isOurs = localStorage[`guest ${invitation}`];
    return isOurs ? join(invitation) : update({ notice: refusal(answer) });
  }
  const { id } = answer.body;
  const seen = await insist(`games/${id}/description`, null, { token: tokenOf(id) });
  const isHost = Number.isInteger(seen.body.game?.seat);
  if (!isHost) forgetSeat(id);
  $("#join").onclick = () => whileBusy(() => join(invitation));
  update({ screen: "invitation", invitation: { ...answer.body, isHost } });
}

// A secret in a link goes into storage, and leaves the address at once.
function open() {
  const address = new URLSearchParams(location.hash.slice(1));
  if (address.get("invitation")) sessionStorage.invitation = address.get("invitation");
  if (address.has("invitation")) {
    history.replaceState(null, "", "#invitation");
    return openInvitation(sessionStorage.invitation ?? "-");
  }
  if (!address.has("game")) return openLobby();
  if (address.has("token")) keepSeat(gameId, address.get("token"));
  history.replaceState(null, "", `#game=${gameId}`);
  return follow();
}

onUpdate(draw);
onUpdate(keepPreviewCurrent);
addEventListener("hashchange", () => location.reload());
for (const type of Object.keys(EVENTS)) $(`#${type}`).onclick = () => act(type);
$("#gcg").href = `${route}/gcg`;
$("#notice").onclick = () => state.screen && update({ notice: null });
$("#language").onclick = () => {
  localStorage.language = state.lang === "fr" ? "en" : "fr";
  // A message of the server's is in the old language.
  update({ lang: localStorage.language, notice: state.notice?.name ? state.notice : null });
  if (state.table) refresh();
};
update({});
open();
