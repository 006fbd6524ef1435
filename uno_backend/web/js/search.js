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
 * Waits for an ask that is under way, which would begin a new search if it arrived after the withdrawal.
 * @param {Match} match
 * @returns {Promise<Match>} it as withdrawn, or else the match that the search has led to
 */
export async function endSearch({ id }) {
  stopping.add(id);
  try {
    const found = await asks.get(id)?.catch(() => null);
    return found ?? (await post(`/v1/matches/${id}/cancel`));
  } catch (error) {
    if (error instanceof Problem && error.status === 409) return get(`/v1/matches/${id}`);
    throw error;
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
  const { status } = await get(`/v1/matches/${id}`, {}, signal);
  if (status !== "open" || stopping.has(id)) return null;
  const found = await askAgain(options, signal);
  if (found.id === id) return null;
  if (found.status !== "open") return found;
  // Mine has ended since I looked, and this is a search that I did not ask for.
  await post(`/v1/matches/${found.id}/cancel`);
  return null;
}
