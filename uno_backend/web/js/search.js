/** Matchmaking pairs players only when one of them asks, so whoever waits there keeps asking. */

import { Problem, get, pause } from "./api.js";
import { askAgain, post } from "./outbox.js";
import { myId } from "./session.js";
import { isLeading } from "./tabs.js";

/** @typedef {import("./types.js").Match} Match */

const SEARCH_SECONDS = 15;

/** @type {Set<string>} */
const stopping = new Set();
/** @type {Map<string, Promise<Match | null>>} the latest ask of each search */
const asks = new Map();

/**
 * @param {() => Match[]} matches mine, as they are now
 * @param {AbortSignal} signal
 * @returns {Promise<never>}
 */
export async function keepSearching(matches, signal) {
  for (;;) {
    await pause(SEARCH_SECONDS, signal);
    for (const match of matches()) {
      const isSearch = match.matchmaking && match.status === "open" && match.players[0]?.id === myId();
      if (!isSearch || !isLeading() || stopping.has(match.id)) continue;
      asks.set(match.id, ask(match, signal));
      await asks.get(match.id);
    }
  }
}

/**
 * An ask that arrives after the withdrawal does nothing. One that arrived before it may have found a match.
 * @param {Match} match
 * @returns {Promise<Match>} it as withdrawn, or else the match that the search has led to
 */
export async function endSearch({ id }) {
  stopping.add(id);
  try {
    return await post(`/v1/matches/${id}/cancel`);
  } catch (error) {
    if (!(error instanceof Problem && error.status === 409)) throw error;
    return (await asks.get(id)?.catch(() => null)) ?? get(`/v1/matches/${id}`);
  } finally {
    stopping.delete(id);
  }
}

/**
 * @param {Match} match
 * @param {AbortSignal} signal
 * @returns {Promise<Match | null>} another player's match, if it has seated me in one
 */
async function ask({ id, options }, signal) {
  const found = await askAgain({ ...options, waiting_in: id }, signal);
  return found.id === id ? null : found;
}
