// Requests to the server. A seat's token stays in the browser's storage, never in the address.

import { state, update } from "./state.js";

const TIMEOUT_MS = 10_000;
const RETRY_MS = 1000;

export const gameId = Number(new URLSearchParams(location.hash.slice(1)).get("game"));
export const route = `games/${gameId}`;

// A tab keeps its own seat, so that two can play from one browser.
export const tokenOf = (id) => sessionStorage[`seat ${id}`] ?? localStorage[`seat ${id}`] ?? "";

export function keepSeat(id, token) {
  sessionStorage[`seat ${id}`] = token;
  localStorage[`seat ${id}`] ??= token;
  localStorage.lastGame = `#game=${id}`;
}

// A new database numbers its games from 1 again.
export function forgetSeat(id) {
  for (const storage of [sessionStorage, localStorage]) storage.removeItem(`seat ${id}`);
}

// Resolves to { status, body }, or to null if no answer came.
export async function ask(path, body, { token = tokenOf(gameId), timeout = TIMEOUT_MS } = {}) {
  const headers = { "content-type": "application/json", "accept-language": state.lang, token };
  const options = body ? { method: "POST", body: JSON.stringify(body) } : { cache: "no-store" };
  try {
    const response = await fetch(path, { headers, signal: AbortSignal.timeout(timeout), ...options });
    return response.status < 500 ? { status: response.status, body: await response.json() } : null;
  } catch {
    return null;
  }
}

// Asks until there is an answer. That is safe only for what the server does once, however often asked.
export async function insist(...request) {
  for (let isRepeat = false; ; isRepeat = true) {
    const answer = await ask(...request);
    update({ isOffline: !answer });
    if (answer) return { ...answer, isRepeat };
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

// Does one thing at a time, under the busy sign.
export async function whileBusy(work) {
  if (state.isBusy) return;
  update({ isBusy: true, notice: null });
  try {
    await work();
  } finally {
    update({ isBusy: false });
  }
}

export function refusal({ status, body }) {
  if (body.message) return { message: body.message };
  return { name: { 403: "notSeated", 404: "notFound", 409: "movedOn" }[status] ?? "refused" };
}
