// All that the page shows is drawn from this one value, which only `update` changes.

export const state = {
  lang: localStorage.language ?? (navigator.language.startsWith("fr") ? "fr" : "en"),
  now: Date.now(),
  // "lobby", "invitation" or "table"; none while the page finds out.
  screen: null,
  invitation: null,

  // The game: the server's last answer, and when its turn began by this machine's clock.
  table: null,
  turnStart: 0,
  mistakes: null,
  // The part of the review that is on the board: { index, side }.
  reviewed: null,

  // The draft. Each of the player's tiles is { tile, at: its square's name, as: a blank's letter }.
  hand: [],
  lifted: null,
  cursor: null,
  across: true,
  // The server's word on a draft, with the `key` of that draft.
  preview: null,

  // The connection.
  isOffline: false,
  isBusy: false,
  // A refusal, which stays until the player does something: a text's { name }, or a { message }.
  notice: null,
};

const listeners = [];

export const onUpdate = (listener) => listeners.push(listener);

export function update(changes) {
  Object.assign(state, changes);
  listeners.forEach((listener) => listener());
}

export const squares = () => state.table.game.board.squares.flat();
export const named = (name) => squares().find((square) => square.name === name);
export const laidOn = (square) => state.hand.find((held) => held.at === square.name);

export const laidTiles = () =>
  state.hand
    .filter((held) => held.at)
    .map(({ tile, at, as }) => [named(at).row, named(at).col, (as ?? tile).text]);

// A preview holds for one draft, on one board, in one language.
export const previewKey = () =>
  JSON.stringify([laidTiles(), state.table.game.history.length, state.lang]);

// The milliseconds of this turn so far. They stand still while the server is out of reach.
export const elapsed = () =>
  state.table.is_waiting || state.isOffline
    ? state.table.elapsed_ms
    : Math.max(0, state.now - state.turnStart);

export function isOutOfTime() {
  const { time_left_ms: left, turn, seat } = state.table.game;
  return left !== null && turn === seat && elapsed() >= left;
}

// Where the player's last move stands in the history, or -1.
export function lastOwnMove({ history, seat }) {
  const moves = ["played", "exchanged", "passed"];
  return history.findLastIndex((event) => event.seat === seat && moves.includes(event.type));
}
